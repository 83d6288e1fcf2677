"""The engine's manners under the laws."""

import pytest

from regence import BLACK, WHITE, Board, Termination, tablebase
from regence.engine import Engine
from regence.engine.computer.player import Computer
from tests.helpers import game_after

ROOKS = "3r4/8/4k3/8/8/4K3/8/2R5 {} - - {} 50"


def take_turn(game):
    computer = Computer(Engine(seed=0), 9)
    computer.play(game, computer.think(game.view(game.turn)), 0)
    return [event.kind for event in game.events]


@pytest.mark.parametrize(
    ("game", "accepts"),
    [
        (game_after("e4 e5"), False),
        (game_after("e4 e5 Nf3 Qh4 Nxh4"), True),
        (game_after("", ROOKS.format("w", 0)), True),
        (game_after("", "4k3/r7/8/8/8/8/8/4K3 w - - 0 50"), False),
    ],
)
def test_it_accepts_a_draw_when_it_has_nothing_to_play_for(game, accepts):
    game.offer_draw(WHITE)
    Computer(Engine(), 1).respond(game, BLACK, 0)
    assert game.events[-1].kind == ("agreement" if accepts else "decline")


def test_it_offers_in_a_dead_level_game_but_does_not_nag():
    game = game_after("", ROOKS.format("b", 30))
    for _ in range(10):
        kinds = take_turn(game)
    assert kinds.count("offer") == 2  # once for each side


def test_it_claims_with_a_declared_move_only_when_not_winning():
    losing = game_after("Qb2 Kg8 Qb1 Kh8 Qb2 Kg8 Qb1", "7k/8/8/8/8/8/8/KQ6 w")
    assert take_turn(losing)[-2:] == ["move", "claim"]
    assert losing.outcome().termination is Termination.THREEFOLD_REPETITION
    winning = game_after("Qb2 Kg8 Qb1 Kh8 Qb2 Kg8 Qb1 Kh8", "7k/8/8/8/8/8/8/KQ6 w")
    assert "claim" not in take_turn(winning)


def test_under_the_victorian_laws_it_calls_check_and_demands_mate():
    assert "check" in take_turn(game_after("", "q3k3/8/8/3N4/8/8/P5P1/7K w", code="victorian"))
    assert "demand" in take_turn(game_after("", "7k/8/8/8/8/8/8/KQ6 b - - 20 60", code="victorian"))


@pytest.mark.parametrize(
    ("fen", "accepts"),
    [
        ("8/8/3BK3/8/8/8/8/r3k3 w - - 0 50", True),
        ("r7/8/8/8/8/4k3/8/4K3 w - - 0 50", False),
        ("8/8/8/4K3/8/8/8/3rk3 w - - 90 90", True),
    ],
)
def test_it_knows_from_the_tables_whether_it_has_a_win(fen, accepts):
    game = game_after("", fen)
    game.offer_draw(WHITE)
    Computer(Engine(), 1).respond(game, BLACK, 0)
    assert game.events[-1].kind == ("agreement" if accepts else "decline")


@pytest.mark.parametrize(
    ("fen", "at_appeal", "at_flag"),
    [
        ("8/8/8/4k3/4p3/4K3/8/8 w - - 0 50", "ruling", None),  # a drawn pawn ending
        ("8/8/8/4p3/4k3/8/4K3/8 b - - 0 50", "ruling", None),
        ("8/8/4p3/8/4k3/8/4K3/8 w - - 30 50", "rejection", "0-1"),  # a lost one, however idle
        ("8/8/4N3/4K3/8/8/8/3r1k2 w - - 0 50", "postponement", "1/2-1/2"),  # It can still go wrong.
        ("8/8/4N3/4K3/8/8/8/3r1k2 w - - 20 60", "ruling", None),
        ("8/8/8/4K3/8/8/8/3rk3 w - - 90 90", "postponement", "1/2-1/2"),
    ],
)
@pytest.mark.parametrize("evaluate", [tablebase.probe, Computer(Engine(), 1).advise_arbiter])
def test_the_automatic_arbiter_rules_by_the_tables(fen, at_appeal, at_flag, evaluate):
    game = game_after("", fen, time="1", appeals=True, evaluate=evaluate)
    game.start_clock(at=0)
    assert game.appeal(game.turn, at=1)[-1].kind == at_appeal
    if at_flag:
        game.check_flag(at=1000)
    assert game.result() == (at_flag or "1/2-1/2")


def test_a_ruling_that_lets_the_game_go_on_does_not_quote_the_tables():
    lost = "8/8/4p3/8/4k3/8/4K3/8 w"
    game = game_after("", lost, time="1", appeals=True, evaluate=tablebase.probe)
    game.start_clock(at=0)
    assert "stands much better" in str(game.appeal(game.turn, at=1)[-1])


def test_a_damaged_syzygy_file_does_not_stop_the_arbiter(tmp_path, monkeypatch):
    (tmp_path / "KRPvKR.rtbw").write_bytes(bytes(80))
    monkeypatch.setenv("REGENCE_SYZYGY", str(tmp_path))
    lucena = Board("1K1k4/1P6/8/8/8/8/r7/2R5 w")
    with pytest.raises(tablebase.DamagedTableError):
        tablebase.probe(lucena)
    assert Computer(Engine(), 1).advise_arbiter(lucena) > 200


def test_a_drawn_ending_is_still_lost_on_time_without_an_appeal():
    game = game_after("", "8/8/8/4k3/4p3/4K3/8/8 w", time="1", evaluate=tablebase.probe)
    game.start_clock(at=0)
    game.check_flag(at=1000)
    assert game.result() == "0-1"
