"""`Game`: tags and a tree of moves. The tree is grown only when something asks for it."""

import os
import threading
from collections.abc import Mapping
from typing import Any

from regence.board.board import Board
from regence.board.errors import ChessError, type_name
from regence.board.move import Move
from regence.pgn import start_position, tree_builder
from regence.pgn.export_format import write_movetext, write_tags
from regence.pgn.issues import Issue
from regence.pgn.items import Item, trimmed
from regence.pgn.nodes import ChildNode, GameNode
from regence.pgn.parser.lenient_tags import ROSTER
from regence.pgn.parser.lenient_tokens import RESULTS, result_meant
from regence.pgn.record import Record, bare, record_of

_FORMAT = 1

# Held only to put a finished part into a game, so that all threads get the same one.
_publishing = threading.RLock()


def _renew_lock() -> None:
    """The thread that held it does not exist in a forked child."""
    global _publishing
    _publishing = threading.RLock()


os.register_at_fork(after_in_child=_renew_lock)


class Game(GameNode):
    """`headers` always has the seven tags of the roster. `str(game)` is its PGN.

    A game that was read has the `line` where it starts, and its `issues`. It is `complete` unless
    an error cut its main line short, or the strict mode refused it.
    """

    # The parser fills all but those of the tree itself.
    __slots__ = (
        "_comment", "_issues", "_nags", "_playable", "_record", "_variations", "complete",
        "headers", "line",
    )  # fmt: skip
    parent = None
    move = None

    def __init__(self, headers: Mapping[str, str] | None = None) -> None:
        self.headers: dict[str, str] = ROSTER | dict(headers or {})
        self.line: int | None = None
        self.complete = True
        self._issues: list[Issue] | None = None
        self._playable = True
        self._record: Record | None = Record()

    @classmethod
    def from_board(cls, board: Board) -> "Game":
        """The moves that have been played on a board, with the result if it shows one."""
        if not isinstance(board, Board):
            raise TypeError(f"expected a regence.Board, not {type_name(board)}")
        game = cls()
        game.headers["Result"] = board.result()
        start_position.set_up(game.headers, board.root())
        game._record = record_of(board)
        return game

    def setup(self, board: Board | str) -> None:
        """Start from a board's position, or from a FEN. The game must have no moves yet."""
        start = Board(board) if isinstance(board, str) else board
        if not isinstance(start, Board):
            raise TypeError(f"expected a regence.Board or a FEN, not {type_name(board)}")
        if self.variations:
            raise ChessError(start.fen(), "a game that has moves cannot be set up anew")
        start_position.set_up(self.headers, start)

    @property
    def issues(self) -> list[Issue]:
        """The errors and warnings, in the order of the text."""
        if self._issues is None:
            with _publishing:
                if self._issues is None:
                    self._issues = []
        return self._issues

    @property
    def errors(self) -> list[Issue]:
        issues = self._issues
        return [issue for issue in issues if issue.severity == "error"] if issues else []

    def board(self) -> Board:
        """A new board at the start. It is the usual one if the file's own could not be read."""
        try:
            return start_position.board_of(self.headers)
        except ChessError:
            if self._playable:
                raise
            return Board()

    _position = board

    def mainline_moves(self) -> list[Move]:
        record = self._record
        return super().mainline_moves() if record is None else record.moves()

    @property
    def variations(self) -> list[ChildNode]:
        if self._record is not None:  # spares a call at the start of every walk
            self._grow()
        return self._variations

    @variations.setter
    def variations(self, children: list[ChildNode]) -> None:
        self._grow()
        self._variations = children

    @property
    def comment(self) -> str:
        """The one before the first move."""
        self._grow()
        return self._comment

    @comment.setter
    def comment(self, text: str) -> None:
        self._grow()
        self._comment = text

    @property
    def nags(self) -> set[int]:
        self._grow()
        return self._nags

    @nags.setter
    def nags(self, nags: set[int]) -> None:
        self._grow()
        self._nags = nags

    def _grow(self) -> None:
        """The tree is built aside, so no other thread, fork or Ctrl-C can find half of it."""
        record = self._record
        if record is not None:
            tree = tree_builder.grow(record.items())
            with _publishing:
                if self._record is record:
                    self._adopt(tree)

    def _adopt(self, tree: tree_builder.Root) -> None:
        for child in tree.variations:
            child.parent = self
        self._variations, self._comment, self._nags = tree.variations, tree.comment, tree.nags
        self._record = None  # last, since readers take it to mean that the tree is there

    def _items(self) -> list[Item]:
        record = self._record  # read once, since another thread may grow the tree
        if record is None:
            return tree_builder.flatten(self)
        if record.branches:
            # A tree has one order for what the text may give in several.
            return tree_builder.flatten(tree_builder.grow(record.items()))
        return record.items()

    def export(self, *, comments: bool = True, variations: bool = True) -> str:
        """The game in export format. Without `comments` it has no NAGs either."""
        tags, board = ROSTER | self.headers, self.board()
        if self._playable and ("FEN" in tags or "Variant" in tags):
            start_position.complete(tags, board)
        stated = str(tags["Result"])
        tags["Result"] = stated if stated in RESULTS else result_meant(stated) or ""
        if not tags["Result"]:
            raise ChessError(stated, "a result is 1-0, 0-1, 1/2-1/2 or *")
        items = trimmed(self._items(), comments=comments, variations=variations)
        tags = {name: tags[name] for name in [*ROSTER, *sorted(tags.keys() - ROSTER, key=str)]}
        return f"{write_tags(tags)}\n{write_movetext(board, items, tags['Result'])}"

    def _movetext(self) -> str:
        return write_movetext(self.board(), self._items(), "*")

    def _trim(self, *, comments: bool, variations: bool) -> None:
        if not comments and not variations:
            self._record = bare(main_line(self))
        else:
            items = trimmed(self._items(), comments=comments, variations=variations)
            self._adopt(tree_builder.grow(items))

    def __str__(self) -> str:
        return self.export()

    def copy(self) -> "Game":
        """An independent game with the whole tree."""
        return restore_game(*self.__reduce__()[1])

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        state = (self.line, self.complete, self._playable, list(self._issues or ()))
        return restore_game, (_FORMAT, (dict(self.headers), self._items(), *state))

    def __repr__(self) -> str:
        white, black, date = (self.headers.get(name, "?") for name in ("White", "Black", "Date"))
        errors = f", with {len(self.errors)} error(s)" if self.errors else ""
        return f"<Game {white!r} v {black!r}, {date}{errors}>"


def restore_game(version: int, state: tuple[Any, ...]) -> Game:
    """Stored pickles name this function, so it must stay where it is."""
    if version != _FORMAT:
        raise ChessError(str(version), "this game was pickled by a later version of Regence")
    game = Game()
    game.headers, items, game.line, game.complete, game._playable, game._issues = state
    game._adopt(tree_builder.grow(items))
    return game


def main_line(game: Game) -> Record:
    """For work in bulk. Only a game that is as it was read has its comments in this."""
    record = game._record  # read once, since another thread may grow the tree
    return record_of(game.end().board()) if record is None else record
