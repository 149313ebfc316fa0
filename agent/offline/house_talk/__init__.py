"""Talk of dishes, prices, the list and the pantry, read as an act and the things that it is about."""
