"""What a tool is made of: its registry, its slots, what it sees and what it gives back."""
