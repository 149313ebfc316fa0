"""What Sous knows about food: names, allergens, diets, nutrients, substitutes and the basics."""
