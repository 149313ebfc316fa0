"""The one way into speech."""
