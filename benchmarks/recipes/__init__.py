"""How well recipes are imported, read and converted."""
