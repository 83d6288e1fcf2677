"""Opens a path, bytes or a file as streams of text, whatever it is compressed or packed with."""

import io
import os
import stat
import sys
import weakref
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any, BinaryIO, Literal, TypeAlias, cast

from regence.support.encoding.decoder import Decoder
from regence.support.files.fork_safe import open_with_own_position
from regence.support.text import encode

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | IO[str]

_PIECE = 1 << 18
_LAYERS = 4  # of compression, one inside another
_COMPRESSORS = {".gz": b"\x1f\x8b", ".bz2": b"BZh", ".xz": b"\xfd7zXZ", ".zst": b"\x28\xb5\x2f\xfd"}
_ZSTD_PREAMBLE = b"\x2a\x4d\x18"  # of a skippable frame, which pzstd writes first
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")


class Stream:
    """Text in UTF-8. If it ends early, `damage` then says why."""

    def __init__(self, name: str, file: IO[Any], encoding: str | None, path: str | None) -> None:
        self.name = name
        self.damage: str | None = None
        self.decoder = Decoder(encoding)
        self._file, self._path = file, path

    @property
    def path(self) -> str | None:
        """Of a file that holds the very bytes that have been given so far."""
        return self._path if self.decoder.is_verbatim else None

    def __iter__(self) -> Iterator[bytes]:
        return self.decoder.utf_8(self._pieces())

    def _pieces(self) -> Iterator[bytes]:
        # `read` would lose what it had gathered when it met the damage.
        read = getattr(self._file, "read1", self._file.read)
        while True:
            try:
                piece = read(_PIECE)
            except Exception as error:
                self.damage = _damage(error)
                if self.damage is None:
                    raise
                return
            if not piece:
                return
            yield encode(piece) if isinstance(piece, str) else piece


class Input:
    """A source, its `size` if that is known, and how much of it has been `consumed`."""

    def __init__(self, source: Source, suffix: str, encoding: str | None = None) -> None:
        """`suffix` picks the members of an archive."""
        self._source, self._suffix, self.encoding = source, suffix, encoding
        self._decoders: list[Decoder] = []
        self._counter: _Rewound | None = None
        self.size: int | None = None
        self.path: str | None = None
        if isinstance(source, str | os.PathLike):
            self.name = os.fspath(source)
            status = os.stat(source)
            if stat.S_ISREG(status.st_mode):
                self.size, self.path = status.st_size, os.path.realpath(source)
        elif isinstance(source, bytes | bytearray | memoryview):
            self.name, self.size = "<text>", len(source)
        elif hasattr(source, "read"):
            name = getattr(source, "name", None)
            self.name = name if isinstance(name, str) and name else "<file>"
        else:
            raise TypeError(f"expected a path, bytes or a file, not {type(source).__name__}")

    @property
    def consumed(self) -> int:
        return self._counter.consumed if self._counter else 0

    @property
    def guessed_encodings(self) -> list[str]:
        """Those that were taken for its text so far."""
        return sorted({guess.encoding for decoder in self._decoders for guess in decoder.guesses})

    def streams(self, on_refusal: Callable[[str, str, bool], None]) -> Iterator[Stream]:
        """`on_refusal` hears the name of what cannot be opened, why, and whether it was wanted."""
        with ExitStack() as stack:
            source = self._opened(stack)
            if isinstance(source.read(0), str):
                yield Stream(self.name, source, "utf-8", None)
                return
            self._counter = _Rewound(source)
            yield from self._unpack(self.name, self._counter, on_refusal, 0)

    def _opened(self, stack: ExitStack) -> IO[Any]:
        source = self._source
        if isinstance(source, str | os.PathLike):
            if self.size is None:
                return stack.enter_context(open(source, "rb"))
            return stack.enter_context(open_with_own_position(source))
        return io.BytesIO(source) if isinstance(source, bytes | bytearray | memoryview) else source

    def glance(self, size: int) -> bytes:
        """Its first bytes as they are stored, which are still there to be read afterwards."""
        if isinstance(self._source, str | os.PathLike) and self.size is None:
            self._source = open(self._source, "rb")  # noqa: SIM115  # a pipe opens only once
            weakref.finalize(self, self._source.close)
        with ExitStack() as stack:
            file = self._opened(stack)
            if getattr(file, "seekable", bool)():
                place, head = file.tell(), file.read(size)
                file.seek(place)
                return encode(head) if isinstance(head, str) else bytes(head)
            if isinstance(file.read(0), str):
                return b""
            self._source = cast(IO[bytes], rewound := _Rewound(file, size))
            return rewound.head

    def whole(self, most: int) -> bytes:
        """Its first bytes with their compression undone, but no archive opened and no decoding."""
        with ExitStack() as stack:
            source = self._opened(stack)
            if isinstance(source.read(0), str):
                return encode(source.read(most))
            file = self._counter = _Rewound(source)
            if suffix := _compression_of(file.head):
                file = _Rewound(stack.enter_context(_codec(suffix, cast(BinaryIO, file), "rb")))
            contents = bytearray()
            try:
                while len(contents) < most and (piece := file.read()):
                    contents += piece
            except Exception as error:
                if damage := _damage(error):
                    raise OSError(0, damage, self.name) from None
                raise
            return bytes(contents[:most])

    def _unpack(
        self, name: str, file: "_Rewound", refuse: Callable[[str, str, bool], None], depth: int
    ) -> Iterator[Stream]:
        suffix = _compression_of(file.head)
        if not suffix and not file.head.startswith(_ZIP):
            stream = Stream(name, cast(BinaryIO, file), self.encoding, None if depth else self.path)
            self._decoders.append(stream.decoder)
            yield stream
        elif depth == _LAYERS:
            refuse(name, f"it is compressed more than {_LAYERS} times over", True)
        elif suffix:
            with _codec(suffix, cast(BinaryIO, file), "rb") as inner:
                yield from self._unpack(name, _Rewound(inner), refuse, depth + 1)
        else:
            for member, inner in self._members(name, file, refuse):
                yield from self._unpack(member, _Rewound(inner), refuse, depth + 1)

    def _members(
        self, name: str, file: "_Rewound", refuse: Callable[[str, str, bool], None]
    ) -> Iterator[tuple[str, IO[bytes]]]:
        import zipfile

        with ExitStack() as stack:
            try:
                archive = stack.enter_context(zipfile.ZipFile(stack.enter_context(file.whole())))
            except Exception as error:
                if not (damage := _damage(error, strictly=False)):
                    raise
                refuse(name, f"the archive's list of files cannot be read: {damage}", True)
                return
            members = [
                member
                for member in archive.infolist()
                if not member.is_dir() and not member.filename.startswith("__MACOSX/")
            ]
            wanted = {m for m in members if self._is_wanted(m.filename)} or set(members)
            for member in members:
                label = f"{name}/{member.filename}"
                file.consumed = member.header_offset
                if member not in wanted:
                    refuse(label, f"it is passed over, as it is not a {self._suffix} file", False)
                    continue
                try:
                    inner = archive.open(member)
                except (RuntimeError, OSError, ValueError, zipfile.BadZipFile) as error:
                    locked = member.flag_bits & 1
                    refuse(label, "it needs a password" if locked else str(error), True)
                    continue
                with inner:
                    yield label, inner

    def _is_wanted(self, name: str) -> bool:
        return not {self._suffix, ".zip"}.isdisjoint(Path(name.lower()).suffixes[-2:])


class _Rewound(io.RawIOBase):
    """A file whose first bytes can be looked at before it is read, though it be a pipe."""

    def __init__(self, file: IO[bytes], size: int = 8) -> None:
        self._file, self._read = file, getattr(file, "read1", file.read)
        self.head, self.consumed = b"", 0
        self._failure: Exception | None = None
        try:
            while len(self.head) < size and (piece := self._read(size - len(self.head))):
                self.head += piece
        except Exception as error:
            self._failure = error  # for whoever reads this far

    def readable(self) -> bool:
        return True

    def read(self, size: int = -1) -> bytes:
        size = _PIECE if size < 0 else size
        piece = self.head[self.consumed : self.consumed + size]
        if size and not piece:
            if self._failure:
                raise self._failure
            piece = self._read(size)
        self.consumed += len(piece)
        return piece

    @contextmanager
    def whole(self) -> Iterator[IO[bytes]]:
        """A file that can seek, as an archive needs."""
        import shutil
        import tempfile

        if isinstance(self._file, io.BufferedReader | io.BytesIO) and self._file.seekable():
            yield self._file
        else:
            with tempfile.TemporaryFile() as copy:
                shutil.copyfileobj(self, copy)
                yield copy


def without_compression(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() in _COMPRESSORS else path


@contextmanager
def compressing(file: BinaryIO, path: Path) -> Iterator[IO[bytes]]:
    """Writes to `file` as the ending of `path` asks."""
    if path.suffix.lower() in _COMPRESSORS:
        with _codec(path.suffix.lower(), file, "wb") as packed:
            yield packed
    else:
        yield file


def _compression_of(head: bytes) -> str | None:
    if head[1:4] == _ZSTD_PREAMBLE:
        return ".zst"
    return next((suffix for suffix, magic in _COMPRESSORS.items() if head.startswith(magic)), None)


def _codec(suffix: str, file: BinaryIO, mode: Literal["rb", "wb"]) -> IO[bytes]:
    if suffix == ".gz":
        import gzip

        return cast(BinaryIO, gzip.GzipFile("", mode, 6, file, mtime=0))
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
    # `zstd --long=31` is refused unless the reader allows its window.
    widest: dict[int, int] = {zstd.DecompressionParameter.window_log_max: 31}
    return cast(
        BinaryIO, zstd.ZstdFile(file, options=widest) if mode == "rb" else zstd.ZstdFile(file, mode)
    )


def _damage(error: Exception, *, strictly: bool = True) -> str | None:
    """What an error from a decompressor says of the file. None if it is another kind of error."""
    if isinstance(error, EOFError) or (not strictly and type(error).__name__ == "BadZipFile"):
        return "the file is cut off"
    if isinstance(error, UnicodeError):
        return f"the file was opened in the wrong encoding ({error}); give its path instead"
    # By name, so that no codec is imported for a file that does not need it.
    ours = type(error).__name__ in ("LZMAError", "ZstdError", "BadZipFile")
    if ours or isinstance(error, zlib.error) or (isinstance(error, OSError) and not error.errno):
        return None if isinstance(error, io.UnsupportedOperation) else f"it is corrupt ({error})"
    if not strictly and isinstance(error, ValueError | NotImplementedError | OSError):
        return f"it is corrupt ({error})"
    return None
