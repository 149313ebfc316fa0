"""Utterances and sentences of every length would otherwise make the process grow all day."""

import ctypes
import os
import platform


def limit_kernel_cache() -> None:
    """CTranslate2's oneDNN compiles code for each shape that it meets, and by default keeps a thousand."""
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "96")


def return_free_memory() -> None:
    """The models' buffers leave holes in glibc's heap, which it keeps until told."""
    if platform.system() == "Linux" and hasattr(library := ctypes.CDLL(None), "malloc_trim"):
        library.malloc_trim(0)
