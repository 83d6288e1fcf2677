"""Deleting games from the server's collection."""

from regence.study import Collection
from tests.helpers import regence
from tests.server.helpers import Server
from tests.study.collection_helpers import all_bytes, game


def test_the_server_deletes_games_and_sees_what_the_command_deletes(tmp_path):
    path = tmp_path / "games.sqlite"
    with Collection(path) as games:
        games.import_games([game("Quennell"), game("Xenakis"), game()])
    with Server(tmp_path, "--collection", str(path)) as server:
        owner = server.owner()

        def status(method, id):
            return server.call(method, f"/collection/games/{id}", owner).status_code

        def found():
            return [it["id"] for it in server.ask("POST", "/collection/games", offset=0)["games"]]

        assert [status("DELETE", id) for id in (1, 1, 0, 4, 10**30)] == [204, 404, 404, 404, 404]
        assert [status("GET", id) for id in (1, 2, 3)] == [404, 200, 200]
        assert b"Quennell" not in all_bytes(path)

        assert regence("games", "delete", 2, "--yes", "-c", path).returncode == 0
        assert (found(), server.ask("GET", "/collection")["games"]) == ([3], 1)
        assert b"Xenakis" not in all_bytes(path)

        path.unlink()
        with Collection(path) as games:
            games.import_games(game("Al"))
        assert found() == [1]
