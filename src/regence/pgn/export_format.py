"""Writes a game in the standard's export format."""

import re

import cython
from cython.cimports.cpython.unicode import PyUnicode_FromStringAndSize
from cython.cimports.regence.board.board import Board, legal_code, push_unchecked
from cython.cimports.regence.board.move import Move
from cython.cimports.regence.board.text.san import LONGEST_SAN, write_san
from cython.cimports.regence.pgn.record import board_at

from regence.board.errors import ChessError
from regence.pgn.items import CLOSE, OPEN, Item
from regence.pgn.parser.lenient_tags import one_line
from regence.pgn.parser.limits import MAX_COMMENT
from regence.support.messages import Message

_WIDTH = cython.declare(cython.Py_ssize_t, 79)
_MAX_COMMENT_CHARS = MAX_COMMENT // 5  # A character may take four bytes.
_TAG_NAME = re.compile(r"[A-Za-z0-9]\w*", re.ASCII)
# Some readers take a line that starts with % or [ for an escape or a tag, even in a comment; and
# some do not find a command that is broken across lines.
_UNBREAKABLE = re.compile(r"(?:\[%[^\[\]]{0,60}\]|\S|\ (?=%|\[[^%]))+")
_VALID_NAMES = cython.declare(dict, {})  # The tag names that have been checked.


class _LineWrapper:
    """Collects words into lines of at most 79 characters."""

    def __cinit__(self) -> None:
        self.parts = []

    def add_word(self, text: str) -> cython.int:
        if self.column + 1 + len(text) > _WIDTH and self.column:
            self.parts.append("\n")
            self.column = 0
        elif self.column:
            self.parts.append(" ")
            self.column += 1
        self.parts.append(text)
        self.column += len(text)
        return 0

    def add_comment(self, text: str) -> cython.int:
        if len(text) < 40 and "\n" not in text:
            return self.add_word(f"{{ {text} }}")
        while len(text) > _MAX_COMMENT_CHARS:  # The reader joins the parts again.
            cut: cython.Py_ssize_t = (
                max(text.rfind(" ", 1, _MAX_COMMENT_CHARS), 0) or _MAX_COMMENT_CHARS
            )
            self.add_comment(text[:cut])
            text = text[cut:].lstrip()
        paragraphs = f"{{ {text} }}".split("\n\n")
        for number, paragraph in enumerate(paragraphs):
            if number:
                self.parts.append("\n\n " if paragraph[0] in "%[" else "\n\n")
                self.column = 0
            for word in _UNBREAKABLE.findall(paragraph):
                self.add_word(word)
        return 0


def write_movetext(board: Board, items: "list[Item]", result: str) -> str:
    """The movetext, ending in `result`. The moves are played on `board`, and must be legal."""
    lines: _LineWrapper = _LineWrapper()
    outer_boards: list[Board] = []
    follows_move: cython.bint = False  # If so, a move by Black needs no number.
    text = cython.declare(cython.char[LONGEST_SAN])
    for item in items:
        if isinstance(item, Move):
            move: cython.int = legal_code(board, item)
            if board.pos.turn or not follows_move:
                lines.add_word(f"{board.pos.fullmove_number}{'.' if board.pos.turn else '...'}")
            lines.add_word(PyUnicode_FromStringAndSize(text, write_san(board.pos, move, text)))
            push_unchecked(board, move)
            follows_move = True
            continue
        if isinstance(item, str):
            lines.add_comment(item)
        elif item == OPEN:
            outer_boards.append(board)
            # A variation starts from the position before the last move, if there is one.
            back: cython.Py_ssize_t = 1 if board.pos > board.history else 0
            board = board_at(board.pos - back, board.is_chess960)
            lines.add_word("(")
        elif item == CLOSE:
            board = outer_boards.pop()
            lines.add_word(")")
        else:
            lines.add_word(f"${item}")
            continue
        follows_move = False
    lines.add_word(result)
    return "".join(lines.parts)


def write_tags(tags: dict[str, str]) -> str:
    """The tag pairs, one on each line."""
    return "".join([_write_tag(name, value) for name, value in tags.items()])


def _write_tag(name: object, value: object) -> str:
    if name not in _VALID_NAMES:
        if not isinstance(name, str) or not _TAG_NAME.fullmatch(name):
            reason = Message(
                "invalid_tag_name", "a tag's name has only letters, digits and underscores"
            )
            raise ChessError(str(name), reason)
        if len(_VALID_NAMES) < 1000:
            _VALID_NAMES[name] = None
    text: str = f"{value}"
    if "\\" in text or '"' in text or not text.isprintable():
        text = one_line(text).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{text}"]\n'
