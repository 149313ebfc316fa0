"""From the sound of one utterance to what would be done about it."""
