"""Builds a tree of nodes from a flat list of items, and flattens a tree again."""

from collections.abc import Iterable

from regence.board.board import Board
from regence.board.core.arguments import as_int
from regence.board.move import Move
from regence.pgn.items import CLOSE, OPEN, Item, normalize_comment
from regence.pgn.nodes import ChildNode, GameNode


class DetachedRoot(GameNode):
    """The root of a tree that has not been put into a game yet."""

    __slots__ = ("comment", "nags", "variations")
    parent = None
    move = None

    def __init__(self) -> None:
        self.comment = ""
        self.nags = set()
        self.variations = []

    def _position(self) -> Board:
        raise NotImplementedError("only a game knows where its moves start")


def build_tree(items: Iterable[Item]) -> DetachedRoot:
    """The tree that the items describe. The moves are not checked."""
    root = DetachedRoot()
    node: GameNode = root
    # These are the annotations of a variation that has no move yet. It is None at other times.
    pending: list[Item] | None = None
    outer_lines: list[tuple[GameNode, list[Item] | None]] = []
    # A node's comments are joined at the end, which keeps the work linear.
    comments: dict[GameNode, list[str]] = {}
    for item in items:
        if isinstance(item, Move):
            if pending is None:
                node = ChildNode(node, item)
            else:
                node = _start_variation(node, item, pending)
                pending = None
        elif isinstance(item, str) and pending is None:
            comments.setdefault(node, []).append(item)
        elif item == OPEN:
            outer_lines.append((node, pending))
            pending = []
        elif item == CLOSE:
            # The annotations of a variation with no move go to the line around it.
            leftovers = pending or []
            node, pending = outer_lines.pop()
            if pending is not None:
                pending += leftovers
            elif leftovers:
                comments.setdefault(node, []).extend(_comments_in(leftovers))
                node.nags.update(_nags_in(leftovers))
        elif pending is not None:
            pending.append(item)
        elif isinstance(item, int):
            node.nags.add(item)
    for node, texts in comments.items():
        node.comment = " ".join(texts)  # type: ignore[misc]
    return root


def _start_variation(sibling: GameNode, move: Move, annotations: list[Item]) -> ChildNode:
    node = ChildNode(sibling.parent or sibling, move)
    if annotations:
        node.starting_comment = " ".join(_comments_in(annotations))
        node.nags = _nags_in(annotations)
    return node


def _comments_in(items: list[Item]) -> list[str]:
    return [item for item in items if isinstance(item, str)]


def _nags_in(items: list[Item]) -> set[int]:
    return {item for item in items if isinstance(item, int)}


def flatten_tree(root: GameNode) -> list[Item]:
    """The items of a tree, in the order of export format."""
    items = _annotations(root)
    # Each task is a node to continue from and whether it opens a variation. None closes one.
    stack: list[tuple[GameNode, bool] | None] = [(root, False)]
    while stack:
        task = stack.pop()
        if task is None:
            items.append(CLOSE)
            continue
        node, opens_variation = task
        if opens_variation:
            items.append(OPEN)
            _append_node(items, node)
            stack.append(None)
        while len(node.variations) == 1:
            node = node.variations[0]
            _append_node(items, node)
        if node.variations:
            main, *alternatives = node.variations
            _append_node(items, main)
            stack.append((main, False))
            stack += ((alternative, True) for alternative in reversed(alternatives))
    return items


def _append_node(items: list[Item], node: GameNode) -> None:
    assert isinstance(node, ChildNode)
    if node.starting_comment:
        starting_comment = normalize_comment(node.starting_comment)
        if starting_comment:
            items.append(starting_comment)
    items.append(node.move)
    if node.nags or node.comment:
        items += _annotations(node)


def _annotations(node: GameNode) -> list[Item]:
    items: list[Item] = [as_int(nag, 0, 255, "a NAG") for nag in sorted(node.nags)]
    if comment := normalize_comment(node.comment):
        items.append(comment)
    return items
