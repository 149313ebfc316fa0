"""Utterances and sentences of every length would otherwise make the process grow all day."""

import ctypes
import platform


def return_free_memory() -> None:
    """The models' buffers leave holes in glibc's heap, which it keeps until told."""
    if platform.system() == "Linux" and hasattr(library := ctypes.CDLL(None), "malloc_trim"):
        library.malloc_trim(0)
