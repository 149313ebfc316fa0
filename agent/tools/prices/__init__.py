"""What foods and dishes cost."""
