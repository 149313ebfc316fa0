"""What Sous knows about food, with or without a recipe."""
