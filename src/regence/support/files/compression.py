"""Reads and writes gzip, bzip2, xz and Zstandard. Each library is imported when it is needed."""

import io
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, BinaryIO, Literal, cast

from regence.support.messages import Message

_SIGNATURES = {".gz": b"\x1f\x8b", ".bz2": b"BZh", ".xz": b"\xfd7zXZ", ".zst": b"\x28\xb5\x2f\xfd"}
_ZSTD_SKIPPABLE_FRAME = b"\x2a\x4d\x18"  # pzstd writes such a frame first.


def without_compression(path: Path) -> Path:
    """Return games.pgn for games.pgn.gz."""
    return path.with_suffix("") if path.suffix.lower() in _SIGNATURES else path


@contextmanager
def compress_by_suffix(file: BinaryIO, path: Path) -> Iterator[IO[bytes]]:
    """Wrap `file` in the compression that the suffix of `path` names, if it names one."""
    suffix = path.suffix.lower()
    if suffix in _SIGNATURES:
        with open_compressed(file, suffix, "wb") as compressed:
            yield compressed
    else:
        yield file


def detect_compression(head: bytes) -> str | None:
    """Return the suffix, such as ".gz", of the compression that these first bytes show."""
    if head[1:4] == _ZSTD_SKIPPABLE_FRAME:
        return ".zst"
    for suffix, signature in _SIGNATURES.items():
        if head.startswith(signature):
            return suffix
    return None


def open_compressed(file: BinaryIO, suffix: str, mode: Literal["rb", "wb"]) -> IO[bytes]:
    if suffix == ".gz":
        import gzip

        # With no name or time in the header, the same games always give the same bytes.
        return cast(BinaryIO, gzip.GzipFile("", mode, compresslevel=6, fileobj=file, mtime=0))
    if suffix == ".bz2":
        import bz2

        return bz2.BZ2File(file, mode)
    if suffix == ".xz":
        import lzma

        return lzma.LZMAFile(file, mode)
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    if mode == "wb":
        return cast(BinaryIO, zstd.ZstdFile(file, mode))
    # A file made with `zstd --long=31` is refused unless the reader allows so large a window.
    options: dict[int, int] = {zstd.DecompressionParameter.window_log_max: 31}
    return cast(BinaryIO, zstd.ZstdFile(file, options=options))


def compress_zstd(content: bytes, level: int = 1) -> bytes:
    """Level 1 is the quickest ordinary level."""
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    return zstd.compress(content, level=level)


def decompress_zstd(content: bytes) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    return zstd.decompress(content)


def describe_damage(error: Exception, *, in_zip_index: bool = False) -> Message | None:
    """Say what is wrong with a file that raised `error`. None if the file is not at fault."""
    # Classes are compared by name, so that no library is imported just for its error.
    error_class = type(error).__name__
    if isinstance(error, EOFError) or (in_zip_index and error_class == "BadZipFile"):
        return Message("file_truncated", "the file is cut off")
    if isinstance(error, UnicodeError):
        return Message(
            "opened_in_wrong_encoding",
            "the file was opened in the wrong encoding ({detail}); give its path instead",
            detail=str(error),
        )
    if isinstance(error, io.UnsupportedOperation):
        return None
    is_corrupt = (
        error_class in ("LZMAError", "ZstdError", "BadZipFile")
        or isinstance(error, zlib.error)
        or (isinstance(error, OSError) and not error.errno)  # This is what gzip and bz2 raise.
        or (in_zip_index and isinstance(error, ValueError | NotImplementedError | OSError))
    )
    if is_corrupt:
        return Message("file_corrupt", "it is corrupt ({detail})", detail=str(error))
    return None
