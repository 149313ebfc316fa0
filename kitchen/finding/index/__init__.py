"""What is worked out from each recipe ahead of any search."""
