"""Finding a dish, in the cookbook and on TheMealDB."""
