"""Where a method speaks of its ingredients, and how much of each it means."""
