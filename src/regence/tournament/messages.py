"""Kinds of parameter for the messages of tournaments, and how several messages are joined."""

from collections.abc import Iterable
from typing import Self

from regence.board.errors import quote
from regence.support.messages import Message, Series

_LONGEST_QUOTE = 200


class Quoted(str):
    """A user's text, which a template shows in quotation marks. A long one is cut short."""

    def __new__(cls, text: str) -> Self:
        return super().__new__(cls, text[:_LONGEST_QUOTE])

    def __format__(self, spec: str) -> str:
        return quote(self)


class NameSeries(Series):
    """It is separated by semicolons if an item has a comma, as "Tal, Mikhail" does."""

    def __str__(self) -> str:
        words = [format(item) for item in self]
        if len(words) < 2:
            return "".join(words)
        separator = "; " if any("," in word for word in words) else ", "
        return f"{separator.join(words[:-1])} {self.conjunction} {words[-1]}"


class Sentence(Message):
    """It adds the capital letter and the full stop that an error's reason does not have."""

    def __str__(self) -> str:
        text = super().__str__()
        ending = "" if text.endswith((".", "?", "!")) else "."
        return f"{text[:1].upper()}{text[1:]}{ending}"


def series(things: Iterable[object], limit: int | None = 8) -> Series:
    """Reads as "a, b and c". Beyond `limit` items, the rest are only counted."""
    items = list(things)
    if limit is not None and len(items) > limit:
        items[limit - 1 :] = [Message("more", "{count} more", count=len(items) - limit + 1)]
    return NameSeries(items)


def join_sentences(messages: Iterable[Message]) -> str:
    return " ".join(map(str, messages))
