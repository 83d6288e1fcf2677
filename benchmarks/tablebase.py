"""Measures building our own tables from nothing, and probing them beside python-chess."""

import sys
import tempfile
from functools import partial
from pathlib import Path
from random import Random
from subprocess import check_output
from typing import Annotated

import chess
import chess.syzygy
import typer

import regence
from benchmarks.measuring import print_table
from benchmarks.syzygy import probes_a_second
from tools.fuzz.syzygy import random_board

_BUILD = """
import sys, time
start = time.perf_counter()
from regence.tablebase import Tablebase
tables = Tablebase(sys.argv[1])
tables.build(sys.argv[2:])
peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
print(time.perf_counter() - start, int(peak) * 1024, sum(tables.built().values()))
"""


def print_build(work: str, endings: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        plan = regence.tablebase.Tablebase(folder).plan(endings)
        output = check_output([sys.executable, "-c", _BUILD, folder, *endings], text=True)
    seconds, memory, disk = map(float, output.split())
    print(
        f"| {work} | {len(plan.endings)} | {seconds:.1f} ({plan.seconds:.1f})"
        f" | {memory / 1e6:.0f} ({plan.memory / 1e6:.0f})"
        f" | {disk / 1e6:.0f} ({plan.disk / 1e6:.0f}) |",
        flush=True,
    )


def main(
    data: Annotated[
        Path, typer.Argument(envvar="REGENCE_TEST_DATA", exists=True, help="The outside test data.")
    ],
) -> None:
    """The figures in brackets are what the build estimated beforehand."""
    small = regence.tablebase.list_endings(4)
    print("| From nothing | Tables | Seconds | Memory, MB | Disk, MB |\n|---|--:|--:|--:|--:|")
    # These two depend on the most tables, so no other ending of four pieces takes longer.
    for name in ("KPvKP", "KPPvK"):
        print_build(name, [name])
    print_build("All of up to four pieces", small)
    print_build("KRPvKR", ["KRPvKR"])

    chance = Random(0)
    boards = [random_board(name, chance) for name in small * 100]
    peer = chess.syzygy.open_tablebase(data / "endgames/syzygy")
    ours = partial(probes_a_second, regence.tablebase.probe, boards)
    theirs = partial(probes_a_second, peer.probe_wdl, [chess.Board(b.fen()) for b in boards])
    print()
    print_table([("Probes of our own tables a second", ours, "python-chess, WDL", theirs)], "", 3)


if __name__ == "__main__":
    typer.run(main)
