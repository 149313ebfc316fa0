"""Carts, and getting one to its shop."""
