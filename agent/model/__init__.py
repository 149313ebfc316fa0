"""The second planner: a chat model, whose calls and words are checked before they count."""
