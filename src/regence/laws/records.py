"""Stored games, as JSON. The field names of the classes in them are part of the format."""

import json
from collections.abc import Callable, Hashable
from dataclasses import asdict, dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, cast

from regence.laws.errors import InvalidRecordError
from regence.laws.events import Ending, Event
from regence.laws.rules import Rules
from regence.laws.wording import PLAIN_TEXT, FixedMessage, message, plain_text
from regence.support.messages import Message, Series

if TYPE_CHECKING:
    from pydantic import GetCoreSchemaHandler, TypeAdapter
    from pydantic_core import CoreSchema

# Version 2 of the first three added `Rules.increment_first`, the event "return", and codes in
# place of sentences.
VERSIONS = {"game": 2, "bughouse": 2, "sitting": 2, "tournament": 2, "club": 2}
MAX_LENGTH = 64 * 2**20  # characters; the longest possible game takes a twentieth of that

Stored = TypeVar("Stored")
Json = dict[str, Any]  # as it was read, and not yet checked


# Messages


def _message_fields(said: Message) -> dict[str, object]:
    if isinstance(said, FixedMessage):
        return {"code": said.code, "text": str(said), "params": said.params}
    fields: dict[str, object] = {"code": said.code}
    for name, value in said.params.items():
        if isinstance(value, Message):
            fields[name] = _message_fields(value)
        elif isinstance(value, Series):
            fields[name] = list(value)
        else:
            fields[name] = value
    return fields


def _read_message(fields: Json) -> Message:
    params = dict(fields)
    code = params.pop("code")
    if "text" in params:
        if not (isinstance(code, str) and isinstance(params["text"], str)):
            raise TypeError("a code and its text are strings")
        return FixedMessage(code, params["text"], **params["params"])
    said = message(code, **{name: _read_param(value) for name, value in params.items()})
    str(said)  # A parameter of the wrong type must fail now, and not when it is shown.
    return said


def _read_param(value: object) -> object:
    if isinstance(value, dict):
        return _read_message(value)
    if isinstance(value, list):
        return Series(map(str, value), "or")  # Every list in an event is one of alternatives.
    return value


def _wording_fields(said: Message, text_key: str) -> dict[str, object]:
    """A sentence that has no code is stored under `text_key`, as version 1 stored them all."""
    if said.code == PLAIN_TEXT:
        return {text_key: str(said)}
    return {"message": _message_fields(said)}


def _with_message(stored: Json, text_key: str) -> Json:
    """The opposite of `_wording_fields`, for the fields of an event or an ending."""
    fields = dict(stored)
    if isinstance(fields.get(text_key), str) and "message" not in fields:
        fields["message"] = plain_text(fields.pop(text_key))
    else:
        fields["message"] = _read_message(fields["message"])
    return fields


# Events


def fields_of(event: Event) -> dict[str, object]:
    """One event as JSON holds it, without its empty fields."""
    fields: dict[str, object] = {"kind": event.kind, "by": event.by}
    for name, value in vars(event).items():
        if not value:
            continue
        if name == "message":
            fields.update(_wording_fields(value, "text"))
        elif name == "remarks":
            fields[name] = [_message_fields(remark) for remark in value]
        elif name == "ending":
            fields[name] = _ending_fields(value)
        elif name in ("penalty", "heard"):
            fields[name] = {key: _as_lists(item) for key, item in asdict(value).items()}
        else:
            fields[name] = _as_lists(value)
    return fields


def _ending_fields(ending: Ending) -> dict[str, object]:
    fields: dict[str, object] = {"termination": ending.termination.value, "winner": ending.winner}
    fields.update(_wording_fields(ending.message, "reason"))
    fields["law"] = ending.law
    if ending.board:
        fields["board"] = ending.board
    return fields


def _as_lists(value: object) -> object:
    return [_as_lists(item) for item in value] if isinstance(value, tuple) else value


def event_from(fields: object) -> Event:
    """The event that `fields_of` stored, in this release or an earlier one."""
    event: Event = _adapter(StoredEvent).validate_python(fields)
    return event


def _with_messages(stored: object) -> object:
    """A stored event with its messages read. Pydantic checks the other fields."""
    if not isinstance(stored, dict):
        return stored
    try:
        fields = _with_message(stored, "text")
        if "remarks" in fields:
            fields["remarks"] = [_read_message(remark) for remark in fields["remarks"]]
        if fields.get("ending"):
            fields["ending"] = _with_message(fields["ending"], "reason")
    except (LookupError, TypeError, ValueError, OverflowError, RecursionError):
        raise ValueError("its message is missing, unknown or malformed") from None
    return fields


class _EventFormat:
    """Tells pydantic how an event is stored, without importing it until it is needed."""

    def __get_pydantic_core_schema__(
        self, source: object, handler: "GetCoreSchemaHandler"
    ) -> "CoreSchema":
        from pydantic_core import core_schema

        return core_schema.no_info_before_validator_function(
            _with_messages,
            handler(source),
            serialization=core_schema.plain_serializer_function_ser_schema(fields_of),
        )


StoredEvent = Annotated[Event, _EventFormat()]


# Whole records


@dataclass(frozen=True)
class GameRecord:
    """One game as it is stored."""

    # A field that we do not know would otherwise be dropped in silence.
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    variant: str
    fen: str
    rules: Rules
    events: tuple[StoredEvent, ...]
    earlier: tuple[str, ...] = ()  # the moves from `fen` to the first event, in UCI


@cache
def _adapter(kind: Hashable) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter  # It is slow to import, and most programs store nothing.

    return TypeAdapter(cast(type, kind))


def dump(name: str, record: object) -> str:
    """The JSON of `record` under its `name`, beside the format's version."""
    fields = _adapter(cast(Hashable, type(record))).dump_python(record, mode="json")
    return json.dumps({"version": VERSIONS[name], name: fields})


def load(
    name: str, kind: type[Stored], text: str | bytes, upgrade: Callable[[Any], None] | None = None
) -> Stored:
    """Read any version so far. `upgrade` turns an earlier one's unchecked fields into today's."""
    from pydantic import ValidationError

    stored = _parse_json(text)
    version = _check_version(name, stored)
    if upgrade and version != VERSIONS[name]:
        try:
            upgrade(stored[name])
        except (AttributeError, LookupError, TypeError, ValueError):
            reason = Message(
                "record_unlike_its_version",
                "it is not as version {version} stored it",
                version=version,
            )
            raise InvalidRecordError(name, reason) from None
    try:
        record: Stored = _adapter(cast(Hashable, kind)).validate_python(stored[name])
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, (name, *fault["loc"])))
        cause = fault["ctx"]["error"] if fault["type"] == "value_error" else fault["msg"]
        raise InvalidRecordError(place, damage(cause)) from None
    return record


def damage(cause: object) -> Message:
    """The reason for refusing a record, from the error that one of its fields raised."""
    return Message("record_damaged", "{cause}", cause=str(cause))


def _parse_json(text: str | bytes) -> Json:
    if len(text) > MAX_LENGTH:
        reason = Message(
            "record_too_long", "it is longer than {limit:,} characters", limit=MAX_LENGTH
        )
        raise InvalidRecordError("the start", reason)
    try:
        stored = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        reason = Message("record_not_json", "it is not JSON ({cause})", cause=error.msg)
        raise InvalidRecordError(f"line {error.lineno}, column {error.colno}", reason) from None
    except (ValueError, RecursionError):
        reason = Message("record_foreign_json", "it is not JSON that we wrote")
        raise InvalidRecordError("the start", reason) from None
    return stored if isinstance(stored, dict) else {}


def _check_version(name: str, stored: Json) -> int:
    latest = VERSIONS[name]
    version = stored.get("version")
    is_known = version in range(1, latest + 1)
    if version is None or (is_known and name not in stored):
        reason = Message("record_of_other_kind", "it is not a {kind} stored by Regence", kind=name)
        raise InvalidRecordError("the start", reason)
    if not is_known:
        reason = Message(
            "record_too_new",
            "this release reads up to version {version}; a later one may have written it",
            version=latest,
        )
        raise InvalidRecordError("version", reason)
    return int(version)
