"""`Parser`: reads the games of one block of text."""

from typing import Self

import cython
from cython.cimports.regence.board.board import Board
from cython.cimports.regence.board.core.game_over import is_checkmate, variant_verdict
from cython.cimports.regence.board.core.types import ROOK, PositionRef
from cython.cimports.regence.board.placement import START
from cython.cimports.regence.pgn.parser.lexer import (
    count_line_ends,
    is_digit,
    skip_filler,
    skip_spaces,
    starts_tag,
)
from cython.cimports.regence.pgn.parser.movetext import read_movetext
from cython.cimports.regence.pgn.parser.movetext_builder import Scribe, position_in
from cython.cimports.regence.pgn.parser.tags import read_tags

from regence.board.errors import ChessError
from regence.board.text.piece_letters import ENGLISH, LANGUAGES
from regence.pgn import start_position
from regence.pgn.game import Game
from regence.pgn.issues import KINDS
from regence.pgn.parser import between_games, unnumbered
from regence.pgn.parser.diagnostics import Explainer
from regence.pgn.parser.lenient_tags import ROSTER
from regence.pgn.parser.limits import MAX_GAME
from regence.pgn.parser.strict_mode import breaches

_ROSTER = cython.declare(dict, ROSTER)


class Parser:
    """An iterator. `before` counts the games that come before the block, if that is known."""

    def __cinit__(self, block: object, options: object, before: int | None) -> None:
        self.scribe = Scribe(block.text, options.strict)
        if self.scribe.size > 4 * MAX_GAME:
            raise ValueError("the block is too long for a tape")
        self.block, self.options, self.before = block, options, before
        self.explainer = Explainer(block.text, block.file, block.line, options.strict)
        self.selects = options.selects
        self.line = block.line
        self.outside, self.strays = [], []
        self.count = self.settled = self.ended = 0

    def __init__(self, block: object, options: object, before: int | None) -> None:
        """`__cinit__` does the work."""

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Game:
        scribe: Scribe = self.scribe
        while self.at < scribe.size:
            if (game := self._read_game()) is not None:
                return game
        self.strays += self.explainer.issues(self.outside, None)
        self.outside = []
        raise StopIteration

    def _read_game(self) -> Game | None:
        """None if there is none, or it is not chosen."""
        scribe: Scribe = self.scribe
        previous: cython.Py_ssize_t = self.at
        start: cython.Py_ssize_t = skip_spaces(scribe.chars, previous)
        if not starts_tag(scribe.chars, start):
            start = between_games.next_game(scribe.text, start, self.outside)
        if start >= scribe.size:
            self.at = scribe.size
            return None
        self.line += count_line_ends(scribe.chars, self.line_at, start)
        self.line_at = start

        scribe.faults, scribe.odd_result = [], None
        scribe.start, scribe.chess960, scribe.is_set_up = START, False, False
        scribe.begin(start, ENGLISH)
        written: dict[str, str] = {}
        tagged: cython.bint = scribe.chars[start] == ord("[")
        origin: cython.Py_ssize_t = read_tags(scribe, start, written) if tagged else start
        self.stop = scribe.size
        if not tagged and not is_digit(scribe.chars[start]):
            self.stop = unnumbered.next_game_in(scribe.text, start, self.options.language)
        tags: dict[str, str] = _ROSTER.copy()
        tags.update(written)
        chosen: cython.bint = not self.selects or self.options.may_choose(
            tags, self.block.offset + start
        )
        unsettled: cython.bint = tags["Result"] == "*"

        playable: cython.bint = chosen and self._set_up(tags, start, origin)
        end: cython.Py_ssize_t
        if playable:
            end = self._read_moves(origin)
        else:
            scribe.begin(origin, ENGLISH)
            scribe.give_up(origin if chosen else -1)
            end = read_movetext(scribe, False, self.stop)
        if not tagged and scribe.result is None:
            end = max(end, start + 1)
            if starts_tag(scribe.chars, skip_filler(scribe.chars, end, scribe.size)):
                # A heading, such as "1. e4 c5", above a game's tags.
                between_games.left_out(scribe.text, start, end, self.outside)
                self.at = end
                return None
        self.count += 1
        self.settled = previous
        self._settle_result(tags, end, tagged)
        self.at = self._read_postscript(end)
        self.ended = self.at if scribe.result is not None else 0
        if scribe.strict:
            scribe.faults += breaches(scribe.text, start, end, written)
        if not chosen or (self.selects and unsettled and not self.options.chooses(tags)):
            self._report(None)
            if scribe.faults and self.options.warns_of_date and self.options.warns_of_date(tags):
                bad_dates = [fault for fault in scribe.faults if fault[0] == "bad date"]
                self.strays += self.explainer.issues(bad_dates, (self.before or 0) + self.count)
            return None

        game = Game.__new__(Game)
        game.headers, game.line, game._record = tags, self.line, scribe.record(self.at)
        game._issues, game._playable = None, playable
        game.complete = True
        if scribe.faults or self.outside:
            self._report(game)
        return game

    def _set_up(
        self, tags: dict[str, str], start: cython.Py_ssize_t, end: cython.Py_ssize_t
    ) -> cython.bint:
        """Whether the game's starting position can be played."""
        scribe: Scribe = self.scribe
        if "WhiteA" in tags:
            scribe.note("bad start", start, start, start_position.TWO_BOARDS)
            return False
        if "FEN" not in tags and "Variant" not in tags:
            return True
        try:
            board: Board = start_position.board_of(tags)
        except ChessError as error:
            found = scribe.text.find(error.text.encode(), start, end)
            where = (found, found + len(error.text)) if found >= 0 else (start, start)
            scribe.note("bad start", where[0], where[1], f"{error._kind}: {error.reason}")
            return False
        start_position.complete(tags, board)
        scribe.start, scribe.chess960 = board.pos[0], board.is_chess960
        scribe.is_set_up = "FEN" in tags
        return True

    def _read_moves(self, origin: cython.Py_ssize_t) -> cython.Py_ssize_t:
        scribe: Scribe = self.scribe
        noted: cython.Py_ssize_t = len(scribe.faults)
        language = self.options.language
        scribe.begin(origin, language or ENGLISH)
        end: cython.Py_ssize_t = read_movetext(scribe, False, self.stop)
        if (scribe.misread or scribe.foreign) and not language and not scribe.strict:
            of_the_tags = scribe.faults[:noted]
            language, rivals = self._best_language(origin)
            scribe.faults = of_the_tags
            scribe.begin(origin, language)
            end = read_movetext(scribe, False, self.stop)
            if rivals:
                names = " and ".join([language, *rivals])
                scribe.note("languages", skip_spaces(scribe.chars, origin), end, names)
        return end

    def _best_language(self, origin: cython.Py_ssize_t) -> tuple[str, list[str]]:
        """The one that reads the most moves, and any that read as many in another way."""
        scribe: Scribe = self.scribe
        most: cython.Py_ssize_t = scribe.accepted
        # With English letters only, a misprint must not pass for French, where R is the king.
        needs_evidence: cython.bint = scribe.start.types[ROOK] != 0
        readings = {scribe.reading(): ENGLISH}
        for language in LANGUAGES:
            if language == ENGLISH:
                continue
            scribe.faults = []
            scribe.begin(origin, language)
            read_movetext(scribe, True, self.stop)
            if scribe.accepted < most or (needs_evidence and not scribe.foreign):
                continue
            if scribe.accepted > most:
                most, readings = scribe.accepted, {}
            readings.setdefault(scribe.reading(), language)
        best, *rivals = readings.values()
        # Hardly anyone writes P for a pawn, but every Dutch player does for a knight.
        return ("Dutch", [best]) if best == ENGLISH and rivals == ["Dutch"] else (best, rivals)

    def _settle_result(
        self, tags: dict[str, str], end: cython.Py_ssize_t, tagged: cython.bint
    ) -> cython.int:
        scribe: Scribe = self.scribe
        pos: PositionRef = position_in(scribe.branches)
        mate = None
        if is_checkmate(pos) and not variant_verdict(pos):
            mate = "0-1" if pos.turn else "1-0"
        marker, stated = scribe.result, tags["Result"]
        if marker is None:
            last: cython.bint = skip_filler(scribe.chars, end, scribe.size) == scribe.size
            if last and self.block.is_cut(tagged and not mate, self.count, not self.unmarked):
                scribe.faults.append(("cut off", end, end, None))
            elif not (scribe.faults and scribe.faults[-1][0] == "open comment"):
                scribe.note("no result" if stated != "*" else "bare moves", end, end, None)
        elif marker != stated:
            token: cython.Py_ssize_t = max(scribe.origin, end - len(marker))
            if stated == "*" or marker == mate:
                tags["Result"] = marker
            scribe.note("two results" if stated != "*" else "late result", token, end, stated)
        if mate and tags["Result"] not in (mate, "*"):
            scribe.note("mate", end, end, mate)
        self.unmarked = marker is None
        return 0

    def _read_postscript(self, end: cython.Py_ssize_t) -> cython.Py_ssize_t:
        scribe: Scribe = self.scribe
        then: cython.Py_ssize_t = skip_spaces(scribe.chars, end)
        if then == scribe.size or scribe.chars[then] == ord("[") or scribe.result is None:
            return end
        move = position_in(scribe.branches).fullmove_number + scribe.offset
        for kind, start, stop, _ in between_games.after_result(scribe.text, end, move):
            scribe.comment(start, stop)
            scribe.note(kind, start, stop, None)
            end = stop + (scribe.chars[start - 1] == ord("{"))
        return end

    def _report(self, game: object) -> cython.int:
        """Warnings about the text before a game go with it. Errors there are not its fault."""
        issues = self.explainer.issues(self.outside, None)
        self.outside = []
        self.strays += [issue for issue in issues if game is None or issue.severity == "error"]
        if game is None:
            return 0
        number = None if self.before is None else self.before + self.count
        own = self.explainer.issues(self.scribe.faults, number)
        game._issues = [issue for issue in issues if issue.severity != "error"] + own
        if self.scribe.strict:
            game.complete = not game.errors
        else:
            game.complete = "damage" not in [KINDS[fault[0]].weight for fault in self.scribe.faults]
        return 0
