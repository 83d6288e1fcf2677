"""Which large tables the play of an ending needs, and whether a build is making them."""

from regence.server.tablebases.schemas import TableBuild
from regence.tablebase import Tablebase
from regence.tablebase.endings import SMALL_PIECES, Ending, parse_ending


def missing_tables(tables: Tablebase, name: str) -> set[Ending]:
    """Those that promotions lead to count too. A Syzygy file serves as well as our own table."""
    in_syzygy = tables.syzygy.endings if tables.syzygy else ()
    return {
        ending
        for ending in _large_tables_from(parse_ending(name))
        if ending.name not in in_syzygy and tables.store.find(ending) is None
    }


def is_building(build: TableBuild, missing: set[Ending]) -> bool:
    """Whether the build is running, and will make all of these."""
    if build["state"] != "running" or not build["ending"] or not missing:
        return False
    return missing <= _large_tables_from(parse_ending(build["ending"]))


def _large_tables_from(ending: Ending) -> set[Ending]:
    if ending.pieces <= SMALL_PIECES:
        return set()
    return {ending}.union(*map(_large_tables_from, ending.successors))
