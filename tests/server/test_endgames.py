"""The routes of the endgame trainer."""

import os
import shutil
from pathlib import Path

import chess
import pytest

from tests.server.helpers import Server, play

OPPOSITION = "8/8/4k3/8/8/3K4/4P3/8 w - - 0 1"


def moves(server, drill, fen, line, token=None, **more):
    return server.call("POST", f"/endgames/{drill}/moves", token, fen=fen, moves=line, **more)


def solve(server, drill):
    attempt = server.ask("POST", f"/endgames/{drill}/positions", seed=3)
    while attempt["status"] == "open":
        line = [step["uci"] for step in [*attempt["steps"], attempt["hint"]]]
        assert line[-1] in attempt["legal"]
        attempt = moves(server, drill, attempt["fen"], line).json()
    return attempt


def test_a_stranger_solves_a_drill_with_an_empty_cache(own_server):
    attempt = solve(own_server, "mate-rook")
    assert (attempt["status"], attempt["mate_in"], attempt["legal"]) == ("solved", 0, [])
    assert len(attempt["steps"]) == 2 * attempt["shortest"] - 1
    assert chess.Board(attempt["steps"][-1]["fen"]).is_checkmate()


def test_a_seed_repeats_a_position(server):
    def deal(**body):
        return server.ask("POST", "/endgames/mate-queen/positions", **body)["fen"]

    assert deal(seed=0) == deal(seed=0) != deal(seed=1)
    assert len({deal() for _ in range(4)}) > 1


def test_a_mistake(server):
    attempt = moves(server, "pawn-win", OPPOSITION, ["Ke3"]).json()
    assert (attempt["status"], attempt["code"]) == ("mistake", "yields_opposition")
    assert {step["san"] for step in attempt["mistake"]["better"]} == {"Kd4", "Ke4"}
    assert attempt["mistake"]["refutation"][0]["san"] == "Ke5"
    assert (attempt["legal"], attempt["hint"]) == ([], None)


def test_the_last_move_may_be_in_another_notation(server):
    attempt = moves(server, "pawn-win", OPPOSITION, ["K-K4"], notation="descriptive").json()
    assert (attempt["status"], attempt["steps"][0]["san"]) == ("open", "Ke4")


def test_every_lesson_can_be_read_without_its_table(own_server):
    server = own_server
    listed = server.ask("GET", "/endgames")
    assert len(listed) == 14
    for summary in listed:
        drill = server.ask("GET", f"/endgames/{summary['id']}")
        assert drill["text"]
        assert len(drill["steps"]) == len(drill["notes"]) > 5
    lucena = server.ask("GET", "/endgames/lucena")
    for reply in (
        server.call("POST", "/endgames/lucena/positions"),
        moves(server, "lucena", lucena["fen"], ["Rd1+"]),
    ):
        assert (reply.status_code, reply.json()["code"]) == (409, "table_missing")
        assert reply.json()["params"] == {"ending": "KRPvKR"}


@pytest.mark.parametrize(
    ("drill", "fen", "line", "status", "words"),
    [
        ("nothing", OPPOSITION, [], 404, "no such drill"),
        ("pawn-win", "rubbish", [], 422, "FEN"),
        ("pawn-win", "", [], 422, "pieces of this drill"),
        ("pawn-win", "8/8/4k3/8/2n5/3K4/4P3/8 w", [], 422, "pieces of this drill"),
        ("pawn-win", OPPOSITION, ["Kd5"], 422, "Kd5"),
        ("pawn-win", OPPOSITION, ["0000"], 422, "cannot pass"),
        ("pawn-win", OPPOSITION, ["Ke4", "0000"], 422, "cannot pass"),
        ("pawn-win", OPPOSITION, ["Ke4"] * 701, 422, "700"),
    ],
)
def test_bad_requests(server, drill, fen, line, status, words):
    reply = moves(server, drill, fen, line)
    assert (reply.status_code, words in reply.json()["detail"]) == (status, True), reply.text


def test_the_trainer_is_no_oracle_for_a_live_game(own_server):
    server, session = own_server, own_server.guest()
    dealt = server.ask("POST", "/endgames/pawn-win/positions", seed=5)["fen"]
    white, black = server.pair((session, None), time="10+0", fen=OPPOSITION)
    play(white, black, "Ke4 Kd6")
    live = white.state()["fen"]
    reflected = chess.Board(OPPOSITION).transform(chess.flip_horizontal).fen()
    for fen, line in (
        (live, ""),
        (live, "Kf5"),
        (chess.Board(live).mirror().fen(), ""),
        (OPPOSITION, "Ke4 Kd6 Kf5 Ke7 Ke5 Kf7 Kd6 Kf6"),
        (reflected, "Kd4 Ke6 Kc5 Kd7 Kd5 Kc7 Ke6 Kc6"),
    ):
        reply = moves(server, "pawn-win", fen, line.split(), session)
        assert (reply.status_code, reply.json().get("code")) == (403, "game_in_progress"), line
        assert "engine" not in reply.json()["detail"]
    assert server.call("POST", "/endgames/mate-rook/positions", session).is_success
    white.act("resign")
    assert moves(server, "pawn-win", live, ["Kf5"], session).is_success

    server.pair((session, None), time="10+0", fen=dealt)
    assert server.call("POST", "/endgames/pawn-win/positions", session, seed=5).status_code == 403


def test_a_drill_says_when_its_table_is_being_built(own_server):
    server, owner = own_server, own_server.owner()
    for ending, code in (("KRPvKR", "table_being_built"), ("KQRvKR", "table_missing")):
        server.ask("PUT", "/owner/tablebase/build", owner, ending=ending)
        assert server.call("POST", "/endgames/lucena/positions").json()["code"] == code
        server.ask("DELETE", "/owner/tablebase/build", owner)


@pytest.mark.slow
def test_the_drills_of_five_pieces(rook_ending_tables, tmp_path):
    folder = Path(os.environ["XDG_CACHE_HOME"], "regence", "tablebases")
    shutil.copytree(rook_ending_tables, folder, copy_function=os.link)
    with Server(tmp_path) as server:
        for drill in ("lucena", "philidor", "vancura"):
            assert solve(server, drill)["status"] == "solved"
