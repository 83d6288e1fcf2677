"""Turns shards into one array of positions, in the order in which they were played."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from regence import Board
from regence.engine.evaluation.handcrafted import pack_sample
from training.shards import PLY, QUIET, apply_move, decode_move, read_packed_games, report_damage

# Scores are for the side to move. The first three fields are as `pack_sample` packs them.
_FIELDS = [("pieces", np.uint8, 64), ("turn", np.int16), ("handcrafted", np.int16)]
SAMPLE = np.dtype([*_FIELDS, ("label", np.int16)])

Samples: TypeAlias = NDArray[Any]


def load(shards: Sequence[Path]) -> Samples:
    # Only the pages that are written take memory.
    samples = np.empty(sum(path.stat().st_size for path in shards) // PLY.size, SAMPLE)
    count = 0
    for number, path in enumerate(shards, 1):
        positions, labels = _read(path)
        rows = samples[count : count + len(labels)]
        # Every field but the label is copied as raw bytes.
        packed = np.frombuffer(positions, np.uint8).reshape(-1, SAMPLE.itemsize - 2)
        rows.view(np.uint8).reshape(-1, SAMPLE.itemsize)[:, :-2] = packed
        rows["label"] = labels
        count += len(labels)
        if number % 100 == 0:
            print(f"read {number} of {len(shards)} shards", file=sys.stderr)
    return samples[:count]


def _read(path: Path) -> tuple[bytes, list[int]]:
    positions, labels = [], []
    for number, (_, packed) in enumerate(read_packed_games(path), 1):
        board = Board()
        with report_damage(path, number):
            for code, score in PLY.iter_unpack(packed):
                if code >= QUIET and (position := pack_sample(board)):
                    positions.append(position)
                    labels.append(score)
                apply_move(board, decode_move(code))
    return b"".join(positions), labels
