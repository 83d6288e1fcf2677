"""Decides whether two spellings may be one player's: "Carlsen,M" and "Magnus Carlsen"."""

import re
import unicodedata
from functools import lru_cache

# A surname, and the given names or initials in their order.
Reading = tuple[str, tuple[str, ...]]

_LETTERS = str.maketrans(
    {"ø": "o", "đ": "d", "ð": "d", "ł": "l", "æ": "ae", "œ": "oe", "þ": "th", "ı": "i"}
    | dict.fromkeys("'’`´ъь", "")
    | dict(zip("абвгдезиклмнопрстуфыэі", "abvgdeziklmnoprstufyei", strict=True))
    | {"ж": "zh", "х": "kh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "shch", "ю": "yu", "я": "ya"}
)
# English, German and French write the sounds of Russian differently: Yusupov and Jussupow.
_SOUNDS = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        ("tsch|tch", "ch"), ("sch", "sh"), ("kh", "ch"), ("x", "ks"), ("ph", "f"), ("ck", "k"),
        ("c(?=[aou]|t)", "k"), ("w|ff$", "v"), ("[jy]", "i"), ("ou", "u"), ("(?<=[aou])e", ""),
        ("tz", "ts"), ("lie", "le"), ("ine$", "in"), ("nder$", "ndr"), (r"(.)\1+", r"\1"),
    )
]  # fmt: skip
_TITLES = {"gm", "im", "fm", "wgm", "wim", "wfm", "dr", "mr", "mrs", "sir", "jr", "sr", "prof"}
_MOST_WORDS = 8


def plain(text: str) -> str:
    """In lower case, with no accents or apostrophes."""
    if not text.isascii():
        parts = unicodedata.normalize("NFKD", text)
        text = "".join(part for part in parts if not unicodedata.combining(part))
    return text.casefold().translate(_LETTERS)


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", plain(text))


@lru_cache(maxsize=1 << 14)
def sound_of(word: str) -> str:
    for pattern, sound in _SOUNDS:
        word = pattern.sub(sound, word)
    return word


@lru_cache(maxsize=1 << 14)
def readings_of(name: str) -> tuple[Reading, ...]:
    """Without a comma, the surname may come first or last, and may be several words."""
    if _is_handle(name):
        return ((name.strip().casefold(), ()),)
    surname, comma, given = re.sub(r"\([^()]*\)", " ", name[:200]).partition(",")
    first, rest = _sounds(surname), _sounds(given)
    if comma and first:
        # O'Kelly de Galway goes by the first part alone.
        shortened = [(first[0], rest)] if len(first) > 1 and len(first[0]) > 4 else []
        return (("".join(first), rest), *shortened)
    words = (first + rest)[:_MOST_WORDS]
    splits = [(words[:at], words[at:]) for at in range(1, len(words) + 1)]
    splits += [(others, family) for family, others in splits[:-1]]
    readings = (
        ("".join(family), others)
        for family, others in splits
        if len(words) == 1 or min(map(len, family)) > 1
    )
    return tuple(dict.fromkeys(readings)) or ((name.strip().casefold(), ()),)


def may_be_the_same(name: str, other: str) -> bool:
    if " " not in name.strip() and " " not in other.strip() and not {",", "."} & {*name, *other}:
        # Two single words may be two accounts on a server, where a letter is all the difference.
        return plain(name).strip() == plain(other).strip()
    return any(
        surname == theirs and _agree(given, their_given)
        for surname, given in readings_of(name)
        for theirs, their_given in readings_of(other)
    )


def _agree(given: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Each is the start of the other, as far as both go."""
    if given and other and "".join(given) == "".join(other):
        return True
    return all(
        one.startswith(two) or two.startswith(one) for one, two in zip(given, other, strict=False)
    )


def _is_handle(name: str) -> bool:
    return bool(re.fullmatch(r"\s*[\w-]*[\d_][\w-]*\s*", name[:100]))


def _sounds(text: str) -> tuple[str, ...]:
    # "Fischer, RJ" has two initials.
    spaced = re.sub(r"(?<![^\s,.])([A-Z])([A-Z])(?![^\s.])", _initials, text)
    words = words_of(spaced)
    return tuple(map(sound_of, [word for word in words if word not in _TITLES] or words))


def _initials(found: re.Match[str]) -> str:
    is_word = found[0].lower() in _TITLES or set(found[0]) & set("AEIOU")
    return found[0] if is_word else f"{found[1]} {found[2]}"
