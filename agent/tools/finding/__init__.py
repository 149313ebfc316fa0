"""Deciding what to cook."""
