"""How well foods are known, allergens found and facts remembered."""
