"""The shopping list, carts and orders."""
