"""Writes a file without overwriting one, or leaving half of one behind."""

from pathlib import Path


def write_new(path: Path, content: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except OSError:
        path.unlink()
        raise
