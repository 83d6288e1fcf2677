"""What the server says of an ending: in the table of moves, the engine's lines and a review."""

import pytest
from pydantic import TypeAdapter

from regence.server.tablebases.schemas import TableAnswer
from tests.server.analysis.helpers import analysis_socket, first_answer
from tests.server.helpers import Server, play, receive

OPPOSITION = "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1"
LUCENA = "1K6/1P1k4/8/8/8/8/r7/2R5 w - - 0 1"


def probe(server, fen, moves="", **more):
    answer = server.ask("POST", "/tablebase", fen=fen, moves=moves.split(), **more)
    TypeAdapter(TableAnswer).validate_python(answer)
    return answer


def moves_of(server, fen, moves=""):
    return {move["san"]: move for move in probe(server, fen, moves)["position"]["moves"]}


def test_every_move_has_its_result_and_the_best_is_first(server):
    position = probe(server, "k7/8/1K6/8/8/8/8/2Q5 w")["position"]
    assert (position["result"], position["dtm"], position["score"]) == ("win", 1, "#1")
    first, *_, last = position["moves"]
    assert (first["san"], first["ends"], last["result"]) == ("Qc8#", "checkmate", "draw")
    assert moves_of(server, "k7/8/1K6/8/8/8/8/2Q5 w")["Qc7"]["ends"] == "stalemate"
    black = probe(server, "k7/8/1K6/8/8/8/8/7R b")["position"]
    assert (black["result"], black["dtm"], black["score"]) == ("loss", -2, "#1")


def test_the_fifty_move_count_and_repetitions_are_counted(server):
    position = probe(server, "8/8/8/3k4/8/8/8/KR6 w - - 90 80")["position"]
    assert (position["result"], position["wdl"], position["score"]) == ("draw", 2, "0.00")
    moves = moves_of(server, "8/8/8/3k4/8/8/8/KR6 w", "Rb2 Kd4 Rb1 Kd5 Rb2 Kd4")
    assert (moves["Rb1"]["result"], moves["Rb1"]["ends"]) == ("draw", "repetition")
    assert (moves["Kb1"]["result"], moves["Kb1"]["ends"]) == ("win", None)


@pytest.mark.parametrize(
    ("fen", "variant", "missing"),
    [
        (LUCENA, "standard", "KRPvKR"),
        (None, "standard", None),
        ("4k3/8/8/8/8/8/8/4K2R w K", "standard", None),
        ("k6R/8/1K6/8/8/8/8/8 b", "standard", None),
        (OPPOSITION, "atomic", None),
    ],
)
def test_a_position_that_no_table_has(server, fen, variant, missing):
    answer = probe(server, fen, variant=variant)
    assert answer == {"position": None, "missing": missing, "is_building": False}


def test_a_bad_position_is_explained(server):
    reply = server.call("POST", "/tablebase", fen="8/8/8/8/8/8/8/8 w")
    assert (reply.status_code, "no king" in reply.text) == (422, True)


def test_another_engines_lines_and_review_agree_with_the_tables(tmp_path, stockfish, monkeypatch):
    (tmp_path / "file").touch()  # The cache cannot be written either.
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    with Server(tmp_path, "--engine", stockfish, "--rate", "probes=1") as server:
        answer = first_answer(server, fen=OPPOSITION, lines=4)
        best = probe(server, OPPOSITION)["position"]
        assert (answer["is_exact"], answer["lines"][0]["score"]) == (True, best["score"])
        assert [line["score"][0] for line in answer["lines"]] == ["#", "#", "#", "0"]
        with analysis_socket(server, ask="review", fen=OPPOSITION, moves=["Kd2"]) as socket:
            [verdict] = receive(socket, "review")["review"]["verdicts"]
        assert (verdict["reason_code"], verdict["names_better_move"]) == ("win_to_draw", False)
        assert server.call("POST", "/tablebase", fen=OPPOSITION).status_code == 429


def test_the_players_of_a_live_ending_are_refused(own_server):
    server, session = own_server, own_server.guest()
    start = "8/8/8/3k4/8/8/8/KR6 w - - 0 1"
    white, black = server.pair((session, None), time="10+0", fen=start)
    play(white, black, "Rb4")
    for token in (session, white.token, black.token):
        for request in (
            {"fen": start},
            {"fen": start, "moves": ["Rb4"]},
            {"fen": "8/8/8/3k4/1R6/8/8/K7 b", "moves": ["Kc5", "Rh4"]},
            {"fen": "8/8/8/4k3/6R1/8/8/7K b"},
            {"fen": "8/8/8/8/4K3/8/3r4/k7 w"},
        ):
            reply = server.call("POST", "/tablebase", token, **request)
            assert (reply.status_code, reply.json()["code"]) == (403, "game_in_progress")
            assert first_answer(server, token=token, **request)["status"] == 403
        assert server.ask("POST", "/tablebase", token, fen=OPPOSITION)["position"]
    white.act("resign")
    assert server.ask("POST", "/tablebase", session, fen=start, moves=["Rb4"])["position"]
