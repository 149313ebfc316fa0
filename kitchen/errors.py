"""Failures that the cook can do something about."""


class KitchenError(Exception):
    """Its message is one clear sentence, fit to be printed or spoken."""
