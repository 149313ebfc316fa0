"""From sentences to the speaker: Piper, the alarm tone, playback."""
