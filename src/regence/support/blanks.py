"""Tells text that shows nothing from text that can be read."""

import unicodedata

# Letters and symbols that are drawn as a space: Hangul fillers, empty braille and a null note.
_DRAWN_BLANK = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


def looks_blank(text: str) -> bool:
    """Whether it holds only spaces, control characters, invisible ones and lone accents."""
    return all(c in _DRAWN_BLANK or unicodedata.category(c)[0] in "CMZ" for c in text)
