"""Decides whether two games with the same moves are one game. In doubt, they are two."""

import hashlib
import re
import zlib
from collections.abc import Mapping

from regence.collection.player_names import may_be_the_same, plain, readings_of
from regence.support.text import encode

_OCCASION = ("Event", "Site", "Date", "Round", "Result", "Board", "UTCDate", "UTCTime", "Link")
_PLAYERS = ("White", "Black")
# Tags that databases add or reword, and that say nothing of which game it is.
_EDITORIAL = re.compile(
    r"ECO|NIC|Opening|(Sub)?Variation|Annotator|Source\w*|PlyCount|Event\w+|SetUp|FEN|Variant"
    r"|Termination|(White|Black)(Title|FideId|Team\w*|Country|Type)|ImportDate"
)
_NOBODY = re.compile(r"[\W_]*(n\W*n|unknown|anonymous|white|black|player ?[12ab]?)?[\W_]*")


def fingerprint(tags: Mapping[str, str], start: str | None, moves: bytes) -> bytes:
    """Equal for copies of a game, and for few other pairs: `are_twins` decides."""
    players = [_surname(tags[side]) for side in _PLAYERS]
    occasion = [_value(tags.get(name, "")) for name in _OCCASION]
    return digest(encode("\0".join([*players, *occasion, start or ""])), moves)


def telling_text(tags: Mapping[str, str]) -> str:
    """All the text that `fingerprint` depends on."""
    return "\n".join(tags.get(name, "") for name in (*_PLAYERS, *_OCCASION))


def placed(fingerprint: bytes, place: str | None) -> bytes:
    """Nothing says that two games with no names are one, except being at one place in one file."""
    return fingerprint if place is None else digest(fingerprint, encode(place))


def exact_fingerprint(shared: bytes, tags: str, notes: bytes | None) -> bytes:
    """For a game whose own `shared` fingerprint is taken. `tags` and `notes` are as stored."""
    return digest(shared, encode(tags), zlib.decompress(notes) if notes else b"")


def is_nameless(tags: Mapping[str, str]) -> bool:
    return all(_NOBODY.fullmatch(plain(tags[side][:100])) for side in _PLAYERS)


def digest(*parts: bytes) -> bytes:
    return hashlib.blake2b(b"\0".join(parts), digest_size=16).digest()


def are_twins(tags: Mapping[str, str], other: Mapping[str, str]) -> bool:
    """For games with one fingerprint: no tag that both have may tell them apart."""
    for name in tags.keys() & other.keys():
        if tags[name] == other[name] or _EDITORIAL.fullmatch(name):
            continue
        if name in _PLAYERS:
            if not may_be_the_same(tags[name], other[name]):
                return False
        elif len({_value(tags[name]), _value(other[name])} - {""}) > 1:
            return False
    return True


def merged(tags: Mapping[str, str], other: Mapping[str, str]) -> dict[str, str]:
    """`tags`, with what only its twin knows."""
    news = {name: value for name, value in other.items() if not _value(tags.get(name, ""))}
    return {**tags, **{name: value for name, value in news.items() if _value(value)}}


def _surname(name: str) -> str:
    """The last word, unless that is an initial or a comma says otherwise."""
    readings = readings_of(name)
    words = name.split()
    if "," in name or len(words) < 2 or len(words[-1].strip(".")) < 2:
        return readings[0][0]
    return readings_of(words[-1])[0][0]


def _value(text: str) -> str:
    """A link's case matters."""
    return text.strip() if "://" in text else plain(text).strip("?.- ").lstrip("0")
