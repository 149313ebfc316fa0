"""Turns a recipe into what a cook hears: short steps with their amounts, times and temperatures."""
