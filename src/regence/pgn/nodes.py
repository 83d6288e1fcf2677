"""The nodes of a game tree, under python-chess's names. Nothing here is recursive."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from regence.board.board import Board
from regence.board.core.arguments import as_int
from regence.board.move import Move
from regence.board.piece import Color
from regence.pgn.annotations import Annotated

if TYPE_CHECKING:
    from regence.pgn.game import Game

Choice: TypeAlias = "int | Move | ChildNode"


class GameNode(Annotated):
    """A position in a game. Its first variation is the main line."""

    __slots__ = ("__weakref__",)
    parent: "GameNode | None"
    move: Move | None
    variations: "list[ChildNode]"
    nags: set[int]

    @abstractmethod
    def _position(self) -> Board:
        """A board with no moves, which must not be changed."""

    def board(self) -> Board:
        """A new board, with the moves that lead here."""
        path = self._path()
        board = self.game()._position().copy()
        for node in path:
            board.push(node.move)
        return board

    def turn(self) -> Color:
        return self._position().turn

    def ply(self) -> int:
        """Half-moves since move 1, as the position's move number has it."""
        position = self._position()
        return 2 * (position.fullmove_number - 1) + (not position.turn)

    def game(self) -> "Game":
        node = self
        while node.parent is not None:
            node = node.parent
        return cast("Game", node)

    root = game

    def _path(self) -> "list[ChildNode]":
        path, node = [], self
        while isinstance(node, ChildNode):
            path.append(node)
            node = node.parent
        return path[::-1]

    def next(self) -> "ChildNode | None":
        return self.variations[0] if self.variations else None

    def end(self) -> "GameNode":
        """The last node of the main line from here."""
        node = self
        while node.variations:
            node = node.variations[0]
        return node

    def mainline(self) -> "list[ChildNode]":
        """The nodes after this one."""
        nodes, node = [], self
        while node.variations:
            nodes.append(node := node.variations[0])
        return nodes

    def mainline_moves(self) -> list[Move]:
        return [node.move for node in self.mainline()]

    def is_end(self) -> bool:
        return not self.variations

    def is_main_variation(self) -> bool:
        """Whether this is its parent's first choice."""
        return self.parent is None or self.parent.next() is self

    def starts_variation(self) -> bool:
        return not self.is_main_variation()

    def is_mainline(self) -> bool:
        return all(node.is_main_variation() for node in self._path())

    def variation(self, move: Choice) -> "ChildNode":
        """The child with this index or this move. Raises KeyError if there is none."""
        if isinstance(move, int) and -len(self.variations) <= move < len(self.variations):
            return self.variations[move]
        for child in self.variations:
            if child is move or child.move == move:
                return child
        raise KeyError(move)

    __getitem__ = variation

    def has_variation(self, move: Choice) -> bool:
        try:
            return self.variation(move) is not None
        except KeyError:
            return False

    __contains__ = has_variation

    def __iter__(self) -> "Iterator[ChildNode]":
        return iter(self.variations)

    def add_variation(
        self, move: Move, *, comment: str = "", starting_comment: str = "", nags: Iterable[int] = ()
    ) -> "ChildNode":
        """Add a legal move after the other choices here. If there are none, it is the main line."""
        position = _after(self._position(), move)
        glyphs = {as_int(nag, 0, 255, "a NAG") for nag in nags}
        child = ChildNode(self, move)
        child.comment, child.starting_comment, child.nags = comment, starting_comment, glyphs
        child._known = position
        return child

    def add_main_variation(
        self, move: Move, *, comment: str = "", nags: Iterable[int] = ()
    ) -> "ChildNode":
        child = self.add_variation(move, comment=comment, nags=nags)
        self.promote_to_main(child)
        return child

    def add_line(
        self,
        moves: Iterable[Move],
        *,
        comment: str = "",
        starting_comment: str = "",
        nags: Iterable[int] = (),
    ) -> "GameNode":
        """Add all the moves or none, and return the last node, which gets `comment` and `nags`."""
        line, board = list(moves), self._position().copy()
        glyphs = {as_int(nag, 0, 255, "a NAG") for nag in nags}
        for move in line:
            board.push(move)
        node = self
        for move in line:
            node = ChildNode(node, move)
            node.starting_comment, starting_comment = starting_comment, ""
        node.comment = f"{node.comment} {comment}".strip()  # type: ignore[misc]
        node.nags.update(glyphs)
        return node

    def promote_to_main(self, move: Choice) -> None:
        self._shift(move, -len(self.variations))

    def promote(self, move: Choice) -> None:
        """Move a variation one place up."""
        self._shift(move, -1)

    def demote(self, move: Choice) -> None:
        self._shift(move, 1)

    def _shift(self, move: Choice, places: int) -> None:
        index = self.variations.index(self.variation(move))
        self.variations.insert(max(0, index + places), self.variations.pop(index))

    def remove_variation(self, move: Choice) -> None:
        self.variations.remove(self.variation(move))


class ChildNode(GameNode):
    """The position after `move`. Make one with `add_variation`."""

    __slots__ = ("_known", "comment", "move", "nags", "parent", "starting_comment", "variations")
    parent: GameNode
    move: Move

    def __init__(self, parent: GameNode, move: Move) -> None:
        self.parent, self.move = parent, move
        self.comment = self.starting_comment = ""
        self.nags, self.variations = set(), []
        self._known: Board | None = None
        parent.variations.append(self)

    def _position(self) -> Board:
        if self._known is not None:
            return self._known
        unknown, node = [self], self.parent
        while isinstance(node, ChildNode) and node._known is None:
            unknown.append(node)
            node = node.parent
        position = node._position()
        for child in reversed(unknown):
            position = child._known = _after(position, child.move)
        return position

    def san(self) -> str:
        return self.parent._position().san(self.move)

    def uci(self) -> str:
        return self.move.uci()

    def __reduce__(self) -> tuple[Any, ...]:
        turns = [node.parent.variations.index(node) for node in self._path()]
        return restore_node, (self.game(), turns)

    def __repr__(self) -> str:
        before = self.parent._position()
        return f"<ChildNode {before.variation_san([self.move])}>"


def restore_node(node: GameNode, turns: list[int]) -> GameNode:
    """Stored pickles name this function, so it must stay where it is."""
    for index in turns:
        node = node.variations[index]
    return node


def _after(position: Board, move: Move) -> Board:
    board = position.copy()
    board.push(move)
    return board.copy(stack=False)
