"""Recorded scenes in synthetic voices, and the script that makes them."""
