"""`Filter`: which games are wanted, from a file or from a collection."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from regence.board.board import Board
from regence.board.core.arguments import as_int
from regence.board.errors import ChessError
from regence.collection import tag_values
from regence.collection.opening_search import names_meant
from regence.collection.openings import Opening, opening_of
from regence.collection.player_names import may_be_the_same, plain
from regence.collection.replay import first_reaching, material_key
from regence.laws.game_kinds import kind_named
from regence.pgn.dates import possible_dates, standard_date
from regence.pgn.game import Game, main_line
from regence.pgn.parser.lenient_tags import proper_name
from regence.pgn.parser.lenient_tokens import result_meant
from regence.pgn.record import Record
from regence.pgn.start_position import board_of, kind_in
from regence.support.caching import cached_property


@dataclass(frozen=True, kw_only=True)
class Filter:
    """A game must meet all that is given. docs/collections.md says how each is matched."""

    player: str | Sequence[str] = ()
    white: str | None = None
    black: str | None = None
    min_rating: int | None = None
    max_rating: int | None = None
    since: str | None = None
    until: str | None = None
    result: str | None = None
    event: str | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    eco: str | None = None
    opening: str | None = None
    position: Board | str | None = None
    material: str | Sequence[str] = ()
    min_plies: int | None = None
    max_plies: int | None = None
    variant: str | None = None

    def __post_init__(self) -> None:
        """Refuses a bad value now, and not at the first game."""
        if isinstance(self.position, Board):
            object.__setattr__(self, "position", self.position.copy())
        for name in (*self._players, self.white, self.black, self.event, self.opening):
            if name is not None and not name.strip():
                raise ChessError(name, "a name to look for cannot be empty")
        for name in ("min_rating", "max_rating", "min_plies", "max_plies"):
            if (value := getattr(self, name)) is not None:
                object.__setattr__(self, name, as_int(value, 0, 10**8, name.replace("_", " ")))
        if self.variant is not None:
            object.__setattr__(self, "variant", kind_named(self.variant).name)
        _ = self._dates, self._result, self._codes, self._key, self._material_keys
        # So that using it changes nothing, which another thread may be pickling or copying.
        _ = self._seeks, self._ratings, self._plies

    def accepts(self, game: Game) -> bool:
        return self._accepts_tags(game.headers) and self._accepts_moves(game)

    def _accepts_tags(self, tags: Mapping[str, str]) -> bool:
        return (not self._dates or self._accepts_date(tags)) and self._accepts_undated(tags)

    def _accepts_date(self, tags: Mapping[str, str]) -> bool:
        dates = tag_values.dates(tags)
        return bool(dates) and all(map(self._is_in_period, dates))

    def _is_in_period(self, date: int) -> bool:
        return not self._dates or (
            self._dates[0] <= date and tag_values.latest(date) <= self._dates[1]
        )

    def _might_accept_date(self, tags: Mapping[str, str]) -> bool:
        """Whether a game with a badly written date might be wanted, if that could be read."""
        readings = possible_dates(tags.get("Date", ""))
        dates = tag_values.dates(tags) if readings else []
        is_outside = bool(dates) and not any(map(self._is_in_period, dates))
        return not is_outside and self._accepts_undated(tags)

    def _accepts_undated(self, tags: Mapping[str, str]) -> bool:
        """By all its tags but the date."""
        if self._result and tags.get("Result") != self._result:
            return False
        if self.min_rating is not None or self.max_rating is not None:
            for side in ("White", "Black"):
                if (tag_values.rating(tags, side) or -1) not in self._ratings:
                    return False
        white, black = tags.get("White", "?"), tags.get("Black", "?")
        for name in self._players:
            if not (may_be_the_same(name, white) or may_be_the_same(name, black)):
                return False
        return (
            (self.white is None or may_be_the_same(self.white, white))
            and (self.black is None or may_be_the_same(self.black, black))
            and self._accepts_event(tags.get("Event", "?"))
            and self._accepts_other_tags(tags)
        )

    def _accepts_event(self, event: str) -> bool:
        return self.event is None or plain(self.event) in plain(event)

    @property
    def _reads_other_tags(self) -> bool:
        """Those for which a collection has no column."""
        return bool(self.tags or self.variant)

    def _accepts_other_tags(self, tags: Mapping[str, str]) -> bool:
        if self.variant and kind_in(tags) != self.variant:
            return False
        if not self.tags:
            return True
        held = {name.lower(): value.casefold() for name, value in tags.items()}
        return all(
            held.get(proper_name(name).lower()) == str(value).casefold()
            for name, value in self.tags.items()
        )

    def _accepts_moves(self, game: Game) -> bool:
        record = main_line(game)
        return (
            record.plies in self._plies
            and (not self._names_an_opening or self._accepts_opening(opening_of(game)))
            and (not self._seeks or self._reached_in(record) is not None)
        )

    def _accepts_opening(self, opening: Opening | None) -> bool:
        return (
            opening is not None
            and (not self._codes or any(low <= opening.eco <= high for low, high in self._codes))
            and (self.opening is None or opening.name in names_meant(self.opening))
        )

    def _reached_in(self, record: Record) -> int | None:
        """The half-moves to the position, or else to the material; 0 if neither is asked for."""
        plies = [first_reaching(record, key, True) for key in self._material_keys]
        first = min(filter(None, plies), default=None) if plies else (0, 0)
        if first and self._key is not None:
            first = first_reaching(record, self._key, False)
        return first[0] if first else None

    @property
    def _reads_tags(self) -> bool:
        asked = (self.white, self.black, self.min_rating, self.max_rating, self.event)
        return any(value is not None for value in asked) or bool(
            self._players or self._dates or self._result or self._reads_other_tags
        )

    @cached_property
    def _seeks(self) -> bool:
        return self._key is not None or bool(self._material_keys)

    @property
    def _names_an_opening(self) -> bool:
        return self.eco is not None or self.opening is not None

    @cached_property
    def _players(self) -> tuple[str, ...]:
        return _several(self.player)

    @cached_property
    def _ratings(self) -> range:
        return range(
            self.min_rating or 0, 10**9 if self.max_rating is None else self.max_rating + 1
        )

    @cached_property
    def _plies(self) -> range:
        return range(self.min_plies or 0, 10**9 if self.max_plies is None else self.max_plies + 1)

    @cached_property
    def _dates(self) -> tuple[int, int] | None:
        if self.since is None and self.until is None:
            return None
        since = 0 if self.since is None else _date(self.since)
        return since, 10**8 if self.until is None else tag_values.latest(_date(self.until))

    @cached_property
    def _result(self) -> str | None:
        if self.result is None or self.result == "*":
            return self.result
        if result := result_meant(self.result):
            return result
        raise ChessError(self.result, "a result is 1-0, 0-1, 1/2-1/2 or *")

    @cached_property
    def _codes(self) -> list[tuple[str, str]]:
        ranges = []
        for part in [] if self.eco is None else self.eco.upper().replace(" ", "").split(","):
            found = re.fullmatch(r"([A-E])([0-9]{0,2})(?:[-–]([A-E]?)([0-9]{0,2}))?", part)
            low = high = ""
            if found:
                letter, digits, last_letter, last_digits = found.groups()
                last = digits if last_digits is None else last_digits
                low, high = (
                    letter + digits.ljust(2, "0"),
                    (last_letter or letter) + last.ljust(2, "9"),
                )
            if not found or low > high:
                raise ChessError(self.eco or "", "write ECO codes as B90, B9, B20-B99 or C42,C43")
            ranges.append((low, high))
        return ranges

    @cached_property
    def _key(self) -> int | None:
        if self.position is None:
            return None
        return as_board(self.position).position_key()

    @cached_property
    def _material_keys(self) -> list[int]:
        return [material_key(_counts(text)) for text in _several(self.material)]


def as_board(position: Board | str) -> Board:
    if isinstance(position, Board):
        return position
    return board_of({"FEN": position}) if position.strip() else Board(position)


def _several(value: str | Sequence[str] | None) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value or ())


def _date(text: str) -> int:
    try:
        number = tag_values.date_number(standard_date(str(text)))
    except ValueError as error:
        raise ChessError(str(text), f"{error}; write 1972, 1972.07 or 1972.07.11") from None
    if number is None:
        raise ChessError(str(text), "a date needs its year")
    return number


def _counts(material: str) -> int:
    found = re.fullmatch(
        r"K?([QRBNP]{0,30}) ?(?:VS?|-) ?K?([QRBNP]{0,30})", material.upper().strip()
    )
    if not found:
        raise ChessError(material, "write White's men, v, and Black's men, as in KRPvKR")
    white, black = found.groups()
    counts = [men.count(letter) for men in (black, white) for letter in "PNBRQ"]
    return sum(count << 6 * place for place, count in enumerate(counts))
