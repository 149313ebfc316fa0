"""The recipes that the household keeps."""
