"""From a cook's words to a query."""
