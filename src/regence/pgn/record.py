"""`Record`: a game's movetext as the reader leaves it, with no Python object for any move."""

import cython
from cython.cimports.cpython.bytes import PyBytes_FromStringAndSize
from cython.cimports.cpython.list import PyList_New, PyList_SET_ITEM
from cython.cimports.cpython.ref import Py_INCREF
from cython.cimports.libc.string import memcpy
from cython.cimports.regence.board.board import Board, plies_played
from cython.cimports.regence.board.core.legality import from_public, to_public
from cython.cimports.regence.board.core.position import play
from cython.cimports.regence.board.core.types import (
    NULL_MOVE,
    MoveCode,
    MovePtr,
    Position,
    PositionRef,
    drop_of,
    origin_of,
    promotion_of,
    target_of,
)
from cython.cimports.regence.board.move import interned, type_letter, write_square
from cython.cimports.regence.board.placement import START
from cython.cimports.regence.board.text.san import LONGEST_SAN, write_san
from cython.cimports.regence.pgn.parser.lexer import Chars, text_of
from cython.cimports.regence.pgn.record import (
    A_COMMENT,
    A_MOVE,
    A_NAG,
    AN_OPENING,
    Line,
    Tape,
    kind_in,
    line_of,
    tape_of,
    value_in,
)

from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.variants import numbered
from regence.pgn.items import CLOSE, OPEN, Item, tidy


class Record:
    """Its moves are always legal, so that nothing which replays them need check."""

    def __cinit__(self) -> None:
        self.start = START
        self.line, self.plies, self.branches = b"", 0, False

    @property
    def annotated(self) -> bool:
        return self.tape is not None

    def board(self) -> Board:
        return board_at(cython.address(self.start), self.chess960)

    def moves(self) -> "list[Move]":
        """The main line."""
        moves = PyList_New(self.plies)
        line: Line = line_of(self)
        ply: cython.Py_ssize_t
        for ply in range(self.plies):
            move = interned(to_public(line[ply], self.chess960))
            Py_INCREF(move)
            PyList_SET_ITEM(moves, ply, move)
        return moves

    def packed(self) -> bytes:
        """The main line as collections store it: each `Move`'s code, low byte first."""
        packed = PyBytes_FromStringAndSize(cython.NULL, 2 * self.plies)
        out: cython.p_uchar = packed
        ply: cython.Py_ssize_t
        for ply in range(self.plies):
            code: cython.int = to_public(line_of(self)[ply], self.chess960)
            out[2 * ply], out[2 * ply + 1] = code & 255, code >> 8
        return packed

    def san(self) -> str:
        """The main line, with a space between moves."""
        return self._spelt(True)

    def uci(self) -> str:
        return self._spelt(False)

    def _spelt(self, standard: cython.bint) -> str:
        room = PyBytes_FromStringAndSize(cython.NULL, (LONGEST_SAN + 1) * self.plies + 2)
        first: cython.p_char = room
        out: cython.p_char = first
        pos = cython.declare(Position, self.start)
        ply: cython.Py_ssize_t
        for ply in range(self.plies):
            move: cython.int = line_of(self)[ply]
            if standard:
                before = cython.declare(Position, pos)
                out += write_san(cython.address(before), move, out)
                play(cython.address(before), cython.address(pos), move)
            elif move == NULL_MOVE:
                memcpy(out, b"0000", 4)
                out += 4
            else:
                move = to_public(move, self.chess960)
                out = write_square(write_square(out, origin_of(move)), target_of(move))
                if drop_of(move):
                    out[-4], out[-3] = type_letter(drop_of(move)), ord("@")
                out[0] = type_letter(promotion_of(move)) | 32
                out += promotion_of(move) != 0
            out[0] = ord(" ")
            out += 1
        return first[: max(0, out - first - 1)].decode("ascii")

    def items(self) -> "list[Item]":
        """The whole movetext, as `items.py` describes it."""
        if self.tape is None:
            return list(self.moves())
        items: list[Item] = []
        nags: list[int] = []
        comments: list[str] = []
        tape: Tape = tape_of(self)
        at: cython.Py_ssize_t = 0
        size: cython.Py_ssize_t = len(self.tape) // 4
        while at <= size:
            kind: cython.int = kind_in(tape[at]) if at < size else -1
            if kind == A_NAG:
                nags.append(value_in(tape[at]))
            elif kind == A_COMMENT:
                at += 1
                if comment := comment_of(self.text, tape[at], tape[at] + value_in(tape[at - 1])):
                    comments.append(comment)
            else:
                if nags:
                    items += sorted(set(nags))
                    nags.clear()
                if comments:
                    items.append(" ".join(comments))
                    comments.clear()
                if kind == A_MOVE:
                    items.append(interned(to_public(value_in(tape[at]), self.chess960)))
                elif at < size:
                    items.append(OPEN if kind == AN_OPENING else CLOSE)
            at += 1
        return items


def new_record(
    start: PositionRef, chess960: cython.bint, moves: Line, plies: cython.Py_ssize_t
) -> Record:
    """With no `moves`, the caller is to fill them in."""
    record: Record = Record.__new__(Record)
    record.start, record.chess960, record.plies = start[0], chess960, plies
    record.line = PyBytes_FromStringAndSize(
        cython.cast(cython.p_char, moves), plies * cython.sizeof(MoveCode)
    )
    return record


def bare(record: Record) -> Record:
    """The main line alone."""
    return new_record(cython.address(record.start), record.chess960, line_of(record), record.plies)


def record_of(board: Board) -> Record:
    """The moves that have been played on a board."""
    if numbered(board.pos.variant) == "bughouse":  # its moves do not follow from its start
        raise ChessError("bughouse", "its pockets are filled from another board")
    record = new_record(board.history, board.is_chess960, cython.NULL, plies_played(board))
    line: MovePtr = cython.cast(MovePtr, line_of(record))
    ply: cython.Py_ssize_t
    for ply in range(record.plies):
        line[ply] = board.history[ply + 1].last_move
    return record


def unpack(start: Board, packed: bytes) -> Record:
    """The reverse of `Record.packed`. It trusts nothing."""
    record = new_record(start.pos, start.is_chess960, cython.NULL, len(packed) // 2)
    line: MovePtr = cython.cast(MovePtr, line_of(record))
    codes: Chars = packed
    positions = cython.declare(Position[2])
    positions[0] = record.start
    ply: cython.Py_ssize_t
    for ply in range(record.plies):
        pos: PositionRef = positions + (ply & 1)
        code: cython.int = codes[2 * ply] | codes[2 * ply + 1] << 8
        line[ply] = from_public(pos, code, record.chess960)
        if line[ply] == NULL_MOVE and (code != NULL_MOVE or pos.checkers):
            raise ChessError(str(code), f"half-move {ply + 1} of a stored game is not legal")
        play(pos, positions + (~ply & 1), line[ply])
    return record


def board_at(pos: PositionRef, chess960: cython.bint) -> Board:
    board: Board = Board.__new__(Board)
    board.pos[0], board.is_chess960 = pos[0], chess960
    return board


def comment_of(chars: Chars, start: cython.Py_ssize_t, end: cython.Py_ssize_t) -> str:
    """As `tidy` would leave it, which most comments need no call to be."""
    while start < end and chars[start] == ord(" "):
        start += 1
    while start < end and chars[end - 1] == ord(" "):
        end -= 1
    at: cython.Py_ssize_t
    for at in range(start, end):
        if not 32 <= chars[at] < ord("{") or chars[at] == chars[at + 1] == ord(" "):
            return tidy(text_of(chars, start, end))
    return text_of(chars, start, end)
