"""A game's events in the audit log. They keep the codes of the laws, which also word them."""

from regence.laws import wording
from regence.support.messages import Message, Series
from regence.tournament.audit.templates import note


def note_on_game(code: str | None, params: object, text: str) -> Message:
    """The note for an event or an ending, from its code, its JSON parameters and its words.

    The words are stored only if the laws cannot give them again. That is so for a game from before
    events had codes, and where they quote a message that has no template in the laws.
    """
    restored = restore_game_note({"code": code, "params": params})
    if restored is None or str(restored) != text:
        return note("game_event_in_words", text=text, cause=code)
    return restored


def restore_game_note(event: object) -> Message | None:
    """The note for a stored event, or None if the laws cannot word it."""
    try:
        restored = note("game_event", event=_restore(event))
        str(restored)  # A parameter of the wrong type must fail now, and not when it is shown.
    except (KeyError, TypeError, ValueError, OverflowError):
        return None
    return restored


def _restore(value: object) -> object:
    match value:
        case {"code": code, "params": params}:
            restored = {name: _restore(param) for name, param in dict(params).items()}
            return wording.message(code, **restored)
        case list(items):
            return Series(map(_restore, items), "or")  # An event lists only alternatives.
    return value
