"""The stored form of the audit log. The field names here are part of the format."""

from dataclasses import dataclass, field
from typing import Any

from regence.support.messages import Message
from regence.tournament.audit.game_events import restore_game_note
from regence.tournament.audit.templates import TEMPLATES, note, parameters_of
from regence.tournament.messages import NameSeries, join_sentences

_MAX_DEPTH = 12  # of lists and messages inside a message


@dataclass(frozen=True)
class StoredMessage:
    """A `Message` without its template. A message among the parameters is a dictionary."""

    code: str
    params: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, message: Message) -> "StoredMessage":
        return cls(message.code, message.json_params())

    def restore(self) -> Message:
        return _restore_message(self.code, self.params)

    @property
    def is_too_deep(self) -> bool:
        """Only a damaged file nests its parameters so deeply."""
        return _is_deeper_than(self.params, _MAX_DEPTH)


@dataclass(frozen=True)
class LogEntry:
    at: float  # Unix time
    by: str  # the official's name; empty on the command line and for automatic steps
    text: str = ""  # Earlier releases stored a sentence in place of `messages`.
    messages: tuple[StoredMessage, ...] = ()

    def __str__(self) -> str:
        return self.text or join_sentences(message.restore() for message in self.messages)


def _restore_message(code: str, stored: dict[str, Any]) -> Message:
    """A code or parameters that we do not know, as an edited file may have, are shown raw."""
    if code in TEMPLATES and parameters_of(code) <= stored.keys():
        if code != "game_event":
            return note(code, **{name: _restore_param(value) for name, value in stored.items()})
        if restored := restore_game_note(stored["event"]):
            return restored
    return Message("unknown_entry", "({code}: {params})", code=code, params=stored)


def _restore_param(value: object) -> object:
    match value:
        case {"code": str(code), "params": dict(params)}:
            return _restore_message(code, params)
        case list(items):
            return NameSeries(map(_restore_param, items))
    return value


def _is_deeper_than(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper_than(item, depth - 1) for item in items)
