"""From the microphone to words: echo, voice activity, Whisper, the wake word."""
