"""Talk that only the recipe can explain."""
