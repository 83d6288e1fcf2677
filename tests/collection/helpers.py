"""Sample games and queries that the tests of collections share."""

import io
import sqlite3
from contextlib import closing

from regence.study import Filter, Output
from tests.helpers import FORMATS, played


def game(white="Tal, M", black="Bo", *, round=1, event="Club", tags="", moves="1. e4 e5"):
    occasion = f'[Event "{event}"] [Date "2020.01.02"] [Round "{round}"]'
    return f'{occasion} [White "{white}"] [Black "{black}"] {tags} {moves} 1-0\n'.encode()


def restore_sample(version, path):
    with closing(sqlite3.connect(path)) as stored:
        stored.executescript((FORMATS / f"collection-{version}.sql").read_text())
        stored.execute("PRAGMA journal_mode = WAL")
    return path


def run_query(path, query):
    with closing(sqlite3.connect(path)) as stored:
        return stored.execute(query).fetchall()


def all_bytes(path):
    """Return the contents of a collection's file, its log and its other side files."""
    return b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))


def export_pgn(games, wanted=None, order="added"):
    games.export(file := io.BytesIO(), wanted, order=order, output=Output(to="pgn"), workers=1)
    return file.getvalue()


def query_everything(games):
    """Return the results of every kind of query, without the games' ids."""
    filters = [
        Filter(),
        Filter(player="Tal"),
        Filter(event="zurich", min_rating=1800),
        Filter(position=played("e4 c5")),
        Filter(material="KRvK"),
        Filter(eco="A00-C99", tags={"TimeControl": "-"}),
    ]
    return {
        "len": len(games),
        "iteration": list(map(str, games)),
        "counts": list(map(games.count, filters)),
        "found": [
            [
                (str(found.game), found.ply)
                for found in games.find(wanted, offset=1, limit=9, order=order)
            ]
            for wanted in filters
            for order in ("added", "date", "rating")
        ],
        "moves": [games.explore(played(line)) for line in ("", "e4", "e4 e5", "Nf3 d5 d4")],
        "moves of a player": games.explore(filter=Filter(player="Tal")),
        "spellings": [games.spellings(name) for name in ("Tal", "Polgar", "Reti")],
        "export": export_pgn(games),
    }
