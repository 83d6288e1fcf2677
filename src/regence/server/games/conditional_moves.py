"""Conditional moves: "if he plays this, I play that"."""

from typing import TypeAlias

from regence.board.board import Board
from regence.laws import Event
from regence.laws.moving import read_move
from regence.server.errors import invalid

# Lines in UCI. Each starts with a move of the opponent's, and ends with a reply.
Plan: TypeAlias = list[list[str]]


def checked(board: Board, lines: Plan) -> Plan:
    plan: Plan = []
    replies: dict[tuple[str, ...], str] = {}
    for line in lines:
        if not line or len(line) % 2:
            raise invalid("Each line starts with your opponent's move and ends with your reply.")
        after, moves = board.copy(stack=False), list[str]()
        for text in line:
            move = read_move(after, text)
            if len(moves) % 2 and replies.setdefault(tuple(moves), move.uci()) != move.uci():
                question = after.root().variation_san(after.move_stack)
                raise invalid(f"You have two replies to {question}. Remove one.")
            moves.append(move.uci())
            after.push(move)
        plan.append(moves)
    begun = {tuple(line[:end]) for line in plan for end in range(2, len(line), 2)}
    return [list(line) for line in dict.fromkeys(map(tuple, plan)) if line not in begun]


def after(plans: list[Plan], event: Event) -> list[Plan]:
    """What is left of both players' plans."""
    if event.plies or event.ending:
        return [[], []]
    if event.kind != "move":
        return plans
    return [[line[1:] for line in plan if line[0] == event.move and line[1:]] for plan in plans]


def in_san(board: Board, plan: Plan) -> Plan:
    spelt: Plan = []
    for line in plan:
        later = board.copy(stack=False)
        spelt.append([])
        for uci in line:
            spelt[-1].append(later.san(later.parse_uci(uci)))
            later.push_uci(uci)
    return spelt
