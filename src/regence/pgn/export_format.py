"""Writes a game in the standard's export format."""

import re

import cython
from cython.cimports.cpython.unicode import PyUnicode_FromStringAndSize
from cython.cimports.regence.board.board import Board, advance, legal_code
from cython.cimports.regence.board.move import Move
from cython.cimports.regence.board.text.san import LONGEST_SAN, write_san
from cython.cimports.regence.pgn.record import board_at

from regence.board.errors import ChessError
from regence.pgn.items import CLOSE, OPEN, Item
from regence.pgn.parser.lenient_tags import one_line
from regence.pgn.parser.limits import MAX_COMMENT

_WIDTH = cython.declare(cython.Py_ssize_t, 79)
_LONGEST = MAX_COMMENT // 5  # characters, which may take four bytes each
_NAME = re.compile(r"[A-Za-z0-9]\w*", re.ASCII)
# Some readers take a line that starts with % or [ for an escape or a tag, even in a comment; and
# some do not find a command that is broken across lines.
_UNBROKEN = re.compile(r"(?:\[%[^\[\]]{0,60}\]|\S|\ (?=%|\[[^%]))+")
_SPELT = cython.declare(dict, {})  # the names that are known to be good


class _Page:
    """Fills lines with words."""

    def __cinit__(self) -> None:
        self.parts = []

    def word(self, text: str) -> cython.int:
        if self.column + 1 + len(text) > _WIDTH and self.column:
            self.parts.append("\n")
            self.column = 0
        elif self.column:
            self.parts.append(" ")
            self.column += 1
        self.parts.append(text)
        self.column += len(text)
        return 0

    def comment(self, text: str) -> cython.int:
        if len(text) < 40 and "\n" not in text:
            return self.word(f"{{ {text} }}")
        while len(text) > _LONGEST:  # the reader joins them again
            cut: cython.Py_ssize_t = max(text.rfind(" ", 1, _LONGEST), 0) or _LONGEST
            self.comment(text[:cut])
            text = text[cut:].lstrip()
        paragraphs = f"{{ {text} }}".split("\n\n")
        for number, paragraph in enumerate(paragraphs):
            if number:
                self.parts.append("\n\n " if paragraph[0] in "%[" else "\n\n")
                self.column = 0
            for word in _UNBROKEN.findall(paragraph):
                self.word(word)
        return 0


def write_movetext(board: Board, items: "list[Item]", result: str) -> str:
    """The moves are played on `board`, and an illegal one is refused."""
    page: _Page = _Page()
    around: list[Board] = []
    numbered: cython.bint = False  # Black's next move needs no number of its own
    text = cython.declare(cython.char[LONGEST_SAN])
    for item in items:
        if isinstance(item, Move):
            move: cython.int = legal_code(board, item)
            if board.pos.turn or not numbered:
                page.word(f"{board.pos.fullmove_number}{'.' if board.pos.turn else '...'}")
            page.word(PyUnicode_FromStringAndSize(text, write_san(board.pos, move, text)))
            advance(board, move)
            numbered = True
            continue
        if isinstance(item, str):
            page.comment(item)
        elif item == OPEN:
            around.append(board)
            board = board_at(board.pos - (board.pos > board.history), board.is_chess960)
            page.word("(")
        elif item == CLOSE:
            board = around.pop()
            page.word(")")
        else:
            page.word(f"${item}")
            continue
        numbered = False
    page.word(result)
    return "".join(page.parts)


def write_tags(tags: dict[str, str]) -> str:
    return "".join([_tag(name, value) for name, value in tags.items()])


def _tag(name: object, value: object) -> str:
    if name not in _SPELT:
        if not isinstance(name, str) or not _NAME.fullmatch(name):
            raise ChessError(str(name), "a tag's name has only letters, digits and underscores")
        if len(_SPELT) < 1000:
            _SPELT[name] = None
    text: str = f"{value}"
    if "\\" in text or '"' in text or not text.isprintable():
        text = one_line(text).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{text}"]\n'
