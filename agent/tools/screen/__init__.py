"""The kitchen screen: what it shows, its switches, and the recipes that are edited on it."""
