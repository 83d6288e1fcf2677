import pickle
import random
from contextlib import closing

import pytest

from benchmarks.kriegspiel import play
from regence import WHITE, Board, ChessError
from regence.board.variants import ORTHODOX
from regence.board.variants import VARIANTS as ALL_VARIANTS
from regence.engine import Engine, Limit
from regence.engine.computer.player import Computer
from regence.engine.evaluation.variants.registry import EVALUATIONS
from regence.engine.uci.server.session import UciSession
from regence.laws import Bughouse, Game, Rules

VARIANTS = ["suicide", "giveaway", "antichess", "losers", "crazyhouse", "shatranj"]


def wins_within(board, plies, winner):
    """By trying everything."""
    if outcome := board.outcome():
        return outcome.winner == winner

    def after(move):
        board.push(move)
        won = wins_within(board, plies - 1, winner)
        board.pop()
        return won

    return plies > 0 and (any if board.turn == winner else all)(map(after, board.legal_moves))


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("pairs", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_it_beats_random_play_and_its_forced_wins_are_real(variant, pairs):
    engine, rng, proved = Engine(hash_mb=1), random.Random(variant), 0
    for side in (True, False) * pairs:
        board = Board(variant=variant)
        while not board.is_game_over():
            move = rng.choice(board.legal_moves)
            if board.turn == side:
                info = engine.analyse(board, Limit(nodes=4000))
                move, mate = info["pv"][0], info["score"].relative.mate()
                if mate in (1, 2):
                    assert wins_within(board.copy(), 2 * mate, side), board.fen()
                    proved += 1
            board.push(move)
        assert board.outcome().winner == side
        assert engine.analyse(board, Limit(depth=1))["score"].pov(side).score(mate_score=999) > 900
    assert proved >= 2 * pairs


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_evaluation_favours_neither_colour(variant):
    board, rng, engine = Board(variant=variant), random.Random(3), Engine(hash_mb=1)
    searcher = engine._pool.searchers[0]
    while board.ply() < 60 and not board.is_game_over():
        scores = []
        for either in (board, board.mirror()):
            searcher.set_position(either)
            scores.append(searcher.evaluate())
        assert scores[0] == scores[1], board.fen()
        board.push(rng.choice(board.legal_moves))


def test_every_variant_has_an_evaluation():
    assert {*ORTHODOX, *EVALUATIONS} == set(ALL_VARIANTS)


@pytest.mark.parametrize(
    "ask",
    [
        lambda engine, board: engine.play(board, level=1),
        lambda engine, board: engine.analyse(board, Limit(depth=1)),
        lambda engine, board: engine.analysis(board),
        lambda engine, board: engine._pool.searchers[0].set_position(board),
    ],
    ids=["play", "analyse", "analysis", "searcher"],
)
def test_a_variant_without_an_evaluation_is_refused_before_any_search(monkeypatch, ask):
    monkeypatch.delitem(EVALUATIONS, "crazyhouse")
    engine = Engine(hash_mb=1)
    with pytest.raises(ChessError) as caught:
        ask(engine, Board(variant="crazyhouse"))
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.code == "variant_without_evaluation"
    assert str(error) == "unsupported variant 'crazyhouse': the engine has no evaluation for it"
    assert engine._thread is None
    assert engine.play(Board(), Limit(depth=1)).move


def test_a_gui_is_told_that_a_variant_has_no_evaluation(monkeypatch):
    monkeypatch.delitem(EVALUATIONS, "crazyhouse")
    replies = []
    with closing(UciSession(replies.append)) as session:
        session.handle_line("setoption name UCI_Variant value crazyhouse")
        session.handle_line("position startpos")
        session.handle_line("go depth 1")
    error, bestmove = replies
    assert error.startswith("info string error: unsupported variant 'crazyhouse'")
    assert bestmove == "bestmove 0000"


def test_it_mates_with_a_drop():
    board = Board("6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1", variant="crazyhouse")
    assert board.san(Engine().play(board, Limit(depth=3)).move) == "N@f7#"


def test_a_partner_takes_the_piece_that_it_is_asked_for():
    fen = "5k2/8/8/8/B2r2N1/8/8/7K[] b - - 0 1"
    a, b = Bughouse(boards=[Board(fen, variant="bughouse")] * 2).games
    for piece, move in (("knight", "d4g4"), ("bishop", "d4a4")):
        a.signal(WHITE, piece)
        assert Computer(Engine(seed=0), 8).think(b.view(not WHITE)).uci() == move


@pytest.mark.parametrize("rules", ["berkeley", "wild16", "english"])
def test_at_kriegspiel_it_beats_random_tries(rules):
    assert [play(rules, 8, seed)[0] for seed in range(4)].count("won") >= 3


def test_at_kriegspiel_the_weakest_levels_finish_their_games():
    """Their few particles are often all wrong, and must then be made anew."""
    for seed in range(3):
        game = Game(rules=Rules(kriegspiel="english"))
        players = [Computer(Engine(hash_mb=1, seed=seed), level) for level in (1, 2)]
        while not game.outcome() and game.view().plies < 300:
            player = players[game.turn]
            player.respond(game, game.turn, 0)
            player.play(game, player.think(game.view(game.turn)), 0)
        announcements = [event.heard for event in game.events if event.heard]
        assert sum(announcement.capture is not None for announcement in announcements) > 5


def test_at_kriegspiel_its_choice_does_not_depend_on_what_it_cannot_see():
    choices = set()
    for hidden in ("a6", "Nf6", "h5", "Nc6"):
        game = Game(rules=Rules(kriegspiel="berkeley"))
        game.move(WHITE, "e4")
        game.move(not WHITE, hidden)
        choices.add(Computer(Engine(hash_mb=1, seed=1), 9).think(game.view(WHITE)))
    assert len(choices) == 1
