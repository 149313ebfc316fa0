"""How to mend a device, on each system."""

import platform
import sys

INSTALL_PORTAUDIO = {
    "debian": "sudo apt install libportaudio2",
    "fedora": "sudo dnf install portaudio",
    "arch": "sudo pacman -S portaudio",
    "suse": "sudo zypper install libportaudio2",
    "alpine": "sudo apk add portaudio",
}
ALLOW_MICROPHONE = {
    "darwin": "allow your terminal under System Settings > Privacy & Security > Microphone, then restart the terminal",
    "win32": "let desktop apps use it under Settings > Privacy & security > Microphone",
    "linux": "make it the input in your sound settings or alsamixer",
}


def no_portaudio() -> str:
    fix = "reinstall the sounddevice package, which carries it"
    if sys.platform == "linux":
        commands = (INSTALL_PORTAUDIO[family] for family in _linux_families() if family in INSTALL_PORTAUDIO)
        fix = next((f"run `{command}`" for command in commands), "install your system's portaudio package")
    return f"Sound needs the PortAudio library, which is missing: {fix}."


def no_device(role: str) -> str:
    also = f", and {_allow_microphone()}" if role == "microphone" else ""
    return f"No {role} was found: plug one in{also}."


def unknown_device(role: str, name: str, names: list[str]) -> str:
    choices = "choose from " + ", ".join(f'"{known}"' for known in names) if names else "none is plugged in"
    return f'No {role} is called "{name}": {choices}.'


def refused(role: str, name: str, reason: str) -> str:
    return f'The {role} "{name}" would not open ({reason}): close whatever is using it, or pick another with --{role}.'


def no_answer() -> str:
    return "The sound system did not answer: restart it, or plug the device in again."


def dead_microphone(name: str) -> str:
    return f'The microphone "{name}" is sending only silence: unmute it, and {_allow_microphone()}.'


def _allow_microphone() -> str:
    return ALLOW_MICROPHONE.get(sys.platform, ALLOW_MICROPHONE["linux"])


def _linux_families() -> list[str]:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return []
    return [release["ID"], *release.get("ID_LIKE", "").split()]
