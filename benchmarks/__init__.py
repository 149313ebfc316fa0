"""Measurements of speed and accuracy. Run each as `python -m benchmarks.NAME`."""

import main  # noqa: F401  # turns off the libraries' telemetry
