"""How well and how fast dishes are found."""
