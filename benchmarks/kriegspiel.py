"""The computer at Kriegspiel, against a player who tries moves at random."""

import sys
from collections import Counter
from random import Random
from typing import Annotated

import typer

from regence.engine import Engine
from regence.engine.computer.player import Computer
from regence.laws import Game, Rules


def play(rules: str, level: int, seed: int) -> tuple[str, Game]:
    """The computer has White when the seed is even."""
    game = Game(rules=Rules(kriegspiel=rules))
    side = seed % 2 == 0
    rng = Random(seed)
    computer = Computer(Engine(hash_mb=1, seed=seed), level)
    while not (ending := game.outcome()):
        if game.turn == side:
            computer.respond(game, side, 0)
            computer.play(game, computer.think(game.view(side)), 0)
        else:
            own = game.view(not side).own
            assert own is not None
            game.move(not side, rng.choice(own.tries))
    if ending.winner is None:
        return f"drawn ({ending.termination.value})", game
    return "won" if ending.winner == side else "lost", game


def main(
    games: Annotated[int, typer.Option(min=1)] = 200,
    rules: Annotated[str, typer.Option(help="berkeley, wild16 or english.")] = "berkeley",
    level: Annotated[int, typer.Option(min=1, max=12)] = 12,
    seed: int = 0,
) -> None:
    """Report the computer's results."""
    results = Counter[str]()
    plies = 0
    for number in range(games):
        result, game = play(rules, level, seed + number)
        results[result] += 1
        plies += game.view().plies
        if number % 20 == 19:
            print(f"{number + 1} games: {dict(results)}", file=sys.stderr)
    shares = ", ".join(f"{count / games:.1%} {result}" for result, count in results.most_common())
    print(f"{rules}, level {level}, {games} games of {plies // games} half-moves: {shares}")


if __name__ == "__main__":
    typer.run(main)
