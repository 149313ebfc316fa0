"""Tools for what Sous remembers of the household, and for allergens."""
