"""Asks Stockfish about many positions at once, since a shallow search is cheaper than a wait."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from training.shards import MATE

DEFAULT_PATH = "/usr/games/stockfish"
MAX_BATCH = 256  # its requests must fit in a pipe, or both sides would block on writing

_SCORE = re.compile(rb" score (cp|mate) (-?\d+)")


class Labeller:
    def __init__(self, path: str, depth: int) -> None:
        if not shutil.which(path):
            raise OSError(
                f"{path} is not a program; install Stockfish, or name it with --stockfish"
            )
        # In a session of its own, so that Ctrl-C reaches only us.
        self._process = subprocess.Popen(
            [path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._requests, self._answers = self._process.stdin, self._process.stdout
        self._go = f"go depth {depth}\n"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._process.kill()
        self._process.communicate()

    def new_game(self) -> None:
        """Clear the hash table, so that what follows does not depend on what went before."""
        self._requests.write(b"ucinewgame\n")

    def label(self, fens: Sequence[str]) -> list[tuple[str, int]]:
        """The best move and the mover's score in each position."""
        with suppress(BrokenPipeError):  # it has stopped, which is reported below
            self._requests.write(
                "".join(f"position fen {fen}\n{self._go}" for fen in fens).encode()
            )
            self._requests.flush()
        labels: list[tuple[str, int]] = []
        last_info = b""
        for line in self._answers:
            if line.startswith(b"info depth"):
                last_info = line
            elif line.startswith(b"bestmove"):
                labels.append((line.split()[1].decode(), _score(last_info)))
                if len(labels) == len(fens):
                    return labels
        raise OSError("the labelling engine stopped before it had answered")


def _score(info: bytes) -> int:
    match = _SCORE.search(info)
    if match is None:
        raise OSError("the labelling engine gave a move with no score")
    value = int(match[2])
    if match[1] == b"mate":
        return (MATE if value > 0 else -MATE) - value
    return max(-MATE // 2, min(MATE // 2, value))
