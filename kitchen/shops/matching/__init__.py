"""Finds the product that a cook means."""
