"""Scaling, converting and rounding amounts."""
