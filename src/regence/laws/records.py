"""Stored games, as JSON. The field names of the classes in them are part of the format."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

from regence.laws.errors import InvalidRecordError
from regence.laws.events import Event
from regence.laws.rules import Rules

if TYPE_CHECKING:
    from pydantic import TypeAdapter

# Version 2 of the first three added `Rules.increment_first` and the event "return".
VERSIONS = {"game": 2, "bughouse": 2, "sitting": 2, "tournament": 2, "club": 2}
LARGEST = 64 * 2**20  # characters; the longest possible game takes a twentieth of that

Stored = TypeVar("Stored")


@dataclass(frozen=True)
class GameRecord:
    # A field that we do not know would otherwise be dropped in silence.
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    variant: str
    fen: str
    rules: Rules
    events: tuple[Event, ...]
    earlier: tuple[str, ...] = ()  # the moves from `fen` to the first event, in UCI


@cache
def _adapter(kind: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter  # slow to import, and most programs store nothing

    return TypeAdapter(kind)


def dump(name: str, record: object) -> str:
    """`record` under its `name`, beside the format's version."""
    fields = _adapter(cast(type, type(record))).dump_python(record, mode="json")
    return json.dumps({"version": VERSIONS[name], name: _pruned(fields)})


def fields_of(event: Event) -> object:
    """One event as `dump` has it."""
    return _pruned(_adapter(Event).dump_python(event, mode="json"))


def event_from(fields: object) -> Event:
    event: Event = _adapter(Event).validate_python(fields)
    return event


def _pruned(stored: object) -> object:
    """Events without their empty fields. All else is whole, so that its defaults may change."""
    if isinstance(stored, list):
        return list(map(_pruned, stored))
    if not isinstance(stored, dict):
        return stored
    if "kind" in stored:
        return {key: value for key, value in stored.items() if value or key in ("by", "text")}
    return {key: _pruned(value) for key, value in stored.items()}


def load(
    name: str, kind: type[Stored], text: str | bytes, upgrade: Callable[[Any], None] | None = None
) -> Stored:
    """Any version so far. `upgrade` turns an earlier one's unchecked fields into today's."""
    from pydantic import ValidationError

    if len(text) > LARGEST:
        raise InvalidRecordError("the start", f"it is longer than {LARGEST:,} characters")
    try:
        stored = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        raise InvalidRecordError(
            f"line {error.lineno}, column {error.colno}", f"it is not JSON ({error.msg})"
        ) from None
    except (ValueError, RecursionError):
        raise InvalidRecordError("the start", "it is not JSON that we wrote") from None
    latest = VERSIONS[name]
    version = stored.get("version") if isinstance(stored, dict) else None
    is_known = version in range(1, latest + 1)
    if version is None or (is_known and name not in stored):
        raise InvalidRecordError("the start", f"it is not a {name} stored by Regence")
    if not is_known:
        raise InvalidRecordError(
            "version", f"this release reads up to version {latest}; a later one may have written it"
        )
    if upgrade and version != latest:
        try:
            upgrade(stored[name])
        except (AttributeError, LookupError, TypeError, ValueError):
            raise InvalidRecordError(name, f"it is not as version {version} stored it") from None
    try:
        record: Stored = _adapter(cast(type, kind)).validate_python(stored[name])
    except ValidationError as error:
        first = error.errors()[0]
        raise InvalidRecordError(
            ".".join(map(str, (name, *first["loc"]))), first["msg"].removeprefix("Value error, ")
        ) from None
    return record
