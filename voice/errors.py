"""Failures of sound and of its models that the cook can do something about."""


class VoiceError(Exception):
    """Its message is one clear sentence that names the fix."""
