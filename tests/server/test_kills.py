"""Players go on moving while their server is killed. `make test-kills` does it a hundred times."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from tests.helpers import random_game, wait_until
from tests.server.helpers import Seat, Server, Servers

PLAYERS = 8


class Table:
    """Plays one game after another, and repeats each move until it is acknowledged."""

    def __init__(self, server, seed, is_over):
        self._chance, self._is_over = random.Random(seed), is_over
        self._http = httpx.Client(timeout=30, trust_env=False)
        self._urls = [member.url for member in server.members]
        self.games, self.repeated = {}, 0  # the moves that each game has acknowledged

    def _post(self, path, token="", **body):
        while True:
            with suppress(httpx.TransportError):
                url = f"{self._chance.choice(self._urls)}/api/v1{path}"
                headers = {"Authorization": f"Bearer {token}"} if token else {}
                reply = self._http.post(url, json=body, headers=headers)
                if reply.status_code != 503:
                    return reply
            self.repeated += 1
            time.sleep(0.1)

    def play(self):
        with self._http:
            while not self._is_over.is_set():
                made = self._post("/games", color="white", time="180+60").json()
                joined = self._post(f"/games/{made['id']}/join", invite=made["invite"])
                if joined.is_success:  # or else the first answer, with the token, was lost
                    self._play_out(made["id"], (made["token"], joined.json()["token"]))

    def _play_out(self, id, tokens):
        self.games[id] = []
        for ply, move in enumerate(random_game(2 * self._chance.randrange(10**6), 60).move_stack):
            if self._is_over.is_set():
                return
            request = {"move": move.uci(), "ply": ply} | ({"id": ply} if ply % 3 else {})
            reply = self._post(f"/games/{id}/moves", tokens[ply % 2], **request)
            # Had the last move been lost, this one would be refused.
            assert reply.is_success, reply.text
            self.games[id].append(move.uci())


def count_moves(tables):
    return sum(len(moves) for table in tables for moves in list(table.games.values()))


def count_repeats(tables):
    return sum(table.repeated for table in tables)


def wait_for_more(count, tables):
    """A kill proves nothing unless it meets games in play, however quick or slow the machine is."""
    before = count(tables)
    wait_until(lambda: count(tables) > before + 5)


@pytest.mark.storage
@pytest.mark.parametrize("kills", [2, pytest.param(100, marks=pytest.mark.slow)])
def test_no_acknowledged_move_is_lost_or_doubled(database, kind, kills, tmp_path, request):
    """On PostgreSQL the players use both processes, and each tenth time the database crashes."""
    chance, is_over = random.Random(0), threading.Event()
    running = Server if kind == "sqlite" else Servers
    with running(tmp_path, "--rate", "actions=100000", database=database) as server:
        tables = [Table(server, seed, is_over) for seed in range(PLAYERS)]
        with ThreadPoolExecutor(PLAYERS) as pool:
            playing = [pool.submit(table.play) for table in tables]
            try:
                for number in range(1, kills + 1):
                    wait_for_more(count_moves, tables)
                    time.sleep(chance.uniform(0.3, 0.7))
                    if kind == "postgresql" and number % 10 == 0:
                        (postgres := request.getfixturevalue("postgres")).crash()
                        postgres.start()
                    (victim := chance.choice(server.members)).kill()
                    wait_for_more(count_repeats, tables)
                    victim.start()
            finally:
                is_over.set()
        for table in playing:
            table.result()
        games = {id: moves for table in tables for id, moves in table.games.items()}
        for id, moves in games.items():
            events = Seat(server, id).events()
            assert [event["uci"] for event in events if event["kind"] == "move"] == moves
    count, repeated = count_moves(tables), count_repeats(tables)
    print(f"\n{kind}: {kills} kills, {count:,} moves, {repeated:,} requests repeated")
