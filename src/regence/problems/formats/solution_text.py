"""A solution as problemists print it."""

import math
from collections.abc import Iterable

# First and whole: threads that import parts of a package at once can find them half made.
import regence.notation  # noqa: F401
from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import BLACK, WHITE
from regence.notation.grammars.names import notation_named
from regence.notation.move_writer import write_move
from regence.problems.solution import Attack, Defence, Solution
from regence.problems.solver.queries import after
from regence.support.text import printable


def problem_notation(name: str) -> str:
    return "problem" if name.lower() == "problem" else notation_named(name)


def as_text(solution: Solution, notation: str | None = None) -> str:
    task, printer = solution._task, Printer(solution, notation)
    board, stipulation = task.board, task.stipulation
    men = "+".join(
        str(sum(man.color == side for man in board.piece_map().values())) for side in (WHITE, BLACK)
    )
    lines = [*filter(None, (task.title, task.label)), board.fen()]
    lines.append(f"{stipulation} ({men})  {stipulation.in_words(board.turn)}")
    set_play = [printer.help(line) for line in solution._set_lines]
    if solution._set_defences:
        with after(printer.board, Move.null()):
            set_play = printer.defences(solution._set_defences, 1)
    tries = [line for attack in solution._tries for line in printer.attack(attack, 1, "?")]
    found = [printer.help(line) for line in solution.solutions]
    found += [line for attack in solution._attacks for line in printer.attack(attack, 1, "!")]
    for heading, part in (("Set play", set_play), ("Tries", tries), ("Solution", found)):
        lines += ["", heading, *_indented(part)] if part else []
    return "\n".join(map(printable, [*lines, "", verdict_on(solution), *solution.notes]))


def verdict_on(solution: Solution) -> str:
    is_help, count = solution._task.stipulation.play == "help", solution._count
    form = solution._task.intended
    intended = math.prod(form) if max(form[1:], default=1) == 1 else ".".join(map(str, form))
    found = f"{count:,} {'solution' if is_help else 'key'}{'s' * (count != 1)}"
    found = found if solution.complete else f"{found} so far"
    verb = "were" if isinstance(intended, int) and intended > 1 else "was"
    meant = f", where {intended} {verb} intended" * bool(form)
    return {
        "sound": f"Sound: {found}.",
        "cooked": f"Cooked: {found}{meant}.",
        "short": f"Short solution: it can be done in {solution.shortest}. In all, {found}.",
        "no solution": "No solution.",
        "too few": f"Too few: {found}{meant}.",
        "several": f"Several: {found}.",
        "incomplete": f"Incomplete: {found}.",
    }[solution.verdict]


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


class Printer:
    """Its `board` is always at the moves that it is given."""

    def __init__(self, solution: Solution, notation: str | None) -> None:
        task = solution._task
        self.board: Board = task.board.copy()
        self._stipulation = task.stipulation
        self._notation = problem_notation(notation or ("problem" if task.knight == "S" else "san"))

    def move(self, move: Move) -> str:
        board, notation = self.board, self._notation
        text = (
            board.san(move)
            if notation in ("problem", "algebraic")
            else write_move(board, move, notation)
        )
        if notation in ("problem", "algebraic") and board.is_en_passant(move):
            text = f"{text[:4]} e.p.{text[4:]}"
        with after(board, move):
            is_stalemate = self._stipulation.stalemate and board.is_stalemate()
        return (text.replace("N", "S") if notation == "problem" else text) + "=" * is_stalemate

    def _either(self, texts: Iterable[str]) -> str:
        listed = list(texts)
        return (" / " if " " in "".join(listed) else "/").join(listed)

    def help(self, line: list[Move]) -> str:
        """The side that is to be mated has the first half of each move, whatever his colour."""
        words, first = list[str](), int(self._stipulation.half)
        for ply, move in enumerate(line, first):
            if move:
                number = f"{ply // 2 + 1}{'...' if ply % 2 else '.'}"
                words.append(number * (not ply % 2 or not words) + self.move(move))
            self.board.push(move)
        for _ in line:
            self.board.pop()
        is_short = line[0] and len(line) < self._stipulation.plies
        return " ".join(words) + " (short)" * bool(is_short)

    def attack(self, attack: Attack, number: int, mark: str = "") -> list[str]:
        head, below = f"{number}.{self.move(attack.move)}{mark}", list[str]()
        with after(self.board, attack.move):
            if attack.threats:
                with after(self.board, Move.null()):
                    threats = self._choices(attack.threats, number + 1)
                if len(threats) == 1:
                    head += f" ({threats[0]})"
                else:
                    head, below = f"{head} threat:", _indented(threats)
            head += " zugzwang" * attack.is_zugzwang
            head += f" (short, in {attack.length})" * (
                mark == "!" and attack.length < self._stipulation.moves
            )
            defences = self.defences(attack.defences, number)
            is_forced = sum(not line.startswith(" ") for line in defences) == 1
            if is_forced and not (mark or attack.threats or attack.is_zugzwang):
                return [f"{head} {defences[0].removeprefix(f'{number}...')}", *defences[1:]]
            below += defences
            if refutations := self._either(f"{self.move(it)}!" for it in attack.refutations):
                below.append(f"but {number}...{refutations}")
        return [head, *_indented(below)]

    def _choices(self, attacks: list[Attack], number: int) -> list[str]:
        """On one line, where each is a single move."""
        if any(attack.threats or attack.defences for attack in attacks):
            return [line for attack in attacks for line in self.attack(attack, number)]
        return [f"{number}.{self._either(self.move(attack.move) for attack in attacks)}"]

    def defences(self, defences: list[Defence], number: int) -> list[str]:
        """Those that are answered alike share a line."""
        groups: dict[tuple[str, ...], list[str]] = {}
        for move, answers in defences:
            text = self.move(move)
            with after(self.board, move):
                lines = self._choices(answers, number + 1) if answers else []
            squares = {(answer.move.from_square, answer.move.to_square) for answer in answers}
            if len(answers) > 1:
                dual = "(dual)" if len(squares) > 1 else "(promotion dual)"
                lines = [f"{lines[0]} {dual}"] if len(lines) == 1 else [dual, *_indented(lines)]
            groups.setdefault(tuple(lines), []).append(text)
        return [
            line
            for lines, texts in groups.items()
            for line in (" ".join([f"{number}...{self._either(texts)}", *lines[:1]]), *lines[1:])
        ]
