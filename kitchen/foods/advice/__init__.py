"""Substitutes, techniques, rescues, times and temperatures: tables, and how to look things up in them."""
