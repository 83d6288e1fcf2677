"""Parquet: a row for each game, with lists for its moves, clocks and evaluations."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import IO, Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from regence.collection.formats.columns import DERIVED, TAGS, row_of
from regence.pgn.game import Game, main_line
from regence.pgn.parser.comment_commands import commands_by_move

_DERIVED = (pa.float32(), pa.int16(), pa.int16(), pa.string(), pa.string(), pa.int32(), pa.bool_())
_BY_MOVE = {
    "uci": pa.string(), "san": pa.string(), "clock": pa.float64(), "emt": pa.float64(),
    "eval_cp": pa.int32(), "eval_mate": pa.int32(),
}  # fmt: skip
SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in TAGS),
        *zip(DERIVED, _DERIVED, strict=True),
        ("tags", pa.map_(pa.string(), pa.string())),
        *((name, pa.list_(kind)) for name, kind in _BY_MOVE.items()),
    ],
    metadata={"regence.format": "1"},
)
_GROUP = 1 << 25  # bytes of rows that are gathered before they are written
_IN_COLUMNS = frozenset(TAGS.values())


def encode(games: list[Game]) -> pa.Table:
    if not games:
        return SCHEMA.empty_table()
    records = [main_line(game) for game in games]
    columns: list[Any] = list(zip(*map(row_of, games), strict=True))
    columns.append(
        [[tag for tag in game.headers.items() if tag[0] not in _IN_COLUMNS] for game in games]
    )
    starts = pa.array([0, *accumulate(record.plies for record in records)], pa.int32())
    played = [record for record in records if record.plies]
    by_move = [
        pc.split_pattern(pa.array(lines, pa.string()), " ").flatten()
        for lines in ([record.uci() for record in played], [record.san() for record in played])
    ]
    noted: tuple[list[object], ...] = ([], [], [], [])
    for record in played:
        for column, values in zip(noted, commands_by_move(record), strict=True):
            column += values
    for column, kind in zip(noted, list(_BY_MOVE.values())[2:], strict=True):
        empty = column.count(None) == len(column) if column and column[0] is None else False
        by_move.append(pa.nulls(len(column), kind) if empty else pa.array(column, kind))
    columns += [pa.ListArray.from_arrays(starts, values) for values in by_move]
    return pa.table(columns, schema=SCHEMA)


@contextmanager
def writer(file: IO[bytes]) -> Iterator[Callable[[pa.Table], object]]:
    gathered: list[pa.Table] = []
    size = 0
    with pq.ParquetWriter(file, SCHEMA, compression="zstd") as parquet:

        def flush() -> None:
            if gathered:
                parquet.write_table(pa.concat_tables(gathered))
                gathered.clear()

        def write(table: pa.Table) -> None:
            nonlocal size
            gathered.append(table)
            size += table.nbytes
            if size > _GROUP:
                flush()
                size = 0

        yield write
        flush()
