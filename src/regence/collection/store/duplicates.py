"""Decides whether two games with the same moves are one game. When in doubt, they are two.

Collections store the fingerprints, so the way in which they are made must never change.
"""

import hashlib
import re
import zlib
from collections.abc import Mapping

from regence.collection.player_names import fold_text, may_be_same_player, parse_name
from regence.support.text import encode

_OCCASION_TAGS = ("Event", "Site", "Date", "Round", "Result", "Board", "UTCDate", "UTCTime", "Link")
_PLAYER_TAGS = ("White", "Black")
# Tags that databases add or reword, and that say nothing of which game it is.
_EDITORIAL_TAG = re.compile(
    r"ECO|NIC|Opening|(Sub)?Variation|Annotator|Source\w*|PlyCount|Event\w+|SetUp|FEN|Variant"
    r"|Termination|(White|Black)(Title|FideId|Team\w*|Country|Type)|ImportDate"
)
_PLACEHOLDER_NAME = re.compile(
    r"[\W_]*(n\W*n|unknown|anonymous|white|black|player ?[12ab]?)?[\W_]*"
)


def fingerprint(tags: Mapping[str, str], start: str | None, moves: bytes) -> bytes:
    """Copies of a game share a fingerprint. A few other games do too: see `are_same_game`."""
    players = [_surname(tags[side]) for side in _PLAYER_TAGS]
    occasion = [_normalize(tags.get(name, "")) for name in _OCCASION_TAGS]
    return _digest(encode("\0".join([*players, *occasion, start or ""])), moves)


def identifying_text(tags: Mapping[str, str]) -> str:
    """Return all the text that `fingerprint` depends on."""
    return "\n".join(tags.get(name, "") for name in (*_PLAYER_TAGS, *_OCCASION_TAGS))


def add_location(fingerprint: bytes, location: str | None) -> bytes:
    """Two games that name no player are the same only if they are at one line of one file."""
    return fingerprint if location is None else _digest(fingerprint, encode(location))


def exact_fingerprint(shared: bytes, tags: str, notes: bytes | None) -> bytes:
    """The fingerprint of a game whose `shared` one is taken. `tags` and `notes` are as stored."""
    return _digest(shared, encode(tags), zlib.decompress(notes) if notes else b"")


def is_anonymous(tags: Mapping[str, str]) -> bool:
    return all(_PLACEHOLDER_NAME.fullmatch(fold_text(tags[side][:100])) for side in _PLAYER_TAGS)


def _digest(*parts: bytes) -> bytes:
    return hashlib.blake2b(b"\0".join(parts), digest_size=16).digest()


def are_same_game(tags: Mapping[str, str], other: Mapping[str, str]) -> bool:
    """Games with one fingerprint are the same unless a tag that both have tells them apart."""
    for name in tags.keys() & other.keys():
        if tags[name] == other[name] or _EDITORIAL_TAG.fullmatch(name):
            continue
        if name in _PLAYER_TAGS:
            if not may_be_same_player(tags[name], other[name]):
                return False
        else:
            value, other_value = _normalize(tags[name]), _normalize(other[name])
            if value and other_value and value != other_value:
                return False
    return True


def merge_tags(tags: Mapping[str, str], other: Mapping[str, str]) -> dict[str, str]:
    """Return `tags`, with the values that only `other` knows filled in."""
    merged = dict(tags)
    for name, value in other.items():
        if not _normalize(tags.get(name, "")) and _normalize(value):
            merged[name] = value
    return merged


def _surname(name: str) -> str:
    """The surname is the last word, unless that is an initial or the name has a comma."""
    words = name.split()
    if "," in name or len(words) < 2 or len(words[-1].strip(".")) < 2:
        return parse_name(name)[0][0]
    return parse_name(words[-1])[0][0]


def _normalize(text: str) -> str:
    """Return a tag's value for comparing: empty if it is unknown. A link keeps its case."""
    return text.strip() if "://" in text else fold_text(text).strip("?.- ").lstrip("0")
