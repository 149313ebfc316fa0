"""The secret that lets a phone or tablet in. It is read anew each time, so revoking it reaches a running Sous."""

import secrets
import tempfile
from pathlib import Path

FILE_NAME = "screen-secret"


class Secret:
    def __init__(self, home: Path) -> None:
        self._file = home.expanduser() / FILE_NAME

    def current(self) -> str:
        return self._read() or self.renew()

    def renew(self) -> str:
        secret = secrets.token_urlsafe(24)
        self._file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=self._file.parent, delete=False) as private:
            private.write(secret.encode())
        Path(private.name).replace(self._file)
        return secret

    def admits(self, offered: str | None) -> bool:
        secret = self._read()
        return bool(secret and offered) and secrets.compare_digest(ascii(offered), ascii(secret))

    def _read(self) -> str:
        try:
            return self._file.read_text(encoding="utf-8").strip()
        except FileNotFoundError:
            return ""
