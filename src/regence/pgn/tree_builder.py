"""Grows a tree from a flat list of items, and flattens it again."""

from collections.abc import Iterable

from regence.board.board import Board
from regence.board.core.arguments import as_int
from regence.board.move import Move
from regence.pgn.items import CLOSE, OPEN, Item, tidy
from regence.pgn.nodes import ChildNode, GameNode


class Root(GameNode):
    """Holds a tree until a game adopts it."""

    __slots__ = ("comment", "nags", "variations")
    parent = None
    move = None

    def __init__(self) -> None:
        self.comment, self.nags, self.variations = "", set(), []

    def _position(self) -> Board:
        raise NotImplementedError("only a game knows where its moves start")


def grow(items: Iterable[Item]) -> Root:
    root = Root()
    node: GameNode = root
    around: list[tuple[GameNode, _Early | None]] = []
    early: _Early | None = None  # while a variation has had no move
    later: dict[GameNode, list[str]] = {}  # joined at the end, which keeps the work linear
    for item in items:
        if isinstance(item, Move):
            node = ChildNode(node.parent if early and node.parent else node, item)
            if early:
                node.starting_comment, node.nags = " ".join(early[0]), early[1]
                early = None
        elif isinstance(item, str):
            (early[0] if early else later.setdefault(node, [])).append(item)
        elif item == OPEN:
            around.append((node, early))
            early = ([], set())
        elif item == CLOSE:
            empty, (node, early) = early, around.pop()
            if empty:
                (early[0] if early else later.setdefault(node, [])).extend(empty[0])
                (early[1] if early else node.nags).update(empty[1])
        else:
            (early[1] if early else node.nags).add(item)
    for node, comments in later.items():
        node.comment = " ".join(comments)  # type: ignore[misc]
    return root


_Early = tuple[list[str], set[int]]


def flatten(root: GameNode) -> list[Item]:
    items = _notes(root)
    # What is still to come, last first: a node to go on from, or a variation to open, or its end.
    waiting: list[tuple[GameNode, bool] | None] = [(root, False)]
    while waiting:
        task = waiting.pop()
        if task is None:
            items.append(CLOSE)
            continue
        node, opens = task
        if opens:
            items.append(OPEN)
            _add(items, node)
            waiting.append(None)
        while len(node.variations) == 1:
            _add(items, node := node.variations[0])
        if node.variations:
            main, *others = node.variations
            _add(items, main)
            waiting.append((main, False))
            waiting += ((other, True) for other in reversed(others))
    return items


def _add(items: list[Item], node: GameNode) -> None:
    assert isinstance(node, ChildNode)
    if node.starting_comment and (before := tidy(node.starting_comment)):
        items.append(before)
    items.append(node.move)
    if node.nags or node.comment:
        items += _notes(node)


def _notes(node: GameNode) -> list[Item]:
    notes: list[Item] = [as_int(nag, 0, 255, "a NAG") for nag in sorted(node.nags)]
    return [*notes, comment] if (comment := tidy(node.comment)) else notes
