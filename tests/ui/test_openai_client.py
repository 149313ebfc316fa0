import subprocess
import sys

import pytest

from kitchen.errors import KitchenError
from ui.setup.openai_client import audio_client, chat_client
from ui.setup.settings import Settings

KEY = "sk-very-secret"


@pytest.mark.parametrize(
    "settings",
    [
        {"openai_api_key": KEY},
        {"openai_base_url": "http://models.invalid/v1"},
        {"azure_openai_endpoint": "https://resource.invalid", "azure_openai_api_key": KEY},
        {"azure_openai_endpoint": "http://127.0.0.1"},  # signing in is itself an outside call
    ],
)
def test_offline_there_is_no_client_for_an_outside_service(settings):
    assert chat_client(Settings(**settings)) is None
    assert audio_client(Settings(**settings), None) is None


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"openai_base_url": "localhost:8080"}, "whole URL"),
        ({"openai_base_url": "http://localhost:port"}, "whole URL"),
        ({"openai_base_url": KEY}, "whole URL"),
        ({"openai_api_key": f"“{KEY}”"}, "OPENAI_API_KEY holds"),
        ({"offline": False}, "need a server"),
    ],
)
def test_a_wrong_setting_is_named_without_showing_the_key(settings, cause):
    with pytest.raises(KitchenError, match=cause) as error:
        audio_client(Settings(**settings), None)
    assert KEY not in str(error.value)


def test_openai_is_not_imported_unless_a_server_is_set(pytestconfig):
    script = (
        "import sys; from ui.setup.openai_client import chat_client; from ui.setup.settings import Settings;"
        "assert chat_client(Settings()) is None and 'openai' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=pytestconfig.rootpath).returncode == 0
