"""The shopping list, planning dinners, and ordering."""
