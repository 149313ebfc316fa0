"""Questions about conversion, and their answers."""
