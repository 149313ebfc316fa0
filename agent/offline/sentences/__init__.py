"""Matching a request word for word."""
