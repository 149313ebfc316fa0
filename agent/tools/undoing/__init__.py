"""Tools that tell what was last done, and take it back."""
