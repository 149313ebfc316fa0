"""From a spoken budget to an order that a shop receives once."""
