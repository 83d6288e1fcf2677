# cython: annotation_typing=False
"""`Board`: a legal position and the moves that led to it."""

from __future__ import annotations

import cython
from cython.cimports.cpython.mem import PyMem_Free, PyMem_Realloc
from cython.cimports.cpython.unicode import PyUnicode_FromStringAndSize
from cython.cimports.libc.string import memcpy
from cython.cimports.regence.board.board import plies_played
from cython.cimports.regence.board.core.arguments import as_int
from cython.cimports.regence.board.core.draws import has_occurred, is_dead_material, same_position
from cython.cimports.regence.board.core.game_over import has_idled
from cython.cimports.regence.board.core.legality import from_either_spelling, from_public, to_public
from cython.cimports.regence.board.core.movegen import count_moves, generate_all
from cython.cimports.regence.board.core.perft import MAX_PERFT_DEPTH, perft
from cython.cimports.regence.board.core.position import play
from cython.cimports.regence.board.core.rule_set import (
    DRAWN,
    LOST,
    WAITING,
    WON,
    rules_of,
    verdict_on,
)
from cython.cimports.regence.board.core.types import (
    CASTLING,
    EN_PASSANT,
    MAX_MOVES,
    NULL_MOVE,
    ORTHODOX,
    QUEEN,
    MoveCode,
    Position,
    PositionPtr,
    kind_of,
    victim_of,
)
from cython.cimports.regence.board.core.validity import load_fen
from cython.cimports.regence.board.move import code_of, interned, read_uci
from cython.cimports.regence.board.move_list import legal_moves_of
from cython.cimports.regence.board.placement import START
from cython.cimports.regence.board.text.fen import (
    MAX_COUNTER,
    WHOLE_FEN,
    WITHOUT_COUNTERS,
    write_fen,
)
from cython.cimports.regence.board.text.san import (
    LONGEST_SAN,
    MAX_MATCHES,
    San,
    match_san,
    read_typed_san,
    write_san,
    written_move,
)

from regence.board.move import Move
from regence.board.outcome import Outcome, Termination
from regence.board.placement import STARTING_FEN, Placement
from regence.board.variants import numbered, rules_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence

    from regence.board.piece import PieceType
    from regence.board.squares import Square
    from regence.board.text.epd import Operand


# Stands for each variant's own start. It is equal to STARTING_FEN, but not that object.
_USUAL_START = " ".join(STARTING_FEN.split())


class Board(Placement):
    """A game of chess from `fen`, or from the variant's start. It holds only legal positions."""

    def __cinit__(self) -> None:
        _reserve(self, 2)
        self.history[0] = START

    def __init__(self, fen: str = _USUAL_START, *, variant: str = "standard") -> None:
        chess960 = cython.declare(cython.bint, False)
        number = cython.declare(cython.int, ORTHODOX)
        if variant != "standard":
            rules = rules_named(variant)
            number, chess960 = rules.number, rules.name == "chess960"
            fen = rules.start if fen is _USUAL_START else fen
        start = cython.declare(Position, START)
        if fen is not _USUAL_START:
            load_fen(fen, number, chess960, cython.address(start))
        self.history[0] = start
        self.pos = self.history
        self.is_chess960 = chess960

    def __dealloc__(self) -> None:
        PyMem_Free(self.history)

    @classmethod
    def from_chess960_pos(cls, scharnagl: int) -> Board:
        """The Chess960 starting position with a number from 0 to 959."""
        from regence.board.variants.chess960 import starting_fen

        return cls(starting_fen(as_int(scharnagl, 0, 959, "a Chess960 number")), variant="chess960")

    @classmethod
    def from_epd(cls, epd: str, *, variant: str = "standard") -> tuple[Board, dict[str, Operand]]:
        """The position of an EPD record, and its operations."""
        from regence.board.text.epd import read_epd

        return read_epd(cls, epd, variant)

    @property
    def variant(self) -> str:
        return "chess960" if self.is_chess960 else numbered(self.pos.variant)

    @property
    def chess960(self) -> bool:
        return self.is_chess960 != 0

    def chess960_pos(self) -> int | None:
        """The Chess960 number of this position, if it is a starting position."""
        from regence.board.variants.chess960 import number_of

        return number_of(self.epd())

    def epd(
        self, operations: Mapping[str, Operand] | None = None, *, shredder: bool = False
    ) -> str:
        """The first four fields of the FEN, and any operations."""
        by_files = cython.declare(cython.bint, shredder)
        fields = write_fen(self.pos, WITHOUT_COUNTERS, by_files)
        if not operations:
            return fields
        from regence.board.text.epd import write_operations

        return f"{fields} {write_operations(self, operations)}"

    def set_fen(self, fen: str) -> None:
        """Start again from `fen`, in the same variant."""
        start = cython.declare(Position)
        load_fen(fen, self.pos.variant, self.is_chess960, cython.address(start))
        self.history[0] = start
        self.pos = self.history

    def reset(self) -> None:
        """Start again from the variant's usual position."""
        Board.__init__(self, variant=self.variant)

    # Moves

    @property
    def legal_moves(self) -> Sequence[Move]:
        """The moves of the side to move. A draw by rule does not empty it."""
        return legal_moves_of(self.pos, self.is_chess960)

    @property
    def move_stack(self) -> list[Move]:
        """A new list of the moves played."""
        moves = []
        ply = cython.declare(cython.Py_ssize_t, 0)
        while ply < plies_played(self):
            ply += 1
            moves.append(public_move(self, self.history[ply].last_move))
        return moves

    def is_legal(self, move: Move) -> bool:
        return from_public(self.pos, code_of(move), self.is_chess960) != NULL_MOVE

    def find_move(
        self, from_square: Square, to_square: Square, promotion: PieceType | None = None
    ) -> Move:
        """The legal move between two squares. A pawn promotes to a queen unless told otherwise."""
        move = Move(from_square, to_square, promotion)
        if promotion is None and self.is_legal(Move(from_square, to_square, QUEEN)):
            return Move(from_square, to_square, QUEEN)
        return self.parse_uci(move.uci())

    def push(self, move: Move) -> None:
        """Play a legal move, or the null move outside check. Otherwise say why not."""
        advance(self, legal_code(self, move))

    def pop(self) -> Move:
        """Take back the last move and return it."""
        if self.pos == self.history:
            raise IndexError("there is no move to take back")
        self.pos -= 1
        return public_move(self, self.pos[1].last_move)

    def peek(self) -> Move:
        """The last move."""
        if self.pos == self.history:
            raise IndexError("no move has been played")
        return public_move(self, self.pos.last_move)

    def parse_san(self, san: str) -> Move:
        """The legal move written as Nf3, Ng1-f3 or g1f3."""
        return public_move(self, _san_code(self, san))

    def push_san(self, san: str) -> Move:
        move = _san_code(self, san)
        advance(self, move)
        return public_move(self, move)

    def parse_uci(self, uci: str) -> Move:
        """The legal move written as g1f3."""
        return public_move(self, _uci_code(self, uci))

    def push_uci(self, uci: str) -> Move:
        move = _uci_code(self, uci)
        advance(self, move)
        return public_move(self, move)

    def san(self, move: Move) -> str:
        """A legal move in standard algebraic notation."""
        text = cython.declare(cython.char[LONGEST_SAN])
        code = legal_code(self, move)
        return PyUnicode_FromStringAndSize(text, write_san(self.pos, code, text))

    def lan(self, move: Move) -> str:
        """A legal move in long algebraic notation: Ng1-f3."""
        from regence.board.text.long_algebraic import long_form

        return long_form(self, move)

    def variation_san(self, variation: Iterable[Move]) -> str:
        """A line from this position, with move numbers: "1...e5 2. Nf3"."""
        board = self.copy(stack=False)
        words = []
        for move in variation:
            if board.turn:
                words.append(f"{board.fullmove_number}. {board.san(move)}")
            else:
                words.append(f"{'' if words else f'{board.fullmove_number}...'}{board.san(move)}")
            board.push(move)
        return " ".join(words)

    def is_capture(self, move: Move) -> bool:
        code = legal_code(self, move)
        return code != NULL_MOVE and victim_of(self.pos, code) != 0

    def is_castling(self, move: Move) -> bool:
        return kind_of(legal_code(self, move)) == CASTLING

    def is_kingside_castling(self, move: Move) -> bool:
        return self.is_castling(move) and move.to_square > move.from_square

    def is_queenside_castling(self, move: Move) -> bool:
        return self.is_castling(move) and move.to_square < move.from_square

    def is_zeroing(self, move: Move) -> bool:
        """Whether a move is a capture or a pawn's, and so resets the half-move clock."""
        after = cython.declare(Position)
        code = legal_code(self, move)
        play(self.pos, cython.address(after), code)
        return after.halfmove_clock == 0

    def is_en_passant(self, move: Move) -> bool:
        return kind_of(legal_code(self, move)) == EN_PASSANT

    def gives_check(self, move: Move) -> bool:
        after = cython.declare(Position)
        code = legal_code(self, move)
        play(self.pos, cython.address(after), code)
        return after.checkers != 0

    def perft(self, depth: int) -> int:
        """The number of move sequences of `depth` half-moves. Releases the GIL."""
        plies = as_int(depth, 0, MAX_PERFT_DEPTH, "a perft depth")
        return perft(self.pos, plies)

    # The end of the game

    def is_repetition(self, count: int = 3) -> bool:
        """Whether this position has now occurred `count` times."""
        return _repeated(self, as_int(count, 0, MAX_COUNTER, "a count of repetitions"))

    def is_fivefold_repetition(self) -> bool:
        return _repeated(self, 5)

    def is_fifty_moves(self) -> bool:
        """Whether each side has made fifty moves (in shatranj, 70) with no capture or pawn move."""
        return has_idled(self.pos, rules_of(self.pos).quiet_limit)

    def is_seventyfive_moves(self) -> bool:
        return has_idled(self.pos, 150)

    def can_claim_fifty_moves(self) -> bool:
        """Whether the mover may claim the draw, now or with a declared move."""
        moves = cython.declare(MoveCode[MAX_MOVES])
        after = cython.declare(Position)
        if self.pos.halfmove_clock + 1 == rules_of(self.pos).quiet_limit:
            for i in range(generate_all(self.pos, moves)):
                play(self.pos, cython.address(after), moves[i])
                if after.halfmove_clock and count_moves(cython.address(after)):
                    return True
        return self.is_fifty_moves()

    def can_claim_threefold_repetition(self) -> bool:
        """Whether the mover may claim the draw, now or with a declared move."""
        moves = cython.declare(MoveCode[MAX_MOVES])
        after = cython.declare(Position)
        if _repeated(self, 3):
            return True
        for i in range(generate_all(self.pos, moves)):
            play(self.pos, cython.address(after), moves[i])
            if has_occurred(cython.address(after), self.history, plies_played(self) + 1, 3):
                return True
        return False

    def can_claim_draw(self) -> bool:
        return self.can_claim_fifty_moves() or self.can_claim_threefold_repetition()

    def outcome(self, *, claim_draw: bool = False) -> Outcome | None:
        """How the game has ended, or None. With `claim_draw`, a draw that could be claimed is."""
        stuck = count_moves(self.pos) == 0
        verdict = verdict_on(self.pos, stuck)
        if verdict == WON:
            return Outcome(Termination.VARIANT_WIN, self.pos.turn != 0)
        if verdict == LOST:
            return Outcome(Termination.VARIANT_LOSS, not self.pos.turn)
        if verdict in (DRAWN, WAITING):
            return Outcome(Termination.VARIANT_DRAW, None) if verdict == DRAWN else None
        if stuck and self.pos.checkers:
            return Outcome(Termination.CHECKMATE, not self.pos.turn)
        if is_dead_material(self.pos):
            return Outcome(Termination.INSUFFICIENT_MATERIAL, None)
        if stuck:
            return Outcome(Termination.STALEMATE, None)
        if has_idled(self.pos, 150):
            return Outcome(Termination.SEVENTYFIVE_MOVES, None)
        if _repeated(self, 5):
            return Outcome(Termination.FIVEFOLD_REPETITION, None)
        if claim_draw and self.can_claim_fifty_moves():
            return Outcome(Termination.FIFTY_MOVES, None)
        if claim_draw and self.can_claim_threefold_repetition():
            return Outcome(Termination.THREEFOLD_REPETITION, None)
        return None

    def is_game_over(self, *, claim_draw: bool = False) -> bool:
        return self.outcome(claim_draw=claim_draw) is not None

    def result(self, *, claim_draw: bool = False) -> str:
        """1-0, 0-1, 1/2-1/2, or * during play."""
        outcome = self.outcome(claim_draw=claim_draw)
        return "*" if outcome is None else outcome.result()

    # Copies

    def copy(self, *, stack: bool | int = True) -> Board:
        """An independent board with all the moves, none of them, or the last `stack`."""
        kept = MAX_COUNTER if stack is True else as_int(stack, 0, MAX_COUNTER, "a number of moves")
        return _excerpt(self, max(0, plies_played(self) - kept), plies_played(self))

    def root(self) -> Board:
        """A new board at the position before the first move."""
        return _excerpt(self, 0, 0)

    def mirror(self) -> Board:
        """A new board with the ranks turned over and the colours swapped, and no moves."""
        ranks, _, castling, skipped, *counters = self.fen().swapcase().split()
        ranks, bracket, pockets = ranks.partition("[")
        ranks = "/".join(reversed(ranks.split("/"))) + bracket + pockets
        skipped = skipped.lower().translate(str.maketrans("36", "63"))
        fields = [ranks, "b" if self.turn else "w", castling, skipped, *counters]
        return Board(" ".join(fields), variant=self.variant)

    def __copy__(self) -> Board:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        from regence.board.pickling import reduce_board

        return reduce_board(self)

    def __eq__(self, other: object) -> bool:
        """Boards are equal when variant, position and counters are, whatever moves led there."""
        if not isinstance(other, Board):
            return NotImplemented
        that = cython.declare(Board, other)
        return (
            self.is_chess960 == that.is_chess960
            and same_position(self.pos, that.pos)
            and self.pos.halfmove_clock == that.pos.halfmove_clock
            and self.pos.fullmove_number == that.pos.fullmove_number
        )

    def __repr__(self) -> str:
        variant = f", variant={self.variant!r}" if self.variant != "standard" else ""
        return f"{type(self).__name__}({write_fen(self.pos, WHOLE_FEN, False)!r}{variant})"


def advance(board: Board, move: cython.int) -> cython.int:
    """Play a move that is known to be legal."""
    if plies_played(board) + 1 == board.capacity:
        _reserve(board, max(32, 2 * board.capacity))
    play(board.pos, board.pos + 1, move)
    board.pos += 1
    return 0


def legal_code(board: Board, move: object) -> cython.int:
    code = code_of(move)
    found = from_public(board.pos, code, board.is_chess960)
    if found == NULL_MOVE and (code != NULL_MOVE or board.pos.checkers or board.pos.must_capture):
        from regence.board.text.illegal_moves import refuse_move

        raise refuse_move(board, move, move.uci())
    return found


def public_move(board: Board, move: cython.int) -> Move:
    return interned(to_public(move, board.is_chess960))


def _san_code(board: Board, text: object) -> cython.int:
    san = cython.declare(San)
    found = cython.declare(MoveCode[MAX_MATCHES])
    read_typed_san(text, cython.address(san))
    matches = match_san(board.pos, cython.address(san), board.is_chess960, found)
    if matches == 1:
        return found[0]
    from regence.board.text import illegal_moves

    if matches:
        fitting = [public_move(board, found[i]) for i in range(matches)]
        raise illegal_moves.refuse_ambiguous(board, fitting, text)
    raise illegal_moves.refuse_san(board, written_move(cython.address(san)), text)


def _uci_code(board: Board, text: object) -> cython.int:
    code = read_uci(text)
    found = from_either_spelling(board.pos, code, board.is_chess960)
    return found if found != NULL_MOVE else legal_code(board, interned(code))


def _reserve(board: Board, positions: cython.Py_ssize_t) -> cython.int:
    played = cython.declare(cython.Py_ssize_t, plies_played(board) if board.history else 0)
    grown = PyMem_Realloc(board.history, positions * cython.sizeof(Position))
    if grown == cython.NULL:
        raise MemoryError
    board.history = cython.cast(PositionPtr, grown)
    board.pos = board.history + played
    board.capacity = positions
    return 0


def _excerpt(board: Board, first: cython.Py_ssize_t, last: cython.Py_ssize_t) -> Board:
    """A new board of the same class with the positions from `first` to `last`."""
    copy = cython.declare(Board, Board.__new__(type(board)))
    if last - first + 2 > copy.capacity:
        _reserve(copy, last - first + 8)
    memcpy(copy.history, board.history + first, (last - first + 1) * cython.sizeof(Position))
    copy.pos = copy.history + (last - first)
    copy.is_chess960 = board.is_chess960
    if type(board) is not Board and hasattr(board, "__dict__"):
        copy.__dict__.update(board.__dict__)
    return copy


def _repeated(board: Board, times: cython.int) -> cython.bint:
    return has_occurred(board.pos, board.history, plies_played(board), times)
