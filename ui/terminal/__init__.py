"""The terminal while Sous listens: what it shows, and the key that it reads."""
