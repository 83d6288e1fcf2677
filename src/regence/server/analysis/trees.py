"""A game with its variations as a flat list, which needs no recursion at either end."""

from regence.pgn import Game, GameNode
from regence.server.analysis.schemas import MAX_NODES, Draft, Node, Tree
from regence.server.errors import invalid


def tree_of(game: Game) -> Tree:
    if not game._playable:
        raise invalid(f"That game cannot be opened: {game.errors[0].message}.")
    nodes: list[Node] = []
    waiting: list[tuple[GameNode, int]] = [(game, -1)]
    while waiting:
        node, place = waiting.pop()
        for child in node.variations:
            waiting.append((child, len(nodes)))
            nodes.append(
                {
                    "parent": place,
                    "san": child.san(),
                    "uci": child.uci(),
                    "fen": child._position().fen(),
                    "comment": child.comment,
                    "before": child.starting_comment,
                    "nags": sorted(child.nags),
                }
            )
        if len(nodes) > MAX_NODES:
            raise invalid(f"The board takes a game of up to {MAX_NODES:,} half-moves in all.")
    start = game.board()
    return {
        "variant": start.variant,
        "fen": start.fen(),
        "headers": game.headers,
        "comment": game.comment,
        "nodes": nodes,
        "issues": [f"Line {issue.line}: {issue.message}" for issue in game.issues[:20]],
    }


def game_from(draft: Draft) -> Game:
    game = Game(draft.headers)
    game.comment = draft.comment
    nodes: list[GameNode] = [game]
    for place, branch in enumerate(draft.nodes):
        if branch.parent >= place:
            raise invalid(f"Move {place} of the list must follow an earlier one.")
        parent = nodes[branch.parent + 1]
        nodes.append(
            parent.add_variation(
                parent._position().parse_uci(branch.uci),
                comment=branch.comment,
                starting_comment=branch.before,
                nags=branch.nags,
            )
        )
    return game
