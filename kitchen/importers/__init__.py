"""Recipes from files, folders, archives and web pages."""
