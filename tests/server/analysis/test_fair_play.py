"""The engine does not help the players of a game between people."""

import pytest

from tests.helpers import played
from tests.server.analysis.helpers import analysis_socket, first_answer
from tests.server.helpers import play, receive

NAJDORF = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Rg1 h5"


@pytest.mark.storage
def test_the_players_of_a_live_game_are_refused(own_server):
    server, session = own_server, own_server.guest()
    white, black = server.pair((session, None), time="10+0")
    play(white, black, "e4 c5")
    assert first_answer(server, token=session, moves=["e4", "c5"])["status"] == 403
    play(white, black, NAJDORF[6:])
    moves, fen = NAJDORF.split(), played(NAJDORF).fen()
    later = [*moves, "Be2", "e5", "Nb3", "Be7", "Be3", "Be6"]
    for token in (session, white.token, black.token, None):
        for request in (
            {"moves": moves},
            {"fen": fen.replace("Qkq", "-")},
            {"fen": played(f"{NAJDORF} h3").fen()},
            {"fen": played(NAJDORF).mirror().fen()},
            {"moves": later},
            {"moves": later, "ask": "review"},
        ):
            assert first_answer(server, token=token, **request)["status"] == 403
        assert first_answer(server, token=token, moves=["d4", "d5"])["lines"]
    white.act("resign")
    assert first_answer(server, token=session, moves=moves)["lines"]


def test_a_game_in_its_opening_bars_only_its_own_positions(own_server):
    server, session = own_server, own_server.guest()
    white, black = server.pair((session, None), time="3days", blindfold="me")
    play(white, black, "e4 e5 Nf3 f6")
    for token in (white.token, black.token):
        assert first_answer(server, token=token, moves="e4 e5 Nf3 f6".split())["status"] == 403
        for moves in ("", "e4 e5", "e4 e5 Nc3 f6"):
            assert first_answer(server, token=token, moves=moves.split())["lines"]
    moves = "e4 e5 Nf3 f6 Ba6 bxa6 a3 h6".split()
    for token, label in ((session, None), (None, "blunder")):
        with analysis_socket(server, token=token, ask="review", moves=moves) as socket:
            assert receive(socket, "review")["review"]["verdicts"][4]["label"] == label
    fen = played("e4 e5 Nf3 f6").fen()
    assert server.call("POST", "/games", session, opponent="computer", fen=fen).status_code == 403
    shared = server.open(session, opponent="shared", fen=fen)
    assert server.call("POST", f"{shared.path}/hint", session).status_code == 403


def test_a_hidden_position_does_not_show_in_the_refusal(own_server):
    white, black = own_server.pair(variant="kriegspiel", time="10+0")
    play(white, black, "e2e4 c7c5")
    answers = [
        first_answer(own_server, token=white.token, moves=["e4", move]) for move in ("c5", "h5")
    ]
    assert (answers[0], answers[0]["status"]) == (answers[1], 403)


def test_advanced_chess_and_the_computer_allow_it(server):
    white, black = server.pair(time="10+0", advanced=True)
    play(white, black, "a3 h6")
    state = black.state()
    assert (state["advanced"], state["conditions"]) == (True, ["Advanced chess"])
    assert state["clocks"]["deadline"]
    assert first_answer(server, token=black.token, moves=["a3", "h6"])["lines"]
    assert first_answer(server, token=server.open(opponent="computer").token)["lines"]
    for terms in ({"variant": "kriegspiel"}, {"blindfold": "me"}):
        assert server.call("POST", "/games", advanced=True, **terms).status_code == 422
