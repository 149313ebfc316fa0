"""Taking the voice of Sous out of what the microphone hears."""
