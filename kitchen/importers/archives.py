"""Unpacks zip and gzip files in memory, within the limits. Nothing in them is ever written to disk."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO

from kitchen.errors import KitchenError
from kitchen.importers import limits

SUFFIX = ".zip"
ZIP_MARK = b"PK\x03\x04"
GZIP_MARK = b"\x1f\x8b"


class OverBudgetError(KitchenError):
    """Ends the whole archive, however deep within it this was found."""


class Unpacker:
    """One file's allowance, shared by all the archives nested within it."""

    def __init__(self, packed_bytes: int) -> None:
        self._limit_bytes = max(limits.UNPACKED_BYTES, limits.UNPACKED_RATIO * packed_bytes)
        self._bytes = self._files = 0

    def members(self, stream: IO[bytes], wanted: Callable[[str], bool]) -> Iterator[tuple[str, Callable[[], bytes]]]:
        """Each wanted file's name, and a way to read it that fails for that file alone."""
        with _explained(), zipfile.ZipFile(stream) as archive:
            members = [member for member in archive.infolist() if wanted(member.filename) and not member.is_dir()]
            self._spend(sum(member.file_size for member in members), len(members))
            for member in members:
                yield member.filename, partial(_read_member, archive, member)

    def gunzip(self, content: bytes) -> bytes:
        with _explained(), gzip.open(io.BytesIO(content)) as stream:
            unpacked = stream.read(min(self._limit_bytes - self._bytes, limits.DATA_BYTES) + 1)
        self._spend(len(unpacked), 0)
        return unpacked

    def _spend(self, size_bytes: int, files: int) -> None:
        self._bytes += size_bytes
        self._files += files
        if self._bytes > self._limit_bytes:
            raise OverBudgetError(f"It unpacks to more than the limit of {limits.size(self._limit_bytes)}.")
        if self._files > limits.ARCHIVE_FILES:
            raise OverBudgetError(f"It holds more than the limit of {limits.ARCHIVE_FILES:,} files.")


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.file_size > limits.DATA_BYTES:
        raise limits.too_big(limits.DATA_BYTES)
    # With the other methods, Python unpacks past the size that the archive declares.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or member.flag_bits & 1:
        raise KitchenError("It has a password or unusual compression, so unzip it and import the folder.")
    with _explained(), archive.open(member) as stream:
        return stream.read(member.file_size)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError) as error:
        raise KitchenError("The archive is damaged or cut short.") from error
