"""Which of the figures in a method grow with the recipe, and which stay."""
