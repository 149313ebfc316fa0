"""Tools for cooking a recipe, step by step."""
