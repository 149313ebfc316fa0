"""Questions about allergens and diets."""
