"""How well Sous hears, ignores and gives way. Run as `python -m benchmarks.hearing`."""
