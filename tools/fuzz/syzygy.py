"""What must hold of the Syzygy reader: a damaged file gives a value in range, or an error."""

import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from regence import Board, InvalidPositionError
from regence.tablebase.errors import DamagedTableError
from regence.tablebase.syzygy.tables import Syzygy
from tools.fuzz.mutations import Target
from tools.fuzz.syzygy_writer import BLACK_TO_MOVE, MAPPED, WIDE, dtz_file, sealed, wdl_file


def random_board(ending: str, chance: Random) -> Board:
    """A legal position of an ending, in which either side may have the first half of its name."""
    white, black = ending.split("v")
    while True:
        pieces = white + black.lower() if chance.random() < 0.5 else black + white.lower()
        squares = ["1"] * 64
        for square, letter in zip(chance.sample(range(64), len(pieces)), pieces, strict=True):
            squares[square] = letter
        placement = "/".join("".join(squares[start : start + 8]) for start in range(0, 64, 8))
        for run in range(8, 1, -1):
            placement = placement.replace("1" * run, str(run))
        with suppress(InvalidPositionError):
            return Board(f"{placement} {chance.choice('wb')} - - 0 1")


def probe_damaged(name: str, others: dict[str, bytes], text: bytes, chance: Random) -> bool:
    """Probe a damaged file among sound `others`, and say whether it gave every answer."""
    with tempfile.TemporaryDirectory() as folder:
        for each, content in (others | {name: text}).items():
            Path(folder, each).write_bytes(content)
        with Syzygy(folder) as tables:
            try:
                for _ in range(20):
                    board = random_board(name.partition(".")[0], chance)
                    assert tables.probe_wdl(board) in (None, -2, -1, 0, 1, 2)
                    assert abs(tables.probe_dtz(board) or 0) < 1 << 18
            except DamagedTableError:
                return False
            finally:
                tables.verify()
    return True


def _target(name: str, others: dict[str, bytes], seed: bytes, text: bytes, chance: Random) -> bool:
    # With the wrong size or checksum, the file would be refused before its damage was reached.
    if chance.random() < 0.9:
        content = bytearray((text + seed[len(text) :])[: len(seed) - 16])
        if chance.random() < 0.7:
            content[:] = seed[:-16]
            for _ in range(chance.choice([1, 1, 2, 5])):
                reach = chance.choice([64, len(content)])
                content[chance.randrange(reach)] ^= 1 << chance.randrange(8)
        text = sealed(bytes(content))
    return probe_damaged(name, others, text, chance)


def _make_target(ending: str, dtz_flags: int | None, every: int) -> Target:
    chance = Random(ending)
    if dtz_flags is None:
        name, others, seed = f"{ending}.rtbw", {}, wdl_file(ending, chance, longest_code=12)
    else:
        name, seed = f"{ending}.rtbz", dtz_file(ending, chance, dtz_flags, longest_code=3)
        others = {f"{ending}.rtbw": wdl_file(ending, chance, (1, -1))}
    return Target(partial(_target, name, others, seed), [seed], every)


TARGETS = {
    "Syzygy WDL": _make_target("KNNvK", None, 10),
    "Syzygy WDL with pawns": _make_target("KPvKP", None, 10),
    "Syzygy DTZ": _make_target("KRvK", MAPPED | WIDE, 10),
    "Syzygy DTZ with pawns": _make_target("KPvK", MAPPED | BLACK_TO_MOVE, 10),
}
