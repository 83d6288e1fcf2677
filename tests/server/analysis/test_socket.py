import io
import json
import os
from contextlib import contextmanager
from pathlib import Path

import chess.pgn
import pytest
from websockets.sync.client import connect

from regence import Board
from tests.helpers import fake_engine, played, program, wait_until
from tests.server.helpers import Server, play, receive

SCHOLAR = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"
NAJDORF = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Rg1 h5"
NOTED = "1. e4 $1 {Best [%cal Ge2e4]} ({Or} 1. d4 d5 (1... Nf6 2. c4)) 1... e5 *"


@contextmanager
def asking(server, **question):
    with connect(f"ws{server.url[4:]}/api/v1/analysis", proxy=None) as socket:
        socket.send(json.dumps(question))
        yield socket


def first_answer(server, **question):
    """The first lines or review, or the refusal."""
    with asking(server, **question) as socket:
        while not {"lines", "status"} & (news := json.loads(socket.recv(30))).keys():
            pass
    return news


def engines_of(server):
    tasks = Path(f"/proc/{server.process.pid}/task").iterdir()
    return [int(pid) for task in tasks for pid in (task / "children").read_text().split()]


def engine_ticks(server):
    """The processor time of the server's engines."""
    return sum(int(Path(f"/proc/{pid}/stat").read_text().split()[13]) for pid in engines_of(server))


def test_the_engines_give_way_to_the_games(tmp_path):
    server = Server(tmp_path)
    server.program = program("regence")
    with server, asking(server):
        wait_until(
            lambda: (
                (pids := engines_of(server))
                and all(os.getpriority(os.PRIO_PROCESS, pid) >= 15 for pid in pids)
            )
        )


def test_lines_stream_and_stop_with_the_socket(own_server):
    with asking(own_server, id=7, moves=["f3", "e5"], lines=2) as socket:
        first = receive(socket, "lines")
        later = wait_until(
            lambda: (it := receive(socket, "lines"))["depth"] > first["depth"] and it
        )
        assert (first["id"], len(later["lines"]), later["nodes"] > first["nodes"]) == (7, 2, True)
        socket.send(json.dumps({"id": 8, "moves": ["f3", "e5", "g4"]}))
        best = wait_until(lambda: (it := receive(socket, "lines"))["id"] == 8 and it)["lines"][0]
        assert (best["score"], best["steps"][0]["san"]) == ("#-1", "Qh4#")
        socket.send(json.dumps({"id": 9}))
        wait_until(lambda: receive(socket, "lines")["id"] == 9)
        ticks = engine_ticks(own_server)
        wait_until(lambda: engine_ticks(own_server) > ticks)
    seen = []
    wait_until(lambda: seen.append(engine_ticks(own_server)) or seen[-25:-24] == seen[-1:], 10)


def test_more_people_than_engines_take_turns(tmp_path):
    with Server(tmp_path, "--workers", 1) as server, asking(server) as one:
        depth = receive(one, "lines")["depth"]
        assert first_answer(server, moves=["d4"])["lines"]
        assert wait_until(lambda: receive(one, "lines")["depth"] > depth + 1)


def test_a_review_shows_progress_and_judges_another_try(server):
    with asking(server, ask="review", moves=SCHOLAR.split(), headers={"White": "<i>"}) as socket:
        assert json.loads(socket.recv(30))["progress"] >= 0
        review = receive(socket, "review")["review"]
    assert review["verdicts"][5]["sentence"] == "This allows mate in 1: 4.Qxf7#."
    assert "&lt;i&gt;" in review["page"]
    for move, label in (("g6", None), ("a6", "blunder")):
        with asking(server, ask="verdict", moves=[*SCHOLAR.split()[:5], move]) as socket:
            assert receive(socket, "verdict")["verdict"]["label"] == label


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ({"moves": ["e5"]}, "Illegal move"),
        ({"fen": "8/8/8/8/8/8/8/8 w"}, "no king"),
        ({"lines": 99}, "“lines” must be a whole number from 1 to 5"),
        ({"ask": "review"}, "no moves"),
        ({"variant": "bughouse"}, "one board"),
    ],
)
def test_a_bad_question_is_explained(server, question, words):
    answer = first_answer(server, **question)
    assert (answer["status"], words in answer["detail"]) == (422, True)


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
        for question in (
            {"moves": moves},
            {"fen": fen.replace("Qkq", "-")},
            {"fen": played(f"{NAJDORF} h3").fen()},
            {"fen": played(NAJDORF).mirror().fen()},
            {"moves": later},
            {"moves": later, "ask": "review"},
        ):
            assert first_answer(server, token=token, **question)["status"] == 403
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
        with asking(server, token=token, ask="review", moves=moves) as socket:
            assert receive(socket, "review")["review"]["verdicts"][4]["label"] == label
    fen = played("e4 e5 Nf3 f6").fen()
    assert server.call("POST", "/games", session, opponent="computer", fen=fen).status_code == 403
    shared = server.open(session, opponent="shared", fen=fen)
    assert server.call("POST", f"{shared.path}/hint", session).status_code == 403


def test_a_hidden_position_does_not_show_in_the_refusal(own_server):
    white, black = own_server.pair(variant="kriegspiel", time="10+0")
    play(white, black, "e2e4 c7c5")
    answers = [first_answer(own_server, token=white.token, moves=["e4", it]) for it in ("c5", "h5")]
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


def test_the_operators_engine_is_restarted(tmp_path):
    engine = fake_engine("dies", tmp_path / "died")
    with Server(tmp_path, "--engine", engine) as server, asking(server) as socket:
        news = {}
        while "status" not in news:
            news |= json.loads(socket.recv(30))
    assert (news["notice"], news["engine"]) == (
        "The engine Fake was restarted: it has died.",
        "Fake",
    )


def draft_of(tree):
    nodes = [{key: it[key] for key in it.keys() - {"san", "fen"}} for it in tree["nodes"]]
    return {"headers": tree["headers"], "comment": tree["comment"], "nodes": nodes}


def test_a_tree_goes_out_as_it_came_in(server):
    tree = server.ask("POST", "/trees", text=NOTED)
    text = server.ask("POST", "/trees/pgn", **draft_of(tree))["pgn"]
    assert str(chess.pgn.read_game(io.StringIO(text))) == str(
        chess.pgn.read_game(io.StringIO(NOTED))
    )


@pytest.mark.parametrize(
    ("text", "fen"),
    [
        ("1. P to K 4, P to K 4; 2. Kt to K B 3", played("e4 e5 Nf3").fen()),
        ("e4 e5 Nf3", played("e4 e5 Nf3").fen()),
        (" 4k3/8/8/8/8/8/8/R3K3 b \n", "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"),
        ('[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"]', "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"),
        ('4k3/8/8/8/8/8/8/R3K3 b - - bm Kd7; id "x";', "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"),
        ("4k3/8/8/8/8/8/8/R3K3[Nn] b - - 0 1", "4k3/8/8/8/8/8/8/R3K3[Nn] b - - 0 1"),
    ],
)
def test_what_can_be_pasted(server, text, fen):
    tree = server.ask("POST", "/trees", text=text)
    assert [tree, *tree["nodes"]][-1]["fen"] == fen


@pytest.mark.parametrize(
    ("text", "words"),
    [("", "no game"), ("Dear sir", "no game"), ("4k3/8/8/8/8/8/R3K3 w", "Malformed FEN")],
)
def test_what_cannot(server, text, words):
    assert words in server.call("POST", "/trees", text=text).json()["detail"]


@pytest.mark.storage
def test_studies_are_their_owners_and_follow_him(server):
    owner, other = server.guest(), server.guest()
    draft = draft_of(server.ask("POST", "/trees", text=NOTED))
    path = f"/studies/{server.ask('POST', '/studies', owner, **draft)['id']}"
    seen = server.ask("GET", path, other)
    assert (draft_of(seen["tree"]), seen["yours"]) == (draft, False)
    assert server.call("PUT", path, other, revision=1, **draft).status_code == 403
    assert server.call("DELETE", path, other).status_code == 403
    draft["headers"]["Event"] = "Notes"
    assert server.ask("PUT", path, owner, revision=1, **draft)["revision"] == 2
    assert server.call("PUT", path, owner, revision=1, **draft).status_code == 409
    assert server.ask("GET", f"{path}?unless=1")["revision"] == 2
    assert server.call("GET", f"{path}?unless=2").status_code == 204
    server.account("Student")
    account = server.ask("POST", "/sessions", owner, name="Student", password="long enough")[
        "token"
    ]
    assert [it["title"] for it in server.ask("GET", "/me/studies", account)] == ["Notes"]
    server.ask("DELETE", path, account)
    assert server.call("GET", path).status_code == 404


def test_the_collection(own_server, tmp_path):
    server = own_server
    server.http.headers["Authorization"] = f"Bearer {server.owner()}"
    assert server.ask("GET", "/collection") == {"games": 0, "may_import": True}
    games = '[White "Müller, A"]\n1. e4 e5 1-0\n\n1. e4 c5 0-1\n\n1. d4 d5 1/2-1/2\n\n1. e5 *'
    tally = server.http.post("/collection/imports", content=games.encode("cp1252")).json()
    assert (tally["added"], tally["damaged"]) == (3, 1)
    rows = server.ask("POST", "/collection/moves", fen=Board().fen())
    assert [(it["san"], it["white"], it["draws"], it["black"]) for it in rows] == [
        ("e4", 1, 0, 1),
        ("d4", 0, 1, 0),
    ]
    for search, ids in (
        ({"player": "mueller"}, [1]),
        ({"opening": "B20"}, [2]),
        ({"opening": "sicilian"}, [2]),
        ({"fen": played("e4").fen(), "order": "added"}, [1, 2]),
    ):
        assert [
            it["id"] for it in server.ask("POST", "/collection/games", **search)["games"]
        ] == ids
    assert server.ask("GET", "/collection/games/2")["nodes"][1]["san"] == "c5"
    assert server.call("GET", "/collection/games/4").status_code == 404
    # Where others can reach the server, one's own collection is not offered unasked.
    (tmp_path / "public").mkdir()
    with Server(tmp_path / "public", "--url", "https://chess.example.org") as public:
        assert public.ask("GET", "/collection") == {"games": 0, "may_import": False}
        assert public.http.post("/collection/imports", content=b"1. e4 *").status_code == 403
