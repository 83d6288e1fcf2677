"""Brings a room up to date with the database, and wakes the sockets that may know of a change."""

from sqlalchemy import Connection

from regence.board.piece import COLORS, Color
from regence.server.games.room.room import Room
from regence.server.storage import games, presence
from regence.server.storage.games import KnownRevision, StoredGame
from regence.server.storage.presence import Attendance
from regence.server.storage.store import Store


def secret_holder(room: Room, entries_before: int, events_before: int) -> Color | None:
    """The one player at this board who may know of the new entries. None if others may too."""
    events = room.game.status.events_since(events_before)
    if len(events) != room.entries - entries_before:
        return None
    return room.session.secret_holder(events)


def wake(room: Room, secret_holder: Color | None = None) -> None:
    """A secret wakes only its holder and their partner, since even a message would betray it."""
    room.audience.wake(secret_holder)
    if room.other:
        room.other.audience.wake(None if secret_holder is None else not secret_holder)


async def reload(store: Store, room: Room) -> None:
    """The caller holds the room's lock."""
    is_dirty = any(board.is_dirty for board in room.boards)

    def load(connection: Connection, board: Room) -> tuple[StoredGame | None, list[Attendance]]:
        known = None if is_dirty else KnownRevision(board.revision, board.edition, board.entries)
        elsewhere = []
        if store.database.is_shared:
            elsewhere = presence.attendance_elsewhere(connection, store.process, board.id)
        return games.load_changes(connection, board.id, known), elsewhere

    found = await store.read(lambda connection: [load(connection, board) for board in room.boards])
    is_restored = False
    for board, (stored, elsewhere) in zip(room.boards, found, strict=True):
        _update_presence(board, elsewhere)
        if stored:
            from_scratch = is_dirty or stored.edition != board.edition
            _update_game(board, stored, from_scratch)
            is_restored = is_restored or from_scratch
    if is_restored and room.other:
        room.pair_with(room.other)


def _update_presence(room: Room, elsewhere: list[Attendance]) -> None:
    before = _visible_presence(room)
    room.audience.elsewhere = elsewhere
    if _visible_presence(room) != before:
        wake(room)


def _visible_presence(room: Room) -> object:
    return [room.audience.has_player(side) for side in COLORS], room.audience.count_sockets()


def _update_game(room: Room, stored: StoredGame, from_scratch: bool) -> None:
    entries, events = room.stored_counts
    claims = room.claims
    is_rewritten = stored.edition != room.edition
    room.is_dirty = True  # in case it fails half way
    if from_scratch:
        room.restore(stored)
    else:
        room.extend(stored)
    room.is_dirty = False
    if is_rewritten or room.claims != claims:
        wake(room)
    elif room.entries > entries:  # A revision also rises with a secret on the other board.
        wake(room, secret_holder(room, entries, events))
