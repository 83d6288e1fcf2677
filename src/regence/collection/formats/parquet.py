"""Parquet: a row for each game, with lists for its moves, clocks and evaluations."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import IO, Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from regence.collection.formats.columns import DERIVED_COLUMNS, TAG_COLUMNS, column_values
from regence.pgn.game import Game, main_line
from regence.pgn.parser.comment_commands import commands_by_move
from regence.pgn.record import Record

_DERIVED_TYPES = (
    pa.float32(),
    pa.int16(),
    pa.int16(),
    pa.string(),
    pa.string(),
    pa.int32(),
    pa.bool_(),
)
# These columns hold a list, with an item for each half-move.
_MOVE_COLUMNS = {"uci": pa.string(), "san": pa.string()}
_COMMAND_COLUMNS = {
    "clock": pa.float64(), "emt": pa.float64(), "eval_cp": pa.int32(), "eval_mate": pa.int32(),
}  # fmt: skip
SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in TAG_COLUMNS),
        *zip(DERIVED_COLUMNS, _DERIVED_TYPES, strict=True),
        ("tags", pa.map_(pa.string(), pa.string())),
        *((name, pa.list_(item)) for name, item in (_MOVE_COLUMNS | _COMMAND_COLUMNS).items()),
    ],
    metadata={"regence.format": "1"},
)
_ROW_GROUP_BYTES = 1 << 25
_TAGS_WITH_COLUMNS = frozenset(TAG_COLUMNS.values())


def encode(games: list[Game]) -> pa.Table:
    if not games:
        return SCHEMA.empty_table()
    records = [main_line(game) for game in games]
    columns: list[Any] = list(zip(*map(column_values, games), strict=True))
    columns.append(
        [
            [tag for tag in game.headers.items() if tag[0] not in _TAGS_WITH_COLUMNS]
            for game in games
        ]
    )
    starts = pa.array([0, *accumulate(record.plies for record in records)], pa.int32())
    played = [record for record in records if record.plies]
    flat_lists = [
        _split_moves([record.uci() for record in played]),
        _split_moves([record.san() for record in played]),
        *_command_arrays(played),
    ]
    columns += [pa.ListArray.from_arrays(starts, values) for values in flat_lists]
    return pa.table(columns, schema=SCHEMA)


def _split_moves(lines: list[str]) -> pa.Array:
    return pc.split_pattern(pa.array(lines, pa.string()), " ").flatten()


def _command_arrays(records: list[Record]) -> Iterator[pa.Array]:
    """Yield an array for each of the command columns, with the moves of all the games in it."""
    columns: list[list[object]] = [[] for _ in _COMMAND_COLUMNS]
    for record in records:
        for column, values in zip(columns, commands_by_move(record), strict=True):
            column += values
    for column, item_type in zip(columns, _COMMAND_COLUMNS.values(), strict=True):
        # Most files have no such commands, and an array of nulls is much quicker to make.
        if column and column[0] is None and column.count(None) == len(column):
            yield pa.nulls(len(column), item_type)
        else:
            yield pa.array(column, item_type)


@contextmanager
def writer(file: IO[bytes]) -> Iterator[Callable[[pa.Table], object]]:
    pending: list[pa.Table] = []
    size = 0
    with pq.ParquetWriter(file, SCHEMA, compression="zstd") as parquet:

        def flush() -> None:
            if pending:
                parquet.write_table(pa.concat_tables(pending))
                pending.clear()

        def write(table: pa.Table) -> None:
            nonlocal size
            pending.append(table)
            size += table.nbytes
            if size > _ROW_GROUP_BYTES:
                flush()
                size = 0

        yield write
        flush()
