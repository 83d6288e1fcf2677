"""Guests, accounts and their sessions."""

import asyncio
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Connection

from regence.server.access.caller import Caller
from regence.server.accounts import credentials
from regence.server.accounts.schemas import (
    Credentials,
    Me,
    NewAccount,
    NewPassword,
    Profile,
    Session,
)
from regence.server.deletion import people as deletion
from regence.server.errors import ApiError, conflict, forbidden
from regence.server.games.ratings import FIRST_DEVIATION, FIRST_RATING, PROVISIONAL
from regence.server.http.rate_limits import RateLimiter
from regence.server.mail import addresses
from regence.server.storage import claims, people, sessions, studies, tournaments
from regence.server.storage.people import Person
from regence.server.storage.store import Store
from regence.server.tokens import hash_token, new_id
from regence.support.text import folded

_HASHER = PasswordHasher()


def me(person: Person, is_owner: bool) -> Me:
    return {
        "name": person.name,
        "account": person.account is not None,
        "email": person.email,
        "email_status": person.email_status,
        "rating": None if person.rating is None else round(person.rating),
        "provisional": (person.deviation or 0) >= PROVISIONAL,
        "owner": is_owner,
    }


def hashed(password: str) -> str:
    return _HASHER.hash(_bytes(password))


def _bytes(password: str) -> bytes:
    return unicodedata.normalize("NFKC", password).encode("utf-8", "replace")


def _is_right(person: Person | None, password: str) -> bool:
    try:
        return bool(person and _HASHER.verify(person.password or "", _bytes(password)))
    except VerificationError:
        return False


def _session(connection: Connection, person: Person, caller: Caller, agent: str) -> Session:
    """It takes the place of a guest's, and so is the owner's if that one was."""
    before = credentials.require_session(connection, caller)
    was_guest = caller.person is not None and not caller.person.account
    is_owner = was_guest and before is not None and before.is_owner
    token = credentials.open_session(connection, person.id, agent, is_owner=is_owner)
    return {"token": token, "me": me(person, is_owner)}


def _current(connection: Connection, caller: Caller) -> Person | None:
    """The caller's person, who may have changed while a password was being hashed."""
    session = credentials.require_session(connection, caller)
    return people.with_id(connection, session.person) if session else None


def _absorb_guest(
    connection: Connection, changed: set[str], guest: Person, account: str, session: str
) -> None:
    """The guest remains only to hold a seat that the account cannot take."""
    changed.update(claims.hand_over(connection, guest.id, account, session))
    changed.update(deletion.hand_over_chat(connection, guest.id, account))
    studies.hand_over(connection, guest.id, account)
    tournaments.hand_over(connection, guest.id, account)
    for its in sessions.of_person(connection, guest.id):
        sessions.set_owner(connection, its.hash, False)
    deletion.delete_if_unused(connection, changed, guest.id)


def _wrong_password() -> ApiError:
    return forbidden("The name or the password is wrong.")


def _check_free(connection: Connection, name: str) -> None:
    if people.with_account(connection, folded(name)):
        raise conflict("An account has that name. Sign in, or choose another.")


class Accounts:
    def __init__(self, store: Store, rates: RateLimiter, *, sends_mail: bool) -> None:
        self._store, self._rates = store, rates
        self._sends_mail = sends_mail
        # One at a time, since each hash takes 64 MB.
        self._hashing = ThreadPoolExecutor(1, "password")

    def close(self) -> None:
        self._hashing.shutdown(cancel_futures=True)

    async def admit_guest(self, name: str | None, address: str, agent: str) -> Session:
        self._rates.spend("people", address)
        guest = Person(new_id(), name or f"Guest {1000 + secrets.randbelow(9000)}")

        def admit(connection: Connection) -> Session:
            _check_free(connection, guest.name)
            people.add(connection, guest)
            token = credentials.open_session(connection, guest.id, agent)
            return {"token": token, "me": me(guest, False)}

        return await self._store.write(admit)

    async def check_name(self, name: str | None) -> None:
        """Nobody may sit down under the name of another's account."""
        if name:
            await self._store.read(partial(_check_free, name=name))

    async def edit(self, caller: Caller, profile: Profile) -> Me:
        if profile.email:
            self._rates.spend("addresses", caller.address)

        def edit(connection: Connection) -> Person:
            person = _current(connection, caller)
            assert person is not None
            name = profile.name or person.name
            if person.account and folded(name) != person.account:
                raise conflict("An account keeps its name.")
            if not person.account and name != person.name:
                _check_free(connection, name)
            people.change(connection, person.id, name=name)
            if profile.email is not None:
                email = profile.email or None
                addresses.set_address(connection, person, email, can_send=self._sends_mail)
            return people.with_id(connection, person.id) or person

        return me(await self._store.write(edit), caller.is_owner)

    async def register(self, wish: NewAccount, caller: Caller, agent: str) -> Session:
        """A guest becomes the account, and so keeps their games. The guest's token ends."""
        self._rates.spend("passwords", caller.address)
        password = await asyncio.wrap_future(self._hashing.submit(hashed, wish.password))
        fields = {
            "name": wish.name, "account": folded(wish.name), "password": password,
            "rating": FIRST_RATING, "deviation": FIRST_DEVIATION,
        }  # fmt: skip

        def register(connection: Connection, changed: set[str]) -> Session:
            _check_free(connection, wish.name)
            person = _current(connection, caller)
            if person is None or person.account:
                people.add(connection, person := Person(new_id(), wish.name))
            people.change(connection, person.id, **fields)
            of_the_guest = sessions.of_person(connection, person.id)
            account = people.with_id(connection, person.id) or person
            session = _session(connection, account, caller, agent)
            changed.update(
                claims.move_to_session(connection, person.id, hash_token(session["token"]))
            )
            for old in of_the_guest:
                credentials.end_session(connection, changed, old)
            return session

        return await self._store.write_and_notify(register)

    async def sign_in(self, given: Credentials, caller: Caller, agent: str) -> Session:
        """A guest brings their games, studies and tournaments to the account."""
        person = await self._store.read(partial(people.with_account, account=folded(given.name)))
        await self._verify(person, given.password, caller.address)
        assert person is not None

        def sign_in(connection: Connection, changed: set[str]) -> Session:
            now = people.with_id(connection, person.id)
            if now is None or now.password != person.password:
                raise _wrong_password()
            guest, session = _current(connection, caller), _session(connection, now, caller, agent)
            if guest and not guest.account:
                _absorb_guest(connection, changed, guest, person.id, hash_token(session["token"]))
            return session

        return await self._store.write_and_notify(sign_in)

    async def change_password(self, wish: NewPassword, caller: Caller, agent: str) -> Session:
        person = caller.person
        if person is None or not person.account:
            raise conflict("A guest has no password.")
        await self._verify(person, wish.old, caller.address)
        password = await asyncio.wrap_future(self._hashing.submit(hashed, wish.password))

        def change(connection: Connection, changed: set[str]) -> Session:
            old = credentials.require_session(connection, caller)
            is_owner = old is not None and old.is_owner
            credentials.set_password(connection, changed, person.id, password)
            token = credentials.open_session(connection, person.id, agent, is_owner=is_owner)
            return {"token": token, "me": me(person, is_owner)}

        return await self._store.write_and_notify(change)

    async def delete(self, person: Person, password: str, address: str) -> None:
        """A session that was left open is not enough to destroy an account."""
        self._rates.spend("deletions", address)
        if person.account:
            await self._verify(person, password, address)
        await self._store.erase(partial(deletion.delete_person, id=person.id))

    async def _verify(self, person: Person | None, password: str, address: str) -> None:
        """Guesses count for each address apart, so that nobody far off can lock a player out."""
        guesser = (person and person.id, address)
        self._rates.spend("passwords", address)
        self._rates.spend("guesses", guesser, person is not None)
        if not await asyncio.wrap_future(self._hashing.submit(_is_right, person, password)):
            raise _wrong_password()
        self._rates.spend("guesses", guesser, -1)
