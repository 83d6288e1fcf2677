"""What processes that share a database tell each other: the time, who is alive, who watches."""

import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select, text

from regence.server.clock import NEAR, RECONNECTION
from regence.server.storage.tables import heartbeat, presence, processes

CHANNEL = "regence"
LAPSE = 2  # seconds with no beat from any process, which make an outage
LIFE = 3  # seconds of service after its last beat, for which a process is taken to be alive
_LONGEST_HOLD = 15  # a later start means that the database's own clock was set back
_FORGOTTEN = 1200  # longer than anybody may be away from a live game
_IN_A_NOTICE = 500  # ids, since a notice holds 8,000 bytes

# The clock runs from one beat to the next, whoever gives them. A longer gap was an outage.
_BEAT = text("""
    WITH beat AS (
        UPDATE heartbeat SET
            seconds = seconds
                + CASE WHEN now - since BETWEEN 0 AND :lapse THEN now - since ELSE 0 END,
            since = greatest(now + :stand, CASE
                WHEN now - since BETWEEN :earliest AND :lapse THEN since
                WHEN EXISTS (SELECT FROM games WHERE due <= seconds + :near) THEN now + :hold
                ELSE now END)
        FROM (SELECT extract(epoch FROM clock_timestamp())::float8 AS now) AS moment
        RETURNING seconds, since - now AS held
    ), own AS (
        INSERT INTO processes (id, seen) SELECT :process, seconds FROM beat
        ON CONFLICT (id) DO UPDATE SET seen = excluded.seen
    )
    SELECT seconds, held, ARRAY(SELECT id FROM processes WHERE seen > seconds - :life) FROM beat
""").bindparams(lapse=LAPSE, hold=RECONNECTION, near=NEAR, life=LIFE, earliest=-_LONGEST_HOLD)


class Attendance(NamedTuple):
    """Who is at a game, by way of one process. The pairs are by colour."""

    present: tuple[bool, ...]
    seen: tuple[float | None, ...]  # last; None for one who has not come
    since: float  # when the process began to look
    players: int  # sockets
    spectators: int


class Published(NamedTuple):
    attendance: Attendance
    listed: str | None  # the game that the lobby is to list for it
    addresses: list[str]  # hashes, of those that its players have come from


def beat(connection: Connection, process: str, stand: float) -> tuple[float, float, list[str]]:
    """The seconds of service, the local time from which they run, and who is alive.

    It stops the clock for at least `stand` seconds.
    """
    seconds, held, others = connection.execute(_BEAT, {"process": process, "stand": stand}).one()
    return seconds, time.monotonic() + held, sorted({process, *others})


def _is_alive() -> ColumnElement[bool]:
    return processes.c.seen > select(heartbeat.c.seconds).scalar_subquery() - LIFE


def is_served(connection: Connection) -> bool:
    """When the last process is killed the clock stands, and so it would seem alive for ever."""
    lately = heartbeat.c.since > func.extract("epoch", func.clock_timestamp()) - LIFE
    return bool(connection.scalar(select(lately & select(processes).where(_is_alive()).exists())))


def leave(connection: Connection, process: str) -> None:
    gone = processes.update().where(processes.c.id == process)
    connection.execute(gone.values(seen=processes.c.seen - LIFE))


def forget_the_dead(connection: Connection, seconds: float) -> None:
    dead = select(processes.c.id).where(processes.c.seen < seconds - _FORGOTTEN)
    connection.execute(presence.delete().where(presence.c.process.in_(dead)))
    connection.execute(processes.delete().where(processes.c.id.in_(dead)))


def announce(connection: Connection, process: str, games: Iterable[str]) -> None:
    """It reaches the others when the transaction is committed."""
    ids = list(games)
    for first in range(0, len(ids), _IN_A_NOTICE):
        notice = " ".join([process, *ids[first : first + _IN_A_NOTICE]])
        connection.execute(select(func.pg_notify(CHANNEL, notice)))


def publish(connection: Connection, process: str, games: Mapping[str, Published | None]) -> None:
    own = presence.c.process == process, presence.c.game.in_(list(games))
    connection.execute(presence.delete().where(*own))
    rows = [
        {"game": game, "process": process, **it._asdict(), "addresses": " ".join(it.addresses)}
        for game, it in games.items()
        if it
    ]
    if rows:
        connection.execute(presence.insert(), rows)
    announce(connection, process, games)


def elsewhere(connection: Connection, process: str, game: str) -> list[Attendance]:
    """Whoever was with a process that has died was last seen then."""
    query = (
        select(presence.c.attendance, processes.c.seen, _is_alive())
        .join_from(presence, processes, presence.c.process == processes.c.id)
        .where(presence.c.game == game, presence.c.process != process)
    )
    found = []
    for fields, last_beat, is_alive in connection.execute(query):
        it = Attendance(*fields)
        if not is_alive:
            seen = (last_beat if it.present[side] else it.seen[side] for side in (0, 1))
            it = Attendance((False, False), tuple(seen), it.since, 0, 0)
        found.append(it)
    return found


def listed(connection: Connection, process: str) -> list[str]:
    others = select(processes.c.id).where(_is_alive(), processes.c.id != process)
    query = select(presence.c.listed).where(presence.c.process.in_(others))
    return list(connection.scalars(query.where(presence.c.listed.is_not(None))))


def played_from(connection: Connection, address: str) -> list[str]:
    return list(
        connection.scalars(select(presence.c.game).where(presence.c.addresses.contains(address)))
    )
