"""Sound in, sound out. Knows no food."""
