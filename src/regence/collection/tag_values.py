"""The names and numbers in a game's tags."""

from collections.abc import Mapping

from regence.board.piece import BLACK, WHITE, Color, side_name
from regence.pgn.dates import possible_dates
from regence.pgn.game import Game
from regence.support.blanks import looks_blank

WHITE_SCORES = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


def name_of(game: Game, side: Color) -> str:
    name = game.headers[side_name(side)]
    return name if _is_known(name) else side_name(side)


def title_of(game: Game) -> str:
    tags = game.headers
    has_players = any(_is_known(tags[side]) for side in ("White", "Black"))
    players = " – ".join(name_of(game, side) for side in (WHITE, BLACK))
    parts = (players * has_players, tags["Event"], tags["Date"][:4])
    return ", ".join(part for part in parts if _is_known(part))[:200] or "Untitled"


def _is_known(text: str) -> bool:
    return not looks_blank(text.replace("?", ""))


def rating(tags: Mapping[str, str], side: str) -> int | None:
    """`side` is White or Black."""
    text = tags.get(f"{side}Elo") or tags.get(f"{side}Rating") or tags.get(f"{side}USCF") or ""
    digits = text.strip().rstrip("?")  # a provisional rating
    return (int(digits) or None) if len(digits) < 5 and digits.isdecimal() else None


def date(tags: Mapping[str, str]) -> int | None:
    """As YYYYMMDD, with zeros for a month or day that is unknown or in doubt."""
    readings = dates(tags)
    if len(readings) > 1:
        return readings[0] - readings[0] % 10_000
    return readings[0] if readings else None


def dates(tags: Mapping[str, str]) -> list[int]:
    """Each day on which the game may have been played: 6/4/2021 gives two."""
    if number := date_number(tags.get("Date", "")) or date_number(tags.get("UTCDate", "")):
        return [number]
    for name in ("Date", "UTCDate", "EventDate"):
        text = tags.get(name, "")
        readings = (text,) if date_number(text) else possible_dates(text)
        if numbers := [number for reading in readings if (number := date_number(reading))]:
            return numbers
    return []


def date_number(text: str) -> int | None:
    if len(text) != 10 or text[4] + text[7] != ".." or not text[:4].isdecimal():
        return None
    month = text[5:7] if text[5:7].isdecimal() else "00"
    day = text[8:] if text[8:].isdecimal() and month != "00" else "00"
    return int(text[:4] + month + day)


def latest(number: int) -> int:
    """The last day that a date with unknown parts may be."""
    return number + (9999 if number % 10_000 == 0 else 99 if number % 100 == 0 else 0)
