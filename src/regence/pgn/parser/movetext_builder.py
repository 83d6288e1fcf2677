"""`Scribe`: plays the tokens of a movetext on a board, and writes those that fit on a tape.

When a move does not fit, the rest of its line is lost: it is kept as a comment, and only its
parentheses are counted, so that the line around it can go on.
"""

import cython
from cython.cimports.cpython.bytes import PyBytes_FromStringAndSize
from cython.cimports.cpython.mem import PyMem_Free, PyMem_Realloc
from cython.cimports.libc.stdint import uint32_t
from cython.cimports.regence.board.core.game_over import variant_verdict
from cython.cimports.regence.board.core.movegen import count_moves
from cython.cimports.regence.board.core.position import play
from cython.cimports.regence.board.core.types import (
    BLACK,
    NULL_MOVE,
    MovePtr,
    PositionRef,
    victim_of,
)
from cython.cimports.regence.board.text.san import LONGEST_SAN, match_san, write_san
from cython.cimports.regence.pgn.parser.lexer import text_of
from cython.cimports.regence.pgn.parser.movetext_builder import (
    Branch,
    BranchPtr,
    SanRef,
    position_in,
)
from cython.cimports.regence.pgn.record import (
    A_CLOSING,
    A_COMMENT,
    A_MOVE,
    A_NAG,
    AN_OPENING,
    Record,
    entry,
    kind_in,
    line_of,
    new_record,
    value_in,
)

from regence.board.text.piece_letters import ENGLISH
from regence.pgn.parser.limits import MAX_FAULTS, MAX_NESTING


class Scribe:
    def __cinit__(self, text: bytes, strict: cython.bint) -> None:
        self.text, self.chars, self.size = text, text, len(text)
        self.strict, self.faults = strict, []
        self.branches = cython.cast(BranchPtr, _resized(cython.NULL, 8 * cython.sizeof(Branch)))
        self.branch_room = 8

    def __init__(self, text: bytes, strict: cython.bint) -> None:
        """`__cinit__` does the work."""

    def __dealloc__(self) -> None:
        PyMem_Free(self.tape)
        PyMem_Free(self.branches)

    def begin(self, origin: cython.Py_ssize_t, language: str) -> cython.int:
        """Start a movetext from the position `start`."""
        self.origin, self.language, self.is_english = origin, language, language == ENGLISH
        self.taped = self.nesting = self.accepted = self.number = self.offset = self.dots = 0
        self.lost = -1
        self.misread = self.foreign = self.lower_case = False
        self.result = None
        self.branch = self.branches
        self.branch.positions[0] = self.start
        self.branch.plies = self.branch.drift = 0
        return 0

    # Faults

    def note(
        self, kind: str, start: cython.Py_ssize_t, end: cython.Py_ssize_t, detail: object
    ) -> cython.int:
        if len(self.faults) < MAX_FAULTS:
            self.faults.append((kind, start, end, detail))
        elif len(self.faults) == MAX_FAULTS:
            self.refuse("many faults", start, end)
        return 0

    def refuse(self, kind: str, start: cython.Py_ssize_t, end: cython.Py_ssize_t) -> cython.int:
        """A limit is passed: read no more of this game."""
        if self.lost or self.lost_from >= 0:
            self.faults.append((kind, start, end, None))
        self.lost, self.lost_from = 0, -1
        return 0

    def give_up(self, start: cython.Py_ssize_t) -> cython.int:
        """Read no more of this line."""
        if self.lost < 0:
            self.lost, self.lost_from = self.nesting, start
        return 0

    def bad_move(
        self, start: cython.Py_ssize_t, end: cython.Py_ssize_t, reason: object
    ) -> cython.int:
        self.misread = True
        self.note("bad side move" if self.nesting else "bad move", start, end, reason)
        return self.give_up(self.number_at if self.number else start)

    # Moves

    def take_number(
        self,
        number: cython.long,
        dots: cython.int,
        start: cython.Py_ssize_t,
        end: cython.Py_ssize_t,
    ) -> cython.int:
        if self.number and self.number != number and self.lost < 0:
            if self.dots and not dots and number > 1110:
                return self.bad_move(start, end, "this is not a move in algebraic notation")
            if not self._drop_number():
                self.note("idle number", self.number_at, end, None)
        self.number, self.dots, self.number_at, self.number_end = number, dots, start, end
        return 0

    def _drop_number(self) -> cython.int:
        """No move followed it. Return whether it was kept, as it is no move number at all."""
        expected: cython.long = position_in(self.branch).fullmove_number + self.offset
        kept: cython.bint = self.number and self.lost < 0 and not self.dots
        kept = kept and not -1 <= self.number - expected - self.branch.drift <= 1
        if kept:
            self.comment(self.number_at, self.number_end)
            self.note("aside", self.number_at, self.number_end, None)
        self.number = 0
        return kept

    def fit(
        self, san: SanRef, found: MovePtr, start: cython.Py_ssize_t, end: cython.Py_ssize_t
    ) -> cython.int:
        """`match_san` in the current position."""
        pos: PositionRef = position_in(self.branch)
        matches: cython.int = match_san(pos, san, self.chess960, found)
        if self.branch.plies or not self.nesting:
            return matches
        # Some annotators open a variation one move early, so that it answers the last move.
        after: PositionRef = position_in(self.branch - 1)
        if self._is_numbered_for(after) if self.number else not matches:
            if match_san(after, san, self.chess960, found) == 1:
                self._advance(after.last_move)
                self.note("continuation", start, end, None)
                return 1
            return match_san(pos, san, self.chess960, found)
        return matches

    def play(
        self,
        move: cython.int,
        san: SanRef,
        start: cython.Py_ssize_t,
        end: cython.Py_ssize_t,
        mark: cython.int,
    ) -> cython.int:
        """`mark` is the + or # that it was written with, or 0."""
        pos: PositionRef = position_in(self.branch)
        if self.number:
            if self.number != pos.fullmove_number + self.offset or (self.dots > 2 and pos.turn):
                self._check_number(end)
            self.number = 0
        if self.lost >= 0:
            return 0
        if self.strict:
            spelling = cython.declare(cython.char[LONGEST_SAN])
            standard = spelling[: write_san(pos, move, spelling)].decode("ascii")
            if move == NULL_MOVE:
                self.note("null move", start, end, None)
            elif standard != text_of(self.chars, start, end).removeprefix(
                "P" * (standard[0] == "@")
            ):
                self.note("loose move", start, end, standard)
        if san.captures and not victim_of(pos, move):
            self.note("false capture", start, end, None)
        self._advance(move)
        self.accepted += 1
        if mark and not self.strict:
            after: PositionRef = position_in(self.branch)
            if not after.checkers and not (after.variant and variant_verdict(after)):
                self.note("false check", start, end, None)
            elif mark == ord("#") and count_moves(after) and not variant_verdict(after):
                self.note("false mate", start, end, None)
        return 0

    def _advance(self, move: cython.int) -> cython.int:
        before: PositionRef = position_in(self.branch)
        self.branch.plies += 1
        play(before, position_in(self.branch), move)
        return self._write(move)

    def _is_numbered_for(self, pos: PositionRef) -> cython.bint:
        return self.number == pos.fullmove_number + self.offset + self.branch.drift and (
            self.dots > 1
        ) == (pos.turn == BLACK)

    def _check_number(self, end: cython.Py_ssize_t) -> cython.int:
        pos: PositionRef = position_in(self.branch)
        expected: cython.long = pos.fullmove_number + self.offset
        excess: cython.long = self.number - expected - self.branch.drift
        if self.is_set_up and not self.accepted and not self.strict:
            # A FEN often says move 1, whatever move it is.
            self.offset = self.number - pos.fullmove_number
        elif self.branch.plies and (
            (excess == 1 and pos.turn == BLACK and self.dots == 1)
            or (excess == 0 and pos.turn != BLACK and self.dots > 2)
        ):
            # It is legal only by chance, since it was meant for the other side.
            side = "Black" if pos.turn == BLACK else "White"
            self.bad_move(self.number_at, end, f"{side}'s move {expected} is missing")
        elif self.number == expected:
            self.branch.drift = 0
        elif excess:
            self.note("number", self.number_at, end, expected)
            self.branch.drift = self.number - expected
        return 0

    # Annotations

    def nag(self, value: cython.int) -> cython.int:
        return self._write(entry(A_NAG, value))

    def comment(self, start: cython.Py_ssize_t, end: cython.Py_ssize_t) -> cython.int:
        self._write(entry(A_COMMENT, end - start))
        return self._write(start - self.origin)

    def open(self, at: cython.Py_ssize_t) -> cython.int:
        self.nesting += 1
        if self.nesting == MAX_NESTING + 1:
            self.refuse("deep", at, at + 1)
        self._drop_number()
        if self.lost >= 0:
            return 0
        if self.nesting == self.branch_room:
            room: cython.Py_ssize_t = 2 * self.branch_room * cython.sizeof(Branch)
            self.branches = cython.cast(BranchPtr, _resized(self.branches, room))
            self.branch_room *= 2
        self._write(entry(AN_OPENING, 0))
        self.branch = self.branches + self.nesting
        around: BranchPtr = self.branch - 1
        self.branch.plies = self.number = 0
        self.branch.opened, self.branch.taped, self.branch.drift = at, self.taped, around.drift
        self.branch.positions[0] = around.positions[~around.plies & 1 if around.plies else 0]
        if not around.plies:
            self.note("early variation", at, at + 1, None)
            self.give_up(at + 1)
        return 0

    def close(self, at: cython.Py_ssize_t) -> cython.int:
        if not self.nesting:
            return self.note("stray closer", at, at + 1, None) if self.lost else 0
        self._drop_number()
        if self.lost == self.nesting:
            self._keep_lost_text(at)
        self.nesting -= 1
        if self.lost < 0:
            self._write(entry(A_CLOSING, 0))
            self.branch -= 1
        return 0

    def finish(self, end: cython.Py_ssize_t) -> cython.int:
        self._drop_number()
        if self.lost and self.nesting:
            self.note("open variation", self.branch.opened, end, None)
        if self.lost >= 0:
            self._keep_lost_text(end)
        while self.branch != self.branches:
            self._write(entry(A_CLOSING, 0))
            self.branch -= 1
        return 0

    def _keep_lost_text(self, end: cython.Py_ssize_t) -> cython.int:
        self.lost = -1
        return self.comment(self.lost_from, end) if 0 <= self.lost_from < end else 0

    def _write(self, value: uint32_t) -> cython.int:
        if self.taped == self.tape_room:
            room: cython.Py_ssize_t = 2 * self.tape_room + 1024
            self.tape = cython.cast(cython.pointer[uint32_t], _resized(self.tape, 4 * room))
            self.tape_room = room
        self.tape[self.taped] = value
        self.taped += 1
        return 0

    def reading(self) -> bytes:
        """The tape so far."""
        return PyBytes_FromStringAndSize(cython.cast(cython.p_char, self.tape), 4 * self.taped)

    def record(self, end: cython.Py_ssize_t) -> Record:
        """What was read up to `end`, once it is finished."""
        plies: cython.Py_ssize_t = self.branches.plies
        record = new_record(cython.address(self.start), self.chess960, cython.NULL, plies)
        line: MovePtr = cython.cast(MovePtr, line_of(record))
        depth: cython.Py_ssize_t = 0
        at: cython.Py_ssize_t = 0
        while at < self.taped:
            kind: cython.int = kind_in(self.tape[at])
            if kind == A_MOVE and not depth:
                line[0] = value_in(self.tape[at])
                line += 1
            depth += (kind == AN_OPENING) - (kind == A_CLOSING)
            record.branches |= kind == AN_OPENING
            at += 1 + (kind == A_COMMENT)
        if self.taped > plies:
            record.text, record.tape = self.text[self.origin : end], self.reading()
        return record


def _resized(memory: cython.p_void, size: cython.Py_ssize_t) -> cython.p_void:
    memory = PyMem_Realloc(memory, size)
    if memory == cython.NULL:
        raise MemoryError
    return memory
