"""Tools that answer from the recipe, and never move the step."""
