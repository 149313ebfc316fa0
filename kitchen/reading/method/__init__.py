"""The shape of a method: its headings, tips, sentences and steps."""
