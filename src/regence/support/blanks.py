"""Detects text that looks empty although it has characters in it."""

import unicodedata

# These are drawn as spaces: the Hangul fillers, empty braille and the null notehead.
_DRAWN_BLANK = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


def looks_blank(text: str) -> bool:
    """Whether `text` holds only spaces, control characters, invisible ones and lone accents."""
    return all(char in _DRAWN_BLANK or unicodedata.category(char)[0] in "CMZ" for char in text)
