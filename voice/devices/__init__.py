"""Microphones and speakers, kept open whatever happens to them."""
