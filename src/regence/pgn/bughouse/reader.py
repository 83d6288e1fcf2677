"""Reads BPGN."""

import os
import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from regence.board.board import Board
from regence.board.errors import ChessError, IllegalMoveError
from regence.board.piece import Piece, side_name
from regence.pgn.bughouse.game import ROSTER, BughouseGame, BughouseMove, play
from regence.pgn.game import Game
from regence.pgn.issues import EncodingNotice, Issue, OnNotice, Severity
from regence.pgn.parser import limits
from regence.pgn.parser.blocks import blocks_in
from regence.pgn.parser.lenient_tokens import result_meant
from regence.pgn.parser.options import Options
from regence.pgn.parser.parser import Parser
from regence.pgn.reader import warn_of
from regence.support.files.streams import Input, Source
from regence.support.text import check_encoding, decode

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
        (-?\d{1,7}\b(?:\.\d{1,3})?)\d*  # to the millisecond
        \]?\s*""",
    re.VERBOSE | re.ASCII,
)
_SIGN = re.compile(rb'\[\s*(White|Black)[AB]\s*["\xe2]|\A\W*1[AB]\s?\.')
_GLANCE = 8192  # bytes
_PLAIN = str.maketrans("\u00a0\x1a", "  ")


@dataclass
class _Written:
    board: int
    white: bool
    number: int
    line: int
    san: str = ""
    clock: float | None = None
    comment: str = ""


def read_bughouse(source: Source, *, encoding: str | None = None) -> Iterator[BughouseGame]:
    """The matches in a path, bytes or a file. One with `errors` holds its moves up to the first."""
    if encoding:
        check_encoding(encoding)
    return matches_in(Input(source, ".bpgn", encoding))


def is_bpgn(source: Source) -> bool:
    """By its first text. A file that is already open is left where it was, if it can peek."""
    if not isinstance(source, str | os.PathLike | bytes):
        source = source.peek(_GLANCE) if hasattr(source, "peek") else b""
    elif not isinstance(source, bytes) and not os.path.isfile(source):
        return os.fspath(source).lower().endswith(".bpgn")  # a pipe can be read only once
    for stream in Input(source, ".bpgn").streams(lambda *_: None):
        start = b""
        for piece in stream:
            if len(start := start + piece) >= _GLANCE:
                break
        return bool(_SIGN.search(start, 0, _GLANCE))
    return False


def read_either(
    source: Source, encoding: str | None = None, on_notice: OnNotice | None = None
) -> Iterator[Game | BughouseGame]:
    """Faults that belong to no game are passed over."""
    if is_bpgn(source):
        return matches_in(Input(source, ".bpgn", encoding), on_notice)
    return _quietly(Input(source, ".pgn", encoding), on_notice)


def _quietly(source: Input, on_notice: OnNotice | None) -> Iterator[Game]:
    for block in blocks_in(source):
        if not isinstance(block, Issue):
            yield from Parser(block, Options(), 0)
        elif on_notice and isinstance(block, EncodingNotice):
            on_notice(block)


def matches_in(source: Input, on_notice: OnNotice | None = None) -> Iterator[BughouseGame]:
    def refuse(name: str, why: str, wanted: bool) -> None:
        warn_of([Issue("", why, "error" if wanted else "warning", name)])

    for stream in source.streams(refuse):
        for match in _Reader(stream.name).games(_lines(stream)):
            for guess in stream.decoder.new_guesses():
                if on_notice:
                    on_notice(EncodingNotice.of(guess, stream.name))
            yield match
        if stream.damage:
            refuse(stream.name, stream.damage, True)


def _lines(pieces: Iterable[bytes]) -> Iterator[str]:
    held: list[bytes] = []
    size = 0
    for piece in pieces:
        held.append(piece)
        size += len(piece)
        if b"\n" in piece or b"\r" in piece[:-1] or size > limits.MAX_GAME:
            *whole, last = b"".join(held).splitlines(keepends=True)
            if size > limits.MAX_GAME:
                whole, last = [*whole, last], b""
            yield from (decode(line).rstrip("\r\n") for line in whole)
            held, size = [last], len(last)
    yield from map(decode, b"".join(held).splitlines())


class _Reader:
    def __init__(self, file: str) -> None:
        self._file, self._count, self._line = file, 0, 0
        self._begin()

    def _begin(self) -> None:
        self._game, self._tags = BughouseGame(), dict[str, str]()
        self._written: list[_Written] = []
        self._result: str | None = None
        self._depth = 0  # in a variation, which is kept as a comment
        self._is_lost = False  # an error has cut its moves short

    def games(self, lines: Iterable[str]) -> Iterator[BughouseGame]:
        comment: list[str] | None = None  # that is still open
        for self._line, line in enumerate(lines, 1):
            line = line.translate(_PLAIN)
            if comment is not None:
                inside, closed, line = line.partition("}")
                if inside.startswith("[Event "):
                    self._fail("{", "this comment is not closed")
                    line, closed = inside + closed + line, "}"
                else:
                    comment.append(inside)
                if not closed:
                    continue
                self._comment(" ".join(comment))
                comment = None
            for token in _TOKEN.finditer(line):
                is_over = self._result is not None
                if (
                    token["name"]
                    and (self._written or is_over or token["name"] == "Event" in self._tags)
                ) or (token["seat"] and is_over):
                    yield self._finish()
                if token["comment"] is not None and not token["closed"]:
                    comment = [token["comment"]]
                else:
                    self._take(token)
        if comment is not None:
            self._fail("{", "this comment is not closed")
        if self._tags or self._written or self._game.issues:
            yield self._finish()

    def _take(self, token: re.Match[str]) -> None:
        last = self._written[-1] if self._written else None
        if (token["name"] or "").startswith("_"):
            self._note(token[0], "a tag's name must start with a letter or a digit", "error")
        elif token["name"]:
            self._tags[token["name"]] = re.sub(r'\\(["\\])', r"\1", token["value"])
        elif self._depth or (last and token[0].startswith("(")):
            word = token["word"] or ""
            self._depth = max(0, self._depth + word.count("(") - word.count(")"))
            self._comment(f"C:{token['comment'] or token[0]}")
        elif token["seat"]:
            board, white = "ab".index(token["seat"].lower()), token["seat"].isupper()
            self._written.append(_Written(board, white, int(token["number"]), self._line))
        elif token["word"] is None:
            self._comment(token["comment"] or token["remark"] or "")
        elif token["word"] == "*" or result_meant(token["word"]):
            self._result = result_meant(token["word"]) or "*"
        elif last and not last.san and self._result is None:
            last.san = token["word"]
        elif self._result is not None or not (last or self._tags):
            self._note(token["word"], "this text belongs to no game", "warning")
        elif not re.fullmatch(r"[!?+#]+|\$\d+|e\.p\.", token["word"]):
            self._fail(
                token["word"], "a move needs its number and board before it, as in 12A. or 12b."
            )

    def _comment(self, text: str) -> None:
        last = self._written[-1] if self._written else None
        if last and last.san and last.clock is None and (clock := _CLOCK.fullmatch(text)):
            minutes = 60 * int(clock[1] or 0) + int(clock[2] or 0)
            last.clock = round(60 * minutes + float(clock[3]), 3)
            return
        holder = last or self._game
        if len(holder.comment) < limits.MAX_COMMENT:
            holder.comment = " ".join(
                [holder.comment, *text.strip().removeprefix("C:").replace("}", ")").split()]
            ).strip()

    def _note(self, token: str, reason: str, severity: Severity, line: int = 0) -> None:
        issues = self._game.issues
        repeated = issues and (issues[-1].reason, issues[-1].line) == (reason, self._line)
        if severity == "error" or (len(issues) < limits.MAX_FAULTS and not repeated):
            issues.append(
                Issue(token, reason, severity, self._file, line or self._line, self._count + 1)
            )

    def _fail(self, token: str, reason: str) -> None:
        if not self._is_lost:
            self._note(token, reason, "error")
            self._written.append(_Written(-1, True, 0, self._line, token))
        self._is_lost = True

    def _finish(self) -> BughouseGame:
        if self._depth:
            self._fail("(", "this variation is not closed")
        game, tagged = self._game, result_meant(self._tags.get("Result", ""))
        game.headers = ROSTER | self._tags | {"Result": tagged or self._result or "*"}
        if not self._tags and not self._written:
            self._note("", "there is no game in this file: it is not BPGN", "error")
        elif tagged and self._result not in (None, "*", tagged):
            self._note(self._result or "", f"the Result tag says {tagged}", "warning")
        elif self._result is None and not self._is_lost:
            self._note("", "the moves end with no result, so the file may be cut off", "warning")
        try:
            self._play()
        except ChessError as error:
            self._note(error.text, error.reason, "error")
            game.headers.pop("FEN", None)
        self._count += 1
        self._begin()
        return game

    def _numbered_boards(self) -> tuple[Board, Board]:
        """Some programs end a FEN with the two clocks, where its move number would be."""
        boards, headers = self._game.boards(), self._game.headers
        for number, board in enumerate(boards if headers.get("FEN") else ()):
            first = next((it for it in self._written if it.board == number), None)
            if first and first.white == board.turn and first.number < board.fullmove_number:
                why = f"its move number, {board.fullmove_number}, is taken to be a clock"
                self._note("FEN", why, "warning", first.line)
                board.set_fen(f"{board.epd()} 0 {first.number}")
                headers["FEN"] = " | ".join(start.fen() for start in boards)
        return boards

    def _play(self) -> None:
        """Servers sometimes log a drop just before the capture that supplied it."""
        boards, waiting = self._numbered_boards(), deque[_Written]()
        refusal: tuple[ChessError, int] | None = None

        def attempt(written: _Written) -> None:
            board, label = boards[written.board], "AB"[written.board]
            if (written.white, written.number) != (board.turn, board.fullmove_number):
                due = f"{side_name(board.turn)}'s move {board.fullmove_number}"
                raise ChessError(written.san, f"on board {label}, {due} must come next")
            if not (move := board.parse_san(written.san)):
                raise IllegalMoveError(written.san, "you cannot pass in bughouse")
            play(boards, written.board, move)
            self._game.moves.append(
                BughouseMove(written.board, move, written.clock, written.comment)
            )

        for written in self._written:
            if written.board < 0:
                break
            if waiting and waiting[0].board == written.board:
                waiting.append(written)
                continue
            try:
                attempt(written)
            except ChessError as error:
                if waiting or not _lacks_its_man(boards[written.board], written.san):
                    refusal = refusal or (error, written.line)
                    break
                waiting.append(written)
                refusal = (error, written.line)
                continue
            while waiting:
                try:
                    attempt(waiting[0])
                except ChessError as error:
                    refusal = (error, waiting[0].line)
                    break
                early, refusal = waiting.popleft(), None
                if "@" in early.san:
                    self._note(
                        early.san,
                        "it is put after the capture that supplies it",
                        "warning",
                        early.line,
                    )
        if refusal:
            self._note(refusal[0].text, refusal[0].reason, "error", refusal[1])


def _lacks_its_man(board: Board, san: str) -> bool:
    letter, drops, _ = san.partition("@")
    held = {Piece(man, False).symbol() for man in board.pockets[board.turn]}
    return bool(drops) and (letter.lower() or "p") not in held
