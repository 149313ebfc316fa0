"""What Sous remembers of a household: who avoids what, the pantry, and what was cooked."""
