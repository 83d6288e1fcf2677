"""Playing a drill: the opponent, the mistakes and the ends."""

from random import Random

import chess
import pytest

from regence import Board, ChessError
from regence.study.endgames.attempt import judge_attempt
from regence.study.endgames.drills import drills
from regence.study.endgames.positions import fresh_position
from tests.study.endgames.helpers import each_drill, judge, play_out

BOX = "7k/8/8/6Q1/8/8/4K3/8 w"


@each_drill()
def test_the_hints_solve_every_drill(drill, tables):
    for seed in range(4):
        start = fresh_position(drill, seed, tables)
        attempt = play_out(drill, start, tables)
        assert attempt.status == "solved"
        played = len(attempt.board.move_stack[::2])
        if attempt.shortest:  # The defence is the longest, and the hints are the quickest.
            assert played + attempt.mate_in == attempt.shortest
        if drill.goal == "mate":
            assert chess.Board(attempt.board.fen()).is_checkmate()


@each_drill("draw")
def test_the_attacker_keeps_its_material_and_sets_traps(drill, tables):
    traps = 0
    for seed in range(6):
        board = play_out(drill, fresh_position(drill, seed, tables), tables).board
        assert len(board.move_stack) >= 6
        assert len(board.piece_map()) == len(board.root().piece_map()) or board.is_stalemate()
        replay = board.root()
        for ply, move in enumerate(board.move_stack):
            assert not move.promotion
            if ply and ply % 2 == 0:
                traps += any(probe.result < 0 for probe in tables.probe_moves(replay).values())
            replay.push(move)
    assert traps >= 12


@each_drill()
def test_random_play_is_stopped_at_the_very_move_that_spoils_it(drill, tables):
    random = Random(1)
    for seed in range(6):
        start = fresh_position(drill, seed, tables)
        attempt = play_out(drill, start, tables, lambda a: random.choice(list(a.board.legal_moves)))
        board = attempt.board.copy()
        if attempt.status == "solved":
            continue
        assert str(attempt.comment).endswith(".")
        mistake = board.pop()
        assert tables.probe(board).result == drill.result
        outcomes = tables.probe_moves(board)
        assert attempt.mistake.better
        assert all(outcomes[move].result == drill.result for move in attempt.mistake.better)
        assert outcomes[mistake].result < drill.result or "repe" in attempt.comment.code
        board.push(mistake)
        for move in attempt.mistake.refutation:
            assert tables.probe_moves(board)[move].result == tables.probe(board).result or (
                "repe" in attempt.comment.code
            )
            board.push(move)


@pytest.mark.parametrize(
    ("id", "fen", "line", "code", "words", "refutation"),
    [
        ("mate-queen", BOX, "Qg6", "gave_stalemate", "stalemate", ""),
        ("mate-queen", BOX, "Qg7+", "drops_piece", "your queen to Kxg7", "Kxg7"),
        ("mate-queen", f"{BOX} - - 90 80", "Kd1", "too_slow", "fifty-move", "Kh7"),
        ("mate-queen", "7k/5K2/8/6Q1/8/8/8/8 w - - 99 80", "Qg1", "fifty_moves", "fifty", ""),
        (
            "mate-queen", BOX, "Ke1 Kh7 Ke2 Kh8 Ke1 Kh7 Ke2",
            "allows_repetition", "allows Kh8", "Kh8",
        ),
        (
            "mate-queen", BOX, "Ke1 Kh7 Kd1 Kh8 Ke1 Kh7 Kf1 Kh8 Ke1",
            "repeated", "third time", "",
        ),
        (
            "pawn-win", "8/8/8/3k4/3p4/8/8/1K6 b", "Ke4 Kc2 Ke3 Kd1 Kd3 Ke1 Kc3 Kd1 Kd3 Ke1 Ke3",
            "needs_repetition", "only by repeating", "",
        ),
        ("pawn-win", "8/4P3/3K4/8/8/8/8/k7 w", "e8=N", "too_little_material", "too little", ""),
        ("pawn-win", "4k3/8/8/3KP3/8/8/8/8 w", "e6", "allows_draw", "win slip", "Ke7"),
        ("pawn-win", "8/8/4k3/8/8/3K4/4P3/8 w", "Ke3", "yields_opposition", "Ke5", "Ke5"),
        ("pawn-draw", "8/4k3/4P3/4K3/8/8/8/8 b", "Kd8", "loses_opposition", "Kd6", "Kd6"),
        ("queen-rook", "1k6/1r6/2K5/Q7/8/8/8/8 w", "Qa7+", "loses_piece", "queen to", "Rxa7"),
        ("queen-pawn-win", "5Q2/8/1K6/8/8/8/3pk3/8 w", "Kc5", "allows_promotion", "d1=Q", "d1=Q"),
        ("queen-bishop-pawn-draw", "8/8/8/5K2/8/1Q6/2p5/1k6 b", "Kc1", "loses_to_mate", "", "K"),
    ],
)  # fmt: skip
def test_a_mistake_is_explained(small, id, fen, line, code, words, refutation):
    attempt = judge(small, id, fen, line)
    assert (attempt.status, attempt.comment.code) == ("mistake", code)
    assert words in str(attempt.comment)
    first = [attempt.board.san(move) for move in attempt.mistake.refutation[:1]]
    assert "".join(first).startswith(refutation)
    assert bool(first) == bool(refutation)
    before = attempt.board.move_stack[:-1]
    for move in attempt.mistake.better:
        assert judge_attempt(drills()[id], Board(fen), [*before, move], small).status != "mistake"


@pytest.mark.parametrize(
    ("id", "fen", "line", "code"),
    [
        ("mate-queen", BOX, "Kf3", "quickest_move"),
        ("mate-queen", BOX, "Ke1", "slower_move"),
        ("mate-queen", BOX, "Ke1 Kh7 Ke2", "second_time"),
        ("mate-queen", f"{BOX} - - 86 80", "Kf3", "fifty_moves_near"),
        ("mate-queen", "7k/5K2/8/6Q1/8/8/8/8 w", "Qg1", "missed_mate"),
        ("mate-two-rooks", "8/8/8/4k3/8/8/1R6/R3K3 w", "Ra5+ Kd4 Rd5+ Kxd5", "gave_up_piece"),
        ("pawn-win", "8/1P6/k7/8/1K6/8/8/8 w", "b8=R", "drill_promoted"),
        ("queen-rook", "1k6/7Q/2K5/8/8/8/8/1r6 w", "Qxb1+", "drill_simplified"),
        ("pawn-draw", "8/8/4k3/4P3/8/8/8/K7 b", "Kxe5", "drill_dead"),
        ("queen-rook-pawn-draw", "8/6K1/8/8/1Q6/8/pk6/8 b", "Kc2 Qb7 a1=Q+", "drill_levelled"),
        ("queen-bishop-pawn-draw", "8/8/8/5K2/8/1Q6/2p5/1k6 b", "Ka1 Qxc2", "drill_stalemate"),
        (
            "pawn-draw", "8/8/4k3/4P3/4K3/8/8/8 b", "Ke7 Kd4 Ke6 Ke4 Ke7 Kd4 Ke6 Ke4",
            "drill_repetition",
        ),
    ],
)  # fmt: skip
def test_the_comments_and_the_ends(small, id, fen, line, code):
    attempt = judge(small, id, fen, line)
    assert attempt.comment.code == code
    assert attempt.status == ("solved" if code.startswith("drill_") else "open")


def test_moves_after_a_mistake_are_left_out(small):
    attempt = judge(small, "pawn-win", "8/8/4k3/8/8/3K4/4P3/8 w", "e4 Kf7 Kd4")
    assert (attempt.status, len(attempt.board.move_stack)) == ("mistake", 1)


def test_an_attacker_who_was_given_a_losing_move_still_answers(small):
    attempt = judge(small, "queen-rook-pawn-draw", "8/6K1/8/8/1Q6/8/pk6/8 b", "Kc2 Qb2+ Kxb2")
    assert attempt.status == "solved"


@pytest.mark.parametrize(
    ("fen", "reason"),
    [
        ("8/8/4k3/8/8/3K4/4R3/8 b", "pieces"),
        ("8/8/4k3/8/8/3K4/4P3/8 b", "pieces"),
        ("8/8/4k3/4P3/4K3/8/8/8 w", "result"),
    ],
)
def test_a_start_of_another_kind_is_refused(small, fen, reason):
    with pytest.raises(ChessError, match=reason):
        judge(small, "pawn-win", fen)
