"""Opens and ends sessions and links. The server and the commands both use it.

A function with a `changed` set adds to it the games and people that processes must look at again.
"""

import time
from http import HTTPStatus

from sqlalchemy import Connection

from regence.server.access.caller import Caller
from regence.server.accounts.schemas import GameLink, OpenSession
from regence.server.errors import ApiError, not_found
from regence.server.storage import claims, people, sessions, tables
from regence.server.storage.sessions import Session
from regence.server.tokens import hash_token, new_token

_ID_LENGTH = 16  # of the part of a hash that names a session or a link in lists
_LONGEST_USER_AGENT = 200


def open_session(
    connection: Connection, person: str, user_agent: str, *, is_owner: bool = False
) -> str:
    token = new_token()
    agent = user_agent[:_LONGEST_USER_AGENT] or None
    sessions.add(connection, Session(hash_token(token), person, time.time(), agent, is_owner))
    return token


def require_session(connection: Connection, caller: Caller) -> Session | None:
    """As it now is. A request that was under way when it ended must leave nothing behind."""
    if caller.session is None:
        return None
    found = sessions.with_hash(connection, caller.session.hash)
    if found is None:
        raise ApiError(HTTPStatus.UNAUTHORIZED, "You have been signed out.")
    return found[0]


def end_session(connection: Connection, changed: set[str], session: Session) -> None:
    """With the seat tokens that it was given. Personal links outlive it, as they are meant to."""
    sessions.remove(connection, session.hash)
    changed.update(claims.revoke(connection, tables.claims.c.session == session.hash))
    changed.add(session.person)


def end_everything(connection: Connection, changed: set[str], person: str) -> None:
    """Every session, token and link of the person's, and every seat that was claimed by one."""
    sessions.remove_all(connection, person)
    changed.update(claims.revoke(connection, tables.claims.c.parent == person))
    changed.add(person)


def set_password(connection: Connection, changed: set[str], person: str, hashed: str) -> None:
    people.change(connection, person, password=hashed)
    end_everything(connection, changed, person)


def sessions_of(connection: Connection, person: str, current: str | None) -> list[OpenSession]:
    """The latest first. `current` is the hash of the caller's."""
    found = sorted(sessions.of_person(connection, person), key=lambda it: -(it.created or 0))
    return [
        {
            "id": it.hash[:_ID_LENGTH],
            "created": it.created,
            "user_agent": it.user_agent,
            "current": it.hash == current,
            "owner": it.is_owner,
        }
        for it in found
    ]


def end_listed_session(connection: Connection, changed: set[str], person: str, id: str) -> None:
    for session in sessions.of_person(connection, person):
        if session.hash[:_ID_LENGTH] == id:
            return end_session(connection, changed, session)
    raise not_found("You have no such session. It may have ended already.")


def links_of(connection: Connection, person: str) -> list[GameLink]:
    """An invitation is left out once no seat is waiting for it."""
    users = claims.users_of_links(connection, person)
    links: dict[str, GameLink] = {}
    for claim, game in claims.links_of(connection, person):
        seat = game["white" if claim.side else "black"]
        is_spent = seat["name"] is not None or game["status"] == "over"
        if claim.holder in links or (claim.kind == "invitation" and is_spent):
            continue
        names = (game[side]["name"] or "an empty seat" for side in ("white", "black"))
        links[claim.holder] = {
            "id": claim.holder[:_ID_LENGTH],
            "kind": "invitation" if claim.kind == "invitation" else "link",
            "created": claim.created,
            "game": game["id"],
            "title": " – ".join(names),
            "used_by": sorted(users.get(claim.holder, [])),
        }
    return list(links.values())


def end_link(connection: Connection, changed: set[str], person: str, id: str) -> None:
    for claim, _ in claims.links_of(connection, person):
        if claim.holder[:_ID_LENGTH] == id:
            changed.update(claims.revoke(connection, tables.claims.c.holder == claim.holder))
            return
    raise not_found("You have no such link. It may have ended already.")
