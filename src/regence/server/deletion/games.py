"""Deletes games and lines of chat, and takes a player's name off a game."""

from collections.abc import Callable, Collection

from sqlalchemy import Connection, select

from regence.board.piece import COLOR_NAMES, Color
from regence.server.errors import not_found
from regence.server.storage import games, tables
from regence.server.storage.batcher import in_chunks
from regence.server.storage.games import LogEntry

DELETED_PLAYER = "Deleted player"

_NO_PLAYER = {"name": DELETED_PLAYER, "account": None, "rating": None, "is_deleted": True}
_NO_LINE = {"person": None, "name": "", "text": ""}
_OF_A_GAME = (
    tables.log, tables.claims, tables.chat_authors, tables.outbox, tables.unscored, tables.presence
)  # fmt: skip


def delete_rows(connection: Connection, changed: set[str], ids: Collection[str]) -> None:
    for some in in_chunks(ids):
        games.mark_rewritten(connection, some)  # which waits for any move that is being stored
        for table in _OF_A_GAME:
            connection.execute(table.delete().where(table.c.game.in_(some)))
        connection.execute(tables.games.delete().where(tables.games.c.id.in_(some)))
    changed.update(ids)


def delete_chat_line(connection: Connection, changed: set[str], game: str, line: str) -> None:
    if not erase_chat(connection, changed, game, lambda entry: entry.body["id"] == line):
        raise not_found("There is no such line in this game's chat.")


def erase_chat(
    connection: Connection, changed: set[str], game: str, is_meant: Callable[[LogEntry], bool]
) -> bool:
    """On both boards of bughouse. Return whether there was such a line."""
    boards, has_found = games.boards_of(connection, game), False
    games.mark_rewritten(connection, boards)
    for board in boards:
        for number, entry in games.entries_of_kind(connection, board, "chat").items():
            if is_meant(entry):
                games.rewrite(connection, board, number, entry.body | _NO_LINE)
                has_found = True
    changed.update(boards)
    return has_found


def erase_player(connection: Connection, changed: set[str], game: str, side: Color) -> None:
    """The moves stay. A game in play is ended by the next server that looks at it."""
    games.mark_rewritten(connection, [game])
    name = None
    for number, entry in games.entries_of_kind(connection, game, "seat", "call").items():
        if entry.side == side and entry.kind == "seat":
            name = entry.body["name"]
            games.rewrite(connection, game, number, entry.body | _NO_PLAYER)
        elif entry.side == side:
            games.rewrite(connection, game, number, entry.body | {"text": ""})
    erase_chat(connection, changed, game, lambda it: it.side == side and it.body["name"] == name)
    this = tables.games.c.id == game
    summary = connection.execute(select(tables.games.c.summary).where(this)).scalar_one()
    summary[COLOR_NAMES[side]] |= {"name": DELETED_PLAYER, "rating": None}
    due = None if summary["status"] == "over" else 0
    connection.execute(tables.games.update().where(this).values(summary=summary, due=due))
    connection.execute(tables.outbox.delete().where(tables.outbox.c.game == game))
