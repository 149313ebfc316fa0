"""From the microphone to words: voice activity, Whisper, the wake word."""
