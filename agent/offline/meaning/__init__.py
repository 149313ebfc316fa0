"""Matching a request by what it means."""
