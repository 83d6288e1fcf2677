"""The BPGN parser, which turns lines of text into bughouse matches."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError, IllegalMoveError
from regence.board.piece import BLACK, Color, Piece
from regence.pgn.bughouse.game import ROSTER, BughouseGame, BughouseMove, play_on_board
from regence.pgn.issues import Issue, Severity
from regence.pgn.parser import limits
from regence.pgn.parser.diagnostics import move_label
from regence.pgn.parser.faults import fault_message
from regence.pgn.parser.lenient_tokens import standard_result
from regence.support.messages import Message

_TOKEN = re.compile(
    r"""\[\s*(?P<name>\w+)\s*["“](?P<value>(?:[^"”\\\n]|\\.|["”](?!\s*\]))*+)["”]\s*\]
      | \{(?P<comment>[^}]*+)(?P<closed>\})?
      | (?:;|^%)(?P<remark>.*)
      | (?P<number>\d{1,9})\s?(?P<seat>[AaBb])\s?\.+
      | (?P<word>[^\s{;\ufeff]+?)(?=[\s{;]|$|(?<=[+\#])\d|\[)""",
    re.VERBOSE | re.ASCII,
)
_CLOCK = re.compile(
    r"""\s*(?:\[%clk\s+)?
        (?:(?:(\d{1,3}):)?(\d{1,4}):(?=\d\d?\b))?
        (-?\d{1,7}\b(?:\.\d{1,3})?)\d*  # Digits after the millisecond are dropped.
        \]?\s*""",
    re.VERBOSE | re.ASCII,
)
_ANNOTATION = re.compile(r"[!?+#]+|\$\d+|e\.p\.")
_ODD_SPACES = str.maketrans("\u00a0\x1a", "  ")
_NO_BOARD = -1  # A written move with this board marks the place of an error.


@dataclass
class _WrittenMove:
    board: int
    color: Color
    number: int
    line: int
    san: str = ""
    clock: float | None = None
    comment: str = ""


class _Refusal(NamedTuple):
    error: ChessError
    line: int


class BpgnParser:
    """Collects each match's tags and written moves, and plays the moves when the match ends."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._count = 0
        self._line = 0
        self._begin_game()

    def _begin_game(self) -> None:
        self._game = BughouseGame()
        self._tags: dict[str, str] = {}
        self._written: list[_WrittenMove] = []
        self._result: str | None = None
        self._variation_depth = 0  # A variation is kept as a comment.
        self._has_failed = False  # An error has cut the moves short.

    def parse(self, lines: Iterable[str]) -> Iterator[BughouseGame]:
        open_comment: list[str] | None = None
        for self._line, line in enumerate(lines, 1):
            line = line.translate(_ODD_SPACES)
            if open_comment is not None:
                if line.startswith("[Event "):
                    self._fail("{", fault_message("comment_not_closed"))
                else:
                    inside, closed, line = line.partition("}")
                    open_comment.append(inside)
                    if not closed:
                        continue
                self._add_comment(" ".join(open_comment))
                open_comment = None
            for token in _TOKEN.finditer(line):
                if self._starts_next_game(token):
                    yield self._finish_game()
                if token["comment"] is not None and not token["closed"]:
                    open_comment = [token["comment"]]
                else:
                    self._read_token(token)
        if open_comment is not None:
            self._fail("{", fault_message("comment_not_closed"))
        if self._tags or self._written or self._game.issues:
            yield self._finish_game()

    def _starts_next_game(self, token: re.Match[str]) -> bool:
        is_over = self._result is not None
        if not token["name"]:
            return is_over and bool(token["seat"])
        repeats_event = token["name"] == "Event" and "Event" in self._tags
        return is_over or repeats_event or bool(self._written)

    def _read_token(self, token: re.Match[str]) -> None:
        if token["name"]:
            self._read_tag(token)
        elif self._variation_depth or (self._written and token[0].startswith("(")):
            word = token["word"] or ""
            self._variation_depth = max(
                0, self._variation_depth + word.count("(") - word.count(")")
            )
            self._add_comment(f"C:{token['comment'] or token[0]}")
        elif seat := token["seat"]:
            board = "ab".index(seat.lower())
            self._written.append(
                _WrittenMove(board, seat.isupper(), int(token["number"]), self._line)
            )
        elif token["word"] is None:
            self._add_comment(token["comment"] or token["remark"] or "")
        else:
            self._read_word(token["word"])

    def _read_tag(self, token: re.Match[str]) -> None:
        if token["name"].startswith("_"):
            reason = Message(
                "tag_name_bad_start", "a tag's name must start with a letter or a digit"
            )
            self._report(token[0], reason, "error")
        else:
            self._tags[token["name"]] = re.sub(r'\\(["\\])', r"\1", token["value"])

    def _read_word(self, word: str) -> None:
        result = "*" if word == "*" else standard_result(word)
        if result:
            self._result = result
        elif self._result is not None or not (self._written or self._tags):
            self._report(
                word, Message("bpgn_text_outside_game", "this text belongs to no game"), "warning"
            )
        elif self._written and not self._written[-1].san:
            self._written[-1].san = word
        elif not _ANNOTATION.fullmatch(word):
            reason = Message(
                "bpgn_move_without_number",
                "a move needs its number and board before it, as in 12A. or 12b.",
            )
            self._fail(word, reason)

    def _add_comment(self, text: str) -> None:
        """A number straight after a move is its clock. BPGN's C: marks any other comment."""
        last = self._written[-1] if self._written else None
        clock = _CLOCK.fullmatch(text)
        if clock and last and last.san and last.clock is None:
            minutes = 60 * int(clock[1] or 0) + int(clock[2] or 0)
            last.clock = round(60 * minutes + float(clock[3]), 3)
            return
        owner = last or self._game
        if len(owner.comment) < limits.MAX_COMMENT:
            words = text.strip().removeprefix("C:").replace("}", ")").split()
            owner.comment = " ".join([owner.comment, *words]).strip()

    def _report(self, token: str, reason: Message, severity: Severity, line: int = 0) -> None:
        issues = self._game.issues
        is_repeat = bool(issues) and issues[-1].cause == reason and issues[-1].line == self._line
        if severity == "error" or (len(issues) < limits.MAX_FAULTS and not is_repeat):
            issues.append(
                Issue(token, reason, severity, self._file, line or self._line, self._count + 1)
            )

    def _fail(self, token: str, reason: Message) -> None:
        """Report the first error in the movetext. No move after it is played."""
        if not self._has_failed:
            self._report(token, reason, "error")
            self._written.append(_WrittenMove(_NO_BOARD, BLACK, 0, self._line, token))
        self._has_failed = True

    def _finish_game(self) -> BughouseGame:
        if self._variation_depth:
            self._fail("(", fault_message("variation_not_closed"))
        game = self._game
        tagged = standard_result(self._tags.get("Result", ""))
        game.headers = ROSTER | self._tags | {"Result": tagged or self._result or "*"}
        if not self._tags and not self._written:
            self._report(
                "", Message("not_bpgn", "there is no game in this file: it is not BPGN"), "error"
            )
        elif tagged and self._result not in (None, "*", tagged):
            reason = fault_message("result_differs_from_tag", result=tagged)
            self._report(self._result or "", reason, "warning")
        elif self._result is None and not self._has_failed:
            reason = Message(
                "bpgn_result_missing", "the moves end with no result, so the file may be cut off"
            )
            self._report("", reason, "warning")
        try:
            self._play_moves(self._starting_boards())
        except ChessError as error:
            self._report(error.text, error.cause, "error")
            game.headers.pop("FEN", None)
        self._count += 1
        self._begin_game()
        return game

    def _starting_boards(self) -> tuple[Board, Board]:
        """Some programs end a FEN with the two clocks, where its move number would be."""
        boards = self._game.boards()
        if not self._game.headers.get("FEN"):
            return boards
        for index, board in enumerate(boards):
            first = next((written for written in self._written if written.board == index), None)
            if first and first.color == board.turn and first.number < board.fullmove_number:
                reason = Message(
                    "bpgn_fen_has_clock",
                    "its move number, {number}, is taken to be a clock",
                    number=board.fullmove_number,
                )
                self._report("FEN", reason, "warning", first.line)
                board.set_fen(f"{board.epd()} 0 {first.number}")
                self._game.headers["FEN"] = " | ".join(start.fen() for start in boards)
        return boards

    def _play_moves(self, boards: tuple[Board, Board]) -> None:
        """Servers sometimes log a drop just before the capture that supplied its piece.

        Such a drop, and any later moves on its board, wait for the other board to catch up.
        """
        waiting: deque[_WrittenMove] = deque()
        refusal: _Refusal | None = None
        for written in self._written:
            if written.board == _NO_BOARD:
                break
            if waiting and waiting[0].board == written.board:
                waiting.append(written)
                continue
            error = self._try_move(boards, written)
            if error is None:
                refusal = self._play_waiting(boards, waiting)
                continue
            refusal = refusal or _Refusal(error, written.line)
            if waiting or not _is_drop_without_piece(boards[written.board], written.san):
                break
            waiting.append(written)
        if refusal:
            self._report(refusal.error.text, refusal.error.cause, "error", refusal.line)

    def _play_waiting(
        self, boards: tuple[Board, Board], waiting: deque[_WrittenMove]
    ) -> _Refusal | None:
        """Play as many waiting moves as can be played, and return why the next one cannot."""
        while waiting:
            if error := self._try_move(boards, waiting[0]):
                return _Refusal(error, waiting[0].line)
            written = waiting.popleft()
            if "@" in written.san:
                reason = Message(
                    "bpgn_drop_reordered", "it is put after the capture that supplies it"
                )
                self._report(written.san, reason, "warning", written.line)
        return None

    def _try_move(self, boards: tuple[Board, Board], written: _WrittenMove) -> ChessError | None:
        """Play a move and add it to the game, or return why it cannot be played."""
        board = boards[written.board]
        if (written.color, written.number) != (board.turn, board.fullmove_number):
            reason = Message(
                "bpgn_move_out_of_order",
                "on board {board}, {move} must come next",
                board="AB"[written.board],
                move=move_label(board),
            )
            return ChessError(written.san, reason)
        try:
            move = board.parse_san(written.san)
            if not move:
                return IllegalMoveError(
                    written.san, Message("bughouse_null_move", "you cannot pass in bughouse")
                )
            play_on_board(boards, written.board, move)
        except ChessError as error:
            return error
        self._game.moves.append(BughouseMove(written.board, move, written.clock, written.comment))
        return None


def _is_drop_without_piece(board: Board, san: str) -> bool:
    letter, is_drop, _ = san.partition("@")
    in_pocket = {Piece(piece_type, BLACK).symbol() for piece_type in board.pockets[board.turn]}
    return bool(is_drop) and (letter.lower() or "p") not in in_pocket
