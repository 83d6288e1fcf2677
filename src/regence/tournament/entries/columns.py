"""What a column of an entry list can hold."""

from typing import Literal, TypeAlias

MAX_COLUMNS = 200

ColumnKind: TypeAlias = Literal[
    "name", "given", "family", "rating", "title", "federation", "fide_id", "team", "born", "sex",
    "board", "k", "games", "skip",
]  # fmt: skip
