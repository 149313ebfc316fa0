"""Temperatures and ovens."""
