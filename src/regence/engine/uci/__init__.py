"""The Universal Chess Interface, on standard input and output. See docs/uci.md."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress

from regence.board.errors import ChessError
from regence.engine.uci.session import Session

_USAGE = """usage: regence-uci [bench [DEPTH]]

The Regence engine, for chess programs that speak UCI on standard input and output.
With bench, it searches a fixed set of positions and prints its node count and speed."""

_output = threading.Lock()


def serve() -> None:
    """Obey standard input until `quit` or its end."""
    session = _session()
    try:
        with suppress(KeyboardInterrupt):
            for line in _lines() if sys.stdin else ():
                if not session.obey(line.decode("utf-8-sig", errors="replace")):
                    return
            session.linger()
    finally:
        session.close()


def _lines() -> Iterator[bytes]:
    """UCI lets a line end in CR alone. A text file would wait to see whether LF follows."""
    begun: list[bytes] = []
    while piece := os.read(sys.stdin.fileno(), 1 << 16):
        *whole, rest = piece.replace(b"\r", b"\n").split(b"\n")
        for end in whole:
            yield b"".join([*begun, end])
            begun = []
        begun.append(rest)
    yield b"".join(begun)


def main() -> None:
    """`regence-uci`. It spares the import of the command line, so as to answer a GUI at once."""
    words = sys.argv[1:]
    if not words:
        serve()
    elif words[0] == "bench" and len(words) <= 2 and all(map(str.isdecimal, words[1:])):
        session = _session()
        session.obey(" ".join(words))
        try:
            session.linger(None)
        except KeyboardInterrupt:
            sys.exit(130)
        finally:
            session.close()
    elif words in (["-h"], ["--help"]):
        print(_USAGE)
    else:
        print(_USAGE, file=sys.stderr)
        sys.exit(2)


def _session() -> Session:
    try:
        return Session(_send)
    except ChessError as error:
        sys.exit(f"regence: {error}")


def _send(line: str) -> None:
    with _output:
        try:
            sys.stdout.buffer.write(f"{line}\n".encode(errors="replace"))
            sys.stdout.buffer.flush()
        except OSError as error:
            # The GUI is gone, and the main thread may be blocked on its input.
            os._exit(0 if isinstance(error, BrokenPipeError) else 1)
