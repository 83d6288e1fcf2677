"""`Message`: something to tell a user, kept as a code and its parameters until it is shown."""

from __future__ import annotations

# `import regence` loads this module, so it imports nothing that takes time.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class Message:
    """A code, its parameters, and the English template that words them.

    Programs look at `code` and `params`. Only `str()` makes the sentence, with `str.format`.
    The template is always a literal, so that a user's text is never read as one.
    """

    def __init__(self, code: str, template: str, /, **params: object) -> None:
        self.code = code
        self.template = template
        self.params = params

    def __str__(self) -> str:
        return self.template.format_map(self.params)

    def __repr__(self) -> str:
        return f"<Message {self.code}: {self}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return self.code == other.code and self.params == other.params

    def __hash__(self) -> int:
        return hash(self.code)

    def json_params(self) -> dict[str, object]:
        """The parameters as JSON can hold them."""
        return {name: _as_json(value) for name, value in self.params.items()}


class Series(tuple[object, ...]):
    """A parameter that is a list in JSON, and reads as "a, b and c" in a sentence."""

    conjunction: str

    def __new__(cls, items: Iterable[object], conjunction: str = "and") -> Series:
        series = super().__new__(cls, items)
        series.conjunction = conjunction
        return series

    def __str__(self) -> str:
        words = [str(item) for item in self]
        if len(words) < 2:
            return "".join(words)
        return f"{', '.join(words[:-1])} {self.conjunction} {words[-1]}"


def _as_json(value: object) -> object:
    if isinstance(value, Message):
        return {"code": value.code, "params": value.json_params()}
    if isinstance(value, list | tuple):
        return [_as_json(item) for item in value]
    if value is None or isinstance(value, bool | int | float):
        return value
    return str(value)
