"""What a cook should hear before the first step."""
