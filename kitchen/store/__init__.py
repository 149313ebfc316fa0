"""The SQLite store, its typed records, and the history of actions."""
