"""Whose turn it is: when to transcribe, answer, wait, give way and take back."""
