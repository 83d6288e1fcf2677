"""Parses the values that a user gives to a filter: dates, results, ECO codes and material."""

import re

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.collection import tag_values
from regence.collection.replay import material_key
from regence.pgn.dates import DateError, standard_date
from regence.pgn.parser.lenient_tokens import standard_result
from regence.pgn.start_position import board_from_tags
from regence.support.messages import Message

_ECO_RANGE = re.compile(r"([A-E])([0-9]{0,2})(?:[-–]([A-E]?)([0-9]{0,2}))?")
_MATERIAL = re.compile(r"K?([QRBNP]{0,30}) ?(?:VS?|-) ?K?([QRBNP]{0,30})")
_BITS_PER_COUNT = 6  # This must agree with `material_counts` in replay.pxd.


def as_board(position: Board | str) -> Board:
    """Read a FEN as leniently as a PGN's FEN tag is read."""
    if isinstance(position, Board):
        return position
    if not position.strip():
        return Board(position)  # This raises, where an empty tag would mean the usual start.
    return board_from_tags({"FEN": position})


def parse_date(text: str) -> int:
    """Return YYYYMMDD, with zeros for a missing month or day."""
    try:
        number = tag_values.date_number(standard_date(text))
    except DateError as error:
        reason = Message(
            "filter_bad_date", "{problem}; write 1972, 1972.07 or 1972.07.11", problem=error.cause
        )
        raise ChessError(text, reason) from None
    if number is None:
        raise ChessError(text, Message("filter_date_without_year", "a date needs its year"))
    return number


def parse_result(text: str) -> str:
    """Return the result as PGN writes it."""
    result = text if text == "*" else standard_result(text)
    if not result:
        raise ChessError(text, Message("filter_bad_result", "a result is 1-0, 0-1, 1/2-1/2 or *"))
    return result


def parse_eco_ranges(text: str) -> list[tuple[str, str]]:
    """Return the first and the last code of each range: "B9" gives B90 and B99."""
    reason = Message("filter_bad_eco", "write ECO codes as B90, B9, B20-B99 or C42,C43")
    ranges = []
    for part in text.upper().replace(" ", "").split(","):
        match = _ECO_RANGE.fullmatch(part)
        if not match:
            raise ChessError(text, reason)
        first_letter, first_digits, last_letter, last_digits = match.groups()
        if last_digits is None:
            last_digits = first_digits
        first = first_letter + first_digits.ljust(2, "0")
        last = (last_letter or first_letter) + last_digits.ljust(2, "9")
        if first > last:
            raise ChessError(text, reason)
        ranges.append((first, last))
    return ranges


def parse_material(text: str) -> int:
    """Return the key under which a collection indexes material such as "KRPvKR"."""
    match = _MATERIAL.fullmatch(text.upper().strip())
    if not match:
        reason = Message(
            "filter_bad_material", "write White's pieces, v, and Black's pieces, as in KRPvKR"
        )
        raise ChessError(text, reason)
    white, black = match.groups()
    counts = [pieces.count(letter) for pieces in (black, white) for letter in "PNBRQ"]
    return material_key(sum(count << _BITS_PER_COUNT * index for index, count in enumerate(counts)))
