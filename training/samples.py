"""Turns shards into one array of positions, in the order in which they were played."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from regence import Board
from regence.engine.evaluation.handcrafted import sample
from training.shards import PLY, QUIET, follow, move_of, naming, read_packed

# Scores are for the side to move. The first three fields are as `evaluation.sample` packs them.
_FIELDS = [("men", np.uint8, 64), ("turn", np.int16), ("by_hand", np.int16)]
SAMPLE = np.dtype([*_FIELDS, ("label", np.int16)])

Samples: TypeAlias = NDArray[Any]


def load(shards: Sequence[Path]) -> Samples:
    # Only the pages that are written take memory.
    samples = np.empty(sum(path.stat().st_size for path in shards) // PLY.size, SAMPLE)
    count = 0
    for number, path in enumerate(shards, 1):
        positions, labels = _read(path)
        rows = samples[count : count + len(labels)]
        rows.view(np.uint8).reshape(-1, SAMPLE.itemsize)[:, :-2] = np.frombuffer(
            positions, np.uint8
        ).reshape(-1, SAMPLE.itemsize - 2)
        rows["label"] = labels
        count += len(labels)
        if number % 100 == 0:
            print(f"read {number} of {len(shards)} shards", file=sys.stderr)
    return samples[:count]


def _read(path: Path) -> tuple[bytes, list[int]]:
    positions, labels = [], []
    for number, (_, packed) in enumerate(read_packed(path), 1):
        board = Board()
        with naming(path, number):
            for code, score in PLY.iter_unpack(packed):
                if code >= QUIET and (position := sample(board)):
                    positions.append(position)
                    labels.append(score)
                follow(board, move_of(code))
    return b"".join(positions), labels
