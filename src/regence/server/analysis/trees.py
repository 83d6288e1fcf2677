"""Converts between a game with variations and a flat list of moves, which needs no recursion."""

from regence.pgn import Game, GameNode
from regence.pgn.nodes import position_at
from regence.server.analysis.schemas import MAX_NODES, DraftTree, Tree, TreeNode
from regence.server.errors import invalid
from regence.server.issues import issue_message, issue_text

_MAX_ISSUES = 20
_ROOT = -1  # the `parent` of a move from the starting position


def rate_cost(draft: DraftTree) -> int:
    """What converting it counts against the limit on trees."""
    return 1 + len(draft.nodes) // 100


def tree_of(game: Game) -> Tree:
    if not game.playable:
        raise invalid(
            "game_not_playable",
            "That game cannot be opened: {issue}.",
            issue=issue_message(game.errors[0]),
        )
    nodes: list[TreeNode] = []
    stack: list[tuple[GameNode, int]] = [(game, _ROOT)]
    while stack:
        parent, parent_index = stack.pop()
        for child in parent.variations:
            stack.append((child, len(nodes)))
            nodes.append(
                {
                    "parent": parent_index,
                    "san": child.san(),
                    "uci": child.uci(),
                    "fen": position_at(child).fen(),
                    "comment": child.comment,
                    "before": child.starting_comment,
                    "nags": sorted(child.nags),
                }
            )
        if len(nodes) > MAX_NODES:
            raise invalid(
                "tree_too_large",
                "The analysis board takes a game of up to {limit:,} half-moves in all.",
                limit=MAX_NODES,
            )
    start = game.board()
    return {
        "variant": start.variant,
        "fen": start.fen(),
        "headers": game.headers,
        "comment": game.comment,
        "nodes": nodes,
        "issues": [issue_text(issue) for issue in game.issues[:_MAX_ISSUES]],
    }


def game_from(draft: DraftTree) -> Game:
    game = Game(draft.headers)
    game.comment = draft.comment
    nodes: dict[int, GameNode] = {_ROOT: game}
    for index, move in enumerate(draft.nodes):
        if move.parent >= index:
            raise invalid(
                "parent_not_earlier",
                "Move {index} of the list must follow an earlier one.",
                index=index,
            )
        parent = nodes[move.parent]
        nodes[index] = parent.add_variation(
            position_at(parent).parse_uci(move.uci),
            comment=move.comment,
            starting_comment=move.before,
            nags=move.nags,
        )
    return game
