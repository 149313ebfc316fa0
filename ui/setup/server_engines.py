"""Puts a server in front of each local engine whose setting names a model."""

from dataclasses import replace

from ui.setup.openai_client import audio_client
from ui.setup.settings import Settings
from voice.engines import Engines


def with_servers(engines: Engines, settings: Settings) -> Engines:
    if settings.transcription_model and (client := audio_client(settings, settings.transcription_url)):
        from voice.servers import ServerTranscriber

        engines = replace(engines, remote_transcriber=ServerTranscriber(client, settings.transcription_model))
    if settings.speech_model and (client := audio_client(settings, settings.speech_url)):
        from voice.servers import ServerVoice

        voice = ServerVoice(client, settings.speech_model, settings.speech_voice, engines.synthesizer)
        engines = replace(engines, synthesizer=voice)
    return engines
