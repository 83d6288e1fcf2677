"""Finds private details in the entries of earlier releases, which stored only a sentence.

The patterns match what those releases wrote, and so never change.
"""

import re

DISMISSAL = " is no longer an arbiter."  # after the name

_EDIT = re.compile(r"(?P<name>.+?): changed (?P<changes>.+)")
_END_OF_A_CHANGE = r"(\.$|\. The |[,;] | and )"


def name_before_edit(sentence: str, name: str) -> str | None:
    """If the sentence tells of an edit that left a player with `name`, their name before it."""
    edit = _EDIT.fullmatch(sentence)
    if edit is None:
        return None
    is_renaming = re.search(f"the name to {re.escape(name)}{_END_OF_A_CHANGE}", edit["changes"])
    return edit["name"] if is_renaming or edit["name"] == name else None


def erase_call(sentence: str, name: str) -> str:
    """Remove what this player told the arbiter, and the answer."""
    return re.sub(rf"({re.escape(name)} called the arbiter): .*", r"\1.", sentence, flags=re.S)
