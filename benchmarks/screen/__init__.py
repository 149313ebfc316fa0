"""The kitchen screen in a real browser: its speed, and pictures of it."""
