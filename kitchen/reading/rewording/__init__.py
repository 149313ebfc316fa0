"""Puts amounts into a sentence, and fits its figures, foods and temperatures to the household."""
