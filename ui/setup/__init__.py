"""Settings, and the models and servers that they choose."""
