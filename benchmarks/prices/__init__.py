"""Price lists, product matching and the speed of pricing."""
