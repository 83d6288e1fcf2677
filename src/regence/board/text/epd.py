"""EPD: four fields of FEN, then operations such as `bm Qg6; id "WAC.001";`."""

import math
import re
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import TypeAlias

from regence.board.board import Board
from regence.board.errors import ChessError, InvalidEpdError, quote
from regence.board.move import Move

Operand: TypeAlias = str | int | float | Move | list[Move] | None

_MOVE_SETS = ("am", "bm")
_MOVE_LINES = ("pv",)
_SINGLE_MOVES = ("pm", "sm")
_COUNTERS = ("hmvc", "fmvn")

# The standard gives these words without quotes: clocks, a time stamp, moves, a referee's command.
_UNQUOTED = ("cc", "ts", "sv", "refcom", "refreq")

# Perft suites keep the two counters before their operations, and some suites put dashes there.
_FIELDS = re.compile(r"\s*((?:[^\s;]+\s+){0,3}[^\s;]*)((?:\s+(?:[0-9]+|-)(?![^\s;])){0,2})")
_OPCODE = re.compile(r"[\s;]*+([^\s;\"“]*)\s*")
_STRING = re.compile(r"(?:\"((?:[^\"\\]|\\.)*+)\"|“([^”]*)”)\s*(?=;|$)", re.DOTALL)
# A quote within a word opens no string: suites write solving times as 00'40".
_BARE = re.compile(r'(?:[^;"“]|(?<=\S)"|"(?:[^"\\]|\\.)*+")*+', re.DOTALL)
_INTEGER = re.compile(r"[+-]?[0-9]{1,40}")
_DECIMAL = re.compile(r"[+-]?[0-9]{1,40}(\.[0-9]+)?([eE][+-]?[0-9]{1,2})?")
_MATE_DISTANCE = re.compile(r"#-?[0-9]+")
_ESCAPES = {"\\": "\\", '"': '"', "n": "\n", "r": "\r", "t": "\t"}
_ESCAPED = str.maketrans({letter: f"\\{code}" for code, letter in _ESCAPES.items()})


class _Unquoted(str):
    """Operands that were read without quotes around them all, and are written so again."""


def read_epd(cls: type[Board], epd: str, variant: str) -> tuple[Board, dict[str, Operand]]:
    if not isinstance(epd, str):
        raise TypeError(f"an EPD record must be a str, not {type(epd).__name__}")
    fields = _FIELDS.match(epd)
    assert fields is not None  # every part of the pattern is optional
    written = _split_operations(epd, fields.end())
    counters = zip_longest(fields[2].split(), ("0", "1"), fillvalue="-")
    clock, number = (usual if given == "-" else given for given, usual in counters)
    fen = fields[1]
    if len(fen.split()) == 4 and (fields[2] or written.keys() & _COUNTERS):
        fen += f" {written.get('hmvc', (clock,))[0]} {written.get('fmvn', (number,))[0]}"
    board = cls(fen, variant=variant)
    return board, {
        opcode: text if quoted and not _takes_moves(opcode) else _operand(board, opcode, text, epd)
        for opcode, (text, quoted) in written.items()
    }


def _split_operations(epd: str, at: int) -> dict[str, tuple[str, bool]]:
    """Each opcode's operand as text, and whether it was in quotes."""
    operations: dict[str, tuple[str, bool]] = {}
    while (opcode := _OPCODE.match(epd, at)) and (opcode[1] or opcode.end() < len(epd)):
        if not opcode[1]:
            raise InvalidEpdError(epd, f"the string at column {opcode.end() + 1} has no opcode")
        if not _is_opcode(opcode[1], is_first=not operations):
            place = f"{quote(opcode[1])} at column {opcode.start(1) + 1}"
            raise InvalidEpdError(epd, f"{place} is not an opcode, which begins with a letter")
        if string := _STRING.match(epd, opcode.end()):
            text = string[2] if string[1] is None else _unescape(string[1])
            operand, at = (text, True), string.end()
        else:
            bare = _BARE.match(epd, opcode.end())
            assert bare is not None  # it matches the empty string
            operand, at = (bare[0].strip(), False), bare.end()
            if epd[at : at + 1] not in ("", ";"):
                raise InvalidEpdError(epd, f"the quote at column {at + 1} is not closed")
        if operations.setdefault(opcode[1], operand) != operand:
            raise InvalidEpdError(epd, f"{quote(opcode[1])} is given twice with different values")
    return operations


def _is_opcode(word: str, *, is_first: bool) -> bool:
    """Suites put times such as 00:12 among the operations. In first place it is a stray field."""
    if not re.fullmatch(r"[^\s;\"“]+", word) or word == "-":
        return False
    return not is_first or word[0].isalpha() or word[0] == "_"


def _unescape(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[0]), text)


def _takes_moves(opcode: str) -> bool:
    return opcode in _MOVE_SETS + _MOVE_LINES + _SINGLE_MOVES


def _operand(board: Board, opcode: str, text: str, epd: str) -> Operand:
    # Mate suites write a distance, such as #3, where the move belongs.
    if _takes_moves(opcode) and not _MATE_DISTANCE.fullmatch(text):
        try:
            moves = _read_moves(board, text, in_turn=opcode in _MOVE_LINES)
        except ChessError as error:
            raise InvalidEpdError(epd, f"in {opcode}, {error}") from error
        if opcode not in _SINGLE_MOVES:
            return moves
        if len(moves) != 1:
            raise InvalidEpdError(epd, f"{opcode} takes one move")
        return moves[0]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return float(text)
    return _Unquoted(text) if text else None


def _read_moves(board: Board, text: str, *, in_turn: bool) -> list[Move]:
    board = board.copy(stack=False)
    read = board.push_san if in_turn else board.parse_san
    words = (re.sub(r"^[0-9]+\.+", "", word) for word in text.replace(",", " ").split())
    return [read(word) for word in words if word]


def write_operations(board: Board, operations: Mapping[str, Operand]) -> str:
    written: list[str] = []
    for opcode, operand in operations.items():
        if not _is_opcode(opcode, is_first=not written):
            reason = "an opcode is one word that begins with a letter, with no quote or semicolon"
            raise InvalidEpdError(opcode, reason)
        text = _write_operand(board, opcode, operand)
        written.append(f"{opcode} {text};" if text else f"{opcode};")
    return " ".join(written)


def _write_operand(board: Board, opcode: str, operand: Operand) -> str:
    if operand is None:
        return ""
    if isinstance(operand, str):
        distance = opcode in _MOVE_SETS and _MATE_DISTANCE.fullmatch(operand)
        are_words = opcode in _UNQUOTED and re.fullmatch(r"\w[\w:.+#=/ -]*(?<! )", operand)
        was_bare = isinstance(operand, _Unquoted) and _BARE.fullmatch(operand)
        if distance or are_words or was_bare:
            return operand
        return f'"{operand.translate(_ESCAPED)}"'
    if isinstance(operand, int):
        return str(int(operand))
    if isinstance(operand, float):
        if not math.isfinite(operand):
            raise InvalidEpdError(str(operand), f"the operand of {opcode} must be finite")
        return str(float(operand))
    if isinstance(operand, Move):
        return board.san(operand)
    if not isinstance(operand, Iterable):
        raise TypeError(f"the operand of {opcode} cannot be a {type(operand).__name__}")
    if opcode not in _MOVE_LINES:
        return " ".join(sorted(board.san(move) for move in operand))
    line, words = board.copy(stack=False), []
    for move in operand:
        words.append(line.san(move))
        line.push(move)
    return " ".join(words)
