"""A fault in one answer must not stop the timers and the dish."""

import logging
import traceback

log = logging.getLogger("sous")


def report(error: Exception) -> None:
    """Names only the kind of fault and its place, since a message may quote speech that wasn't meant for Sous."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    log.error("Sous hit a fault and carried on: %s at %s:%s.", type(error).__name__, place.filename, place.lineno)
    log.debug("In full:", exc_info=error)
