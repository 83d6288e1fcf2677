"""Conditional moves in correspondence: "if you play this, I play that"."""

from typing import TypeAlias

from regence.board.board import Board
from regence.laws import Event
from regence.laws.move_parsing import read_move
from regence.server.errors import invalid

# Lines in UCI. Each starts with a move of the opponent's, and ends with a reply.
Plan: TypeAlias = list[list[str]]


def parse_plan(board: Board, lines: list[list[str]]) -> Plan:
    """Check the lines as a player typed them. A line that only begins another is dropped."""
    replies: dict[tuple[str, ...], str] = {}
    parsed = [tuple(_parse_line(board, line, replies)) for line in lines]
    prefixes = {line[:end] for line in parsed for end in range(2, len(line), 2)}
    return [list(line) for line in dict.fromkeys(parsed) if line not in prefixes]


def _parse_line(start: Board, line: list[str], replies: dict[tuple[str, ...], str]) -> list[str]:
    if not line or len(line) % 2:
        text = "Each line starts with your opponent's move and ends with your reply."
        raise invalid("incomplete_conditional_line", text)
    board = start.copy(stack=False)
    moves: list[str] = []
    for text in line:
        move = read_move(board, text)
        is_reply = len(moves) % 2 == 1
        if is_reply and replies.setdefault(tuple(moves), move.uci()) != move.uci():
            before = board.root().variation_san(board.move_stack)
            template = "You have two replies to {moves}. Remove one."
            raise invalid("two_conditional_replies", template, moves=before)
        moves.append(move.uci())
        board.push(move)
    return moves


def remaining_after(plan: Plan, event: Event) -> Plan:
    if event.plies or event.ending:
        return []
    if event.kind != "move":
        return plan
    return [line[1:] for line in plan if line[0] == event.move and len(line) > 1]


def plan_in_san(start: Board, plan: Plan) -> list[list[str]]:
    lines = []
    for line in plan:
        board = start.copy(stack=False)
        moves = []
        for uci in line:
            move = board.parse_uci(uci)
            moves.append(board.san(move))
            board.push(move)
        lines.append(moves)
    return lines
