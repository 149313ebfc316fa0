"""Reads a recipe for the foods that it really holds."""
