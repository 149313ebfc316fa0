"""Whether Sous can be depended on: through a long day, and when it is killed."""
