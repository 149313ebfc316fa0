"""The real commands."""

import signal
import socket
import subprocess
import time
from itertools import islice

import httpx
import pytest

from benchmarks.assistant import SOUS
from benchmarks.screen.browser import screen_address
from benchmarks.virtual_room import running
from kitchen.store.database import FILE_NAME
from ui.setup.settings import load_settings
from ui.terminal.display import Display
from ui.terminal.screen import any_door
from ui.web.secret import Secret


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


def test_serve_prints_its_address_rings_with_no_page_open_and_quits_cleanly(cook):
    cook.now = time.time() - 120
    cook.says("set an egg timer for one minute")
    (home := load_settings().home).mkdir(exist_ok=True)
    cook.kitchen.store.copy_to(home / FILE_NAME)
    with running([*SOUS, "serve", "--port", "0"], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as sous:
        page = httpx.get(screen_address(sous.stdout.readline()), trust_env=False, timeout=60)
        assert "<title>Sous</title>" in page.text
        assert any("egg timer" in line.lower() for line in islice(sous.stdout, 4))
        sous.send_signal(signal.SIGTERM)
        assert (sous.wait(30), sous.stderr.read()) == (0, "")


def test_a_busy_port_stops_serve_with_a_sentence(busy_port):
    result = subprocess.run([*SOUS, "serve", "--port", str(busy_port)], capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (1, f"Port {busy_port} is in use. Choose another with --port.\n")


def test_beside_the_voice_a_busy_port_or_a_bad_certificate_is_only_a_notice(busy_port, tmp_path, capsys):
    settings = load_settings()
    settings.port = busy_port
    with any_door(settings, Display(), lan=False).listener as listener:
        assert listener.getsockname()[1] != busy_port and "in use" in capsys.readouterr().out
    settings.certificate = tmp_path / "missing.pem"
    assert any_door(settings, Display(), lan=False) is None and "without the screen" in capsys.readouterr().out


def test_revoke_changes_the_secret_and_prints_its_code():
    secret = Secret(load_settings().home)
    old = secret.current()
    printed = subprocess.run([*SOUS, "serve", "--revoke"], capture_output=True, encoding="utf-8", timeout=60).stdout
    assert not secret.admits(old) and f"?key={secret.current()}" in printed and "█" in printed
