"""`TableOptions`: the endgame tables that a GUI's options ask for."""

import os
from collections.abc import Callable, Mapping
from importlib import import_module

from regence.board.errors import ChessError
from regence.engine.tables.policy import NO_TABLES, SYZYGY_VARIABLE, TablePolicy, open_syzygy
from regence.engine.uci.server import options

_OWN_TABLES = {"auto": None, "always": True, "never": False}


class TableOptions:
    """`send_string` sends an `info string`."""

    def __init__(
        self, send_string: Callable[[str], object], send_error: Callable[[ChessError], object]
    ) -> None:
        self._send_string = send_string
        self._send_error = send_error
        self._syzygy = NO_TABLES.syzygy
        self._unopened_path = os.environ.get(SYZYGY_VARIABLE, "")

    def set_syzygy_path(self, path: str) -> None:
        """An empty path turns the files off, and so does one that is refused."""
        self._syzygy, self._unopened_path = None, ""
        try:
            self._syzygy = syzygy = open_syzygy(path)
        except ChessError as error:
            self._send_error(error)
            return
        if syzygy is None:
            self._send_string("no Syzygy files are in use")
        else:
            count = len(syzygy.endings)
            self._send_string(f"Syzygy endings: {count}, of up to {syzygy.largest} pieces")

    def policy(self, values: Mapping[options.Option, int]) -> TablePolicy:
        if self._unopened_path:  # This waits for a search, since `uci` must be answered first.
            self.set_syzygy_path(self._unopened_path)
        return TablePolicy(
            own=_OWN_TABLES[options.OWN_TABLEBASES.choices[values[options.OWN_TABLEBASES]]],
            syzygy=self._syzygy,
            syzygy_depth=values[options.SYZYGY_DEPTH],
            syzygy_pieces=values[options.SYZYGY_LIMIT],
            obeys_fifty_moves=bool(values[options.SYZYGY_FIFTY_MOVES]),
            on_build=lambda ending: self._send_string(f"building the endgame table {ending}"),
            on_error=self._send_error,
        )


def load_table_modules() -> None:
    """A search would load them on its clock."""
    import_module("regence.engine.tables.search_tables")
