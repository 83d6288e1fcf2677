"""The server's collection of games: importing, searching and deleting."""

from regence import Board
from regence.study import Collection
from tests.collection.helpers import all_bytes, game
from tests.helpers import played, regence
from tests.server.helpers import Server


def test_games_are_imported_explored_and_found(own_server, tmp_path):
    server = own_server
    server.http.headers["Authorization"] = f"Bearer {server.owner()}"
    assert server.ask("GET", "/collection") == {"games": 0, "may_import": True}
    games = '[White "Müller, A"]\n1. e4 e5 1-0\n\n1. e4 c5 0-1\n\n1. d4 d5 1/2-1/2\n\n1. e5 *'
    tally = server.http.post("/collection/imports", content=games.encode("cp1252")).json()
    assert (tally["added"], tally["damaged"]) == (3, 1)
    rows = server.ask("POST", "/collection/moves", fen=Board().fen())
    assert [(row["san"], row["white"], row["draws"], row["black"]) for row in rows] == [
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
            game["id"] for game in server.ask("POST", "/collection/games", **search)["games"]
        ] == ids
    assert server.ask("GET", "/collection/games/2")["nodes"][1]["san"] == "c5"
    assert server.call("GET", "/collection/games/4").status_code == 404
    # Where others can reach the server, one's own collection is not offered unasked.
    (tmp_path / "public").mkdir()
    with Server(tmp_path / "public", "--url", "https://chess.example.org") as public:
        assert public.ask("GET", "/collection") == {"games": 0, "may_import": False}
        assert public.http.post("/collection/imports", content=b"1. e4 *").status_code == 403


def test_the_server_deletes_games_and_sees_what_the_command_deletes(tmp_path):
    path = tmp_path / "games.sqlite"
    with Collection(path) as games:
        games.import_games([game("Quennell"), game("Xenakis"), game()])
    with Server(tmp_path, "--collection", str(path)) as server:
        owner = server.owner()

        def status(method, id):
            return server.call(method, f"/collection/games/{id}", owner).status_code

        def found_ids():
            return [
                found["id"] for found in server.ask("POST", "/collection/games", offset=0)["games"]
            ]

        assert [status("DELETE", id) for id in (1, 1, 0, 4, 10**30)] == [204, 404, 404, 404, 404]
        assert [status("GET", id) for id in (1, 2, 3)] == [404, 200, 200]
        assert b"Quennell" not in all_bytes(path)

        assert regence("games", "delete", 2, "--yes", "-c", path).returncode == 0
        assert (found_ids(), server.ask("GET", "/collection")["games"]) == ([3], 1)
        assert b"Xenakis" not in all_bytes(path)

        path.unlink()
        with Collection(path) as games:
            games.import_games(game("Al"))
        assert found_ids() == [1]
