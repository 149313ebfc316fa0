"""Reads price lists and menus."""
