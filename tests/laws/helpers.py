"""Pairs of Kriegspiel games that one seat cannot tell apart."""

import random

from regence import Board
from regence.laws import Game, Rules
from regence.laws.kriegspiel.observations import observe
from regence.laws.kriegspiel.referee import announce
from regence.laws.kriegspiel.rule_sets import RULE_SETS


def twin_games(rules, seat, seed, turns=50, fen=None):
    """Yields the mover, and what they type in each game. The seat types the same in both.

    Its opponent plays different moves that sound alike and, where nobody else hears them, fails a
    different number of times. It ends before the referee would say different things.
    """
    rng, rule_set = random.Random(seed), RULE_SETS[rules]
    games = [Game(fen and Board(fen), Rules(kriegspiel=rules)) for _ in range(2)]

    def sound(board, move):
        if not board.is_legal(move):
            return "no"
        after = board.copy()
        after.push(move)
        over = after.is_game_over(claim_draw=True)
        return None if over else announce(board, move, rule_set)

    for _ in range(turns):
        side = games[0].turn
        answers = {bool(observe(game.board)[1]) for game in games}
        asks = all(game.view(side).own.may_ask for game in games) and len(answers) == 1
        asks = asks and rng.random() < 0.3
        if asks:
            for game in games:
                game.ask_any(side)
        sounds = [
            {move.uci(): sound(game.board, move) for move in game.view(side).own.tries}
            for game in games
        ]
        failing = [
            [uci for uci, heard in one.items() if heard == "no" and not uci[4:]] for one in sounds
        ]
        pairs = [
            (one, other)
            for one, heard in sounds[0].items()
            for other in ([one] if side == seat else sounds[1])
            if heard not in (None, "no") and sounds[1].get(other) == heard
        ]
        if not pairs:
            return
        loud = [pair for pair in pairs if sounds[0][pair[0]].capture or sounds[0][pair[0]].checks]
        moves = rng.choice(loud if loud and rng.random() < 0.5 else pairs)
        if side == seat:
            common = sorted(set(failing[0]) & set(failing[1]))
            tries = [rng.sample(common, min(len(common), rng.randrange(3)))] * 2
        else:
            counts = [rng.randint(0, min(3, *map(len, failing))) for _ in games]
            counts = counts[:1] * 2 if rule_set.announces_failed_tries else counts
            tries = [rng.sample(one, count) for one, count in zip(failing, counts, strict=True)]
        typed = [[*failed, move] for failed, move in zip(tries, moves, strict=True)]
        for game, texts in zip(games, typed, strict=True):
            for text in texts:
                game.move(side, text)
        question = ["any"] if asks else []
        yield side, *(question + texts for texts in typed)
