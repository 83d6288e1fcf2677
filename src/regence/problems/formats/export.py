"""A solution as a PGN tree and as JSON."""

# First and whole: threads that import parts of a package at once can find them half made.
import regence.pgn  # noqa: F401
from regence.board.move import Move
from regence.pgn.game import Game
from regence.pgn.nodes import GameNode
from regence.problems.formats.solution_text import verdict_on
from regence.problems.solution import Attack, Defence, Solution

_GOOD, _BAD = 1, 2  # glyphs


def as_game(solution: Solution, most: int | None = None) -> Game:
    """With at `most` so many lines of help play."""
    task = solution._task
    game = Game.from_board(task.board)
    game.headers["Event"] = task.name or "?"
    game.headers |= {"Result": "*", "Stipulation": str(task.stipulation)}
    lines = solution.solutions + solution._set_lines
    cut = [f"Only the first {most:,} lines are given."] if most and len(lines) > most else []
    game.comment = " ".join([verdict_on(solution), *solution.notes, *cut])
    for line in lines[:most]:
        node: GameNode = game
        for move in line:
            node = (
                node[move]
                if move in node
                else node.add_variation(move, comment="Set play." * (not move))
            )
    for attack in solution._attacks + solution._tries:
        _add(game, attack, [_BAD if attack.refutations else _GOOD])
    if solution._set_defences:
        _add_defences(game.add_variation(Move.null(), comment="Set play."), solution._set_defences)
    return game


def _add(parent: GameNode, attack: Attack, nags: list[int], is_dual: bool = False) -> None:
    words = ["Dual."] * is_dual + ["Zugzwang."] * attack.is_zugzwang
    node = parent.add_variation(attack.move, nags=nags, comment=" ".join(words))
    for move in attack.refutations:
        node.add_variation(move, nags=[_GOOD])
    _add_defences(node, attack.defences)
    if attack.threats:
        passed = node.add_variation(Move.null(), comment="Threat.")
        for threat in attack.threats:
            _add(passed, threat, [])


def _add_defences(parent: GameNode, defences: list[Defence]) -> None:
    for move, answers in defences:
        node = parent.add_variation(move)
        for place, answer in enumerate(answers):
            _add(node, answer, [], place > 0)


def as_json(solution: Solution) -> dict[str, object]:
    """Moves are in UCI."""
    task = solution._task
    return {
        "title": task.title,
        "twin": task.label,
        "fen": task.board.fen(),
        "stipulation": str(task.stipulation),
        "verdict": solution.verdict,
        "complete": solution.complete,
        "abridged": solution._is_abridged,
        "shortest": solution.shortest,
        "keys": _uci(solution.keys),
        "solutions": list(map(_uci, solution.solutions)),
        "play": list(map(_attack, solution._attacks)),
        "tries": list(map(_attack, solution._tries)),
        "set_play": [
            *map(_defence, solution._set_defences),
            *(_uci(it[1:]) for it in solution._set_lines),
        ],
        "notes": solution.notes,
    }


def _uci(moves: list[Move]) -> list[str]:
    return [move.uci() for move in moves]


def _attack(attack: Attack) -> dict[str, object]:
    parts = {
        "threats": list(map(_attack, attack.threats)),
        "zugzwang": attack.is_zugzwang,
        "defences": list(map(_defence, attack.defences)),
        "refutations": _uci(attack.refutations),
    }
    return {"move": attack.move.uci(), "length": attack.length} | {
        name: part for name, part in parts.items() if part
    }


def _defence(defence: Defence) -> dict[str, object]:
    return {"move": defence.move.uci(), "answers": list(map(_attack, defence.answers))}
