"""What foods and recipes cost."""
