"""Brings a room up to what is stored, and wakes those who may know of the difference."""

from sqlalchemy import Connection

from regence.board.piece import COLORS, Color
from regence.laws import Event
from regence.laws.visibility import as_heard
from regence.server.games.room import Room
from regence.server.storage import games, presence
from regence.server.storage.games import KnownRevision, StoredGame
from regence.server.storage.presence import Attendance
from regence.server.storage.store import Store

_Found = tuple[StoredGame | None, list[Attendance]]


def secret_of(room: Room, entries: int, laws: int) -> Color | None:
    """The one seat here that may know of all since those counts. Others must not even be woken."""
    news: list[Event] = room.game._events[laws:]
    is_private = len(news) == room.entries - entries and all(
        it.kind in ("try", "signal") and not as_heard(it, None, room.game.rules) for it in news
    )
    authors = {event.by for event in news}
    return authors.pop() if is_private and len(authors) == 1 else None


def wake(room: Room, secret: Color | None) -> None:
    room.audience.wake(secret)
    if room.other:  # there it is the partner who hears a signal
        room.other.audience.wake(None if secret is None else not secret)


async def reload(store: Store, room: Room) -> None:
    """The caller holds its lock."""
    boards, is_shared = room.boards, store.database.is_shared
    is_dirty = any(board.is_dirty for board in boards)

    def look(connection: Connection, board: Room) -> _Found:
        known = None if is_dirty else KnownRevision(board.revision, board.edition, board.entries)
        others = (
            presence.attendance_elsewhere(connection, store.process, board.id) if is_shared else []
        )
        return games.load_changes(connection, board.id, known), others

    found = await store.read(lambda connection: [look(connection, board) for board in boards])
    is_restored = False
    for board, (stored, others) in zip(boards, found, strict=True):
        before, claims = _visible(board), board.claims
        board.audience.elsewhere = others
        if _visible(board) != before:
            wake(board, None)
        if stored:
            entries, laws = board.stored_counts
            is_erased = stored.edition != board.edition
            board.is_dirty = True  # if it fails half way
            if is_dirty or is_erased:
                board.restore(stored)
                is_restored = True
            else:
                board.extend(stored)
            board.is_dirty = False
            if is_erased or board.claims != claims:
                wake(board, None)
            # One board's revision also moves with a secret of the other.
            elif board.entries > entries:
                wake(board, secret_of(board, entries, laws))
    if is_restored and room.other:
        room.pair_with(room.other)


def _visible(room: Room) -> object:
    return [room.audience.has(side) for side in COLORS], room.audience.count()
