"""Decides whether two spellings, such as "Carlsen,M" and "Magnus Carlsen", may be one player.

Collections store these keys and fingerprints made from them, so they must never change.
"""

import re
import unicodedata
from functools import lru_cache

# The phonetic keys of a surname, and of the given names or initials in their order.
ParsedName = tuple[str, tuple[str, ...]]

_TRANSLITERATION = str.maketrans(
    {"ø": "o", "đ": "d", "ð": "d", "ł": "l", "æ": "ae", "œ": "oe", "þ": "th", "ı": "i"}
    | dict.fromkeys("'’`´ъь", "")
    | dict(zip("абвгдезиклмнопрстуфыэі", "abvgdeziklmnoprstufyei", strict=True))
    | {"ж": "zh", "х": "kh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "shch", "ю": "yu", "я": "ya"}
)
# English, German and French write the sounds of Russian differently: Yusupov and Jussupow.
_PHONETIC_RULES = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        ("tsch|tch", "ch"), ("sch", "sh"), ("kh", "ch"), ("x", "ks"), ("ph", "f"), ("ck", "k"),
        ("c(?=[aou]|t)", "k"), ("w|ff$", "v"), ("[jy]", "i"), ("ou", "u"), ("(?<=[aou])e", ""),
        ("tz", "ts"), ("lie", "le"), ("ine$", "in"), ("nder$", "ndr"), (r"(.)\1+", r"\1"),
    )
]  # fmt: skip
_TITLES = {"gm", "im", "fm", "wgm", "wim", "wfm", "dr", "mr", "mrs", "sir", "jr", "sr", "prof"}
_MAX_WORDS = 8


def fold_text(text: str) -> str:
    """Return `text` in lower case, with Latin letters for Cyrillic and no accent or apostrophe."""
    if not text.isascii():
        parts = unicodedata.normalize("NFKD", text)
        text = "".join(part for part in parts if not unicodedata.combining(part))
    return text.casefold().translate(_TRANSLITERATION)


def split_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold_text(text))


@lru_cache(maxsize=1 << 14)
def phonetic_key(word: str) -> str:
    """Return a key that is equal for the usual spellings of a word from `split_words`."""
    for pattern, sound in _PHONETIC_RULES:
        word = pattern.sub(sound, word)
    return word


@lru_cache(maxsize=1 << 14)
def parse_name(name: str) -> tuple[ParsedName, ...]:
    """Return each way in which a name can be split into a surname and given names."""
    unsplit: ParsedName = (name.strip().casefold(), ())
    if _is_username(name):
        return (unsplit,)
    before, comma, after = re.sub(r"\([^()]*\)", " ", name[:200]).partition(",")
    surname, given = _phonetic_keys(before), _phonetic_keys(after)
    if comma and surname:
        whole = ("".join(surname), given)
        if len(surname) > 1 and len(surname[0]) > 4:
            return whole, (surname[0], given)  # O'Kelly de Galway also goes by O'Kelly alone.
        return (whole,)
    # Without a comma, the surname may come first or last, and may be several words.
    words = (surname + given)[:_MAX_WORDS]
    splits = [(words[:cut], words[cut:]) for cut in range(1, len(words) + 1)]
    splits += [(last, first) for first, last in splits[:-1]]
    parsed = (
        ("".join(family), others)
        for family, others in splits
        if len(words) == 1 or min(map(len, family)) > 1  # An initial is not part of a surname.
    )
    return tuple(dict.fromkeys(parsed)) or (unsplit,)


def may_be_same_player(name: str, other: str) -> bool:
    if _is_single_word(name) and _is_single_word(other):
        # These may be two accounts on a server, where one letter makes all the difference.
        return fold_text(name).strip() == fold_text(other).strip()
    return any(
        surname == other_surname and _given_names_agree(given, other_given)
        for surname, given in parse_name(name)
        for other_surname, other_given in parse_name(other)
    )


def _is_single_word(name: str) -> bool:
    return " " not in name.strip() and "," not in name and "." not in name


def _given_names_agree(given: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """In each pair of names one must start the other, so an initial agrees with a whole name."""
    if given and other and "".join(given) == "".join(other):
        return True
    return all(
        one.startswith(two) or two.startswith(one) for one, two in zip(given, other, strict=False)
    )


def _is_username(name: str) -> bool:
    return bool(re.fullmatch(r"\s*[\w-]*[\d_][\w-]*\s*", name[:100]))


def _phonetic_keys(text: str) -> tuple[str, ...]:
    # "Fischer, RJ" has two initials.
    spaced = re.sub(r"(?<![^\s,.])([A-Z])([A-Z])(?![^\s.])", _separate_initials, text)
    words = split_words(spaced)
    return tuple(map(phonetic_key, [word for word in words if word not in _TITLES] or words))


def _separate_initials(match: re.Match[str]) -> str:
    is_word = match[0].lower() in _TITLES or set(match[0]) & set("AEIOU")
    return match[0] if is_word else f"{match[1]} {match[2]}"
