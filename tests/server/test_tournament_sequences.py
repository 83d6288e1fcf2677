"""Random mixes of what players and two officials do in an online tournament, on a real server.

Each official acts from the page as they last loaded it, which may be out of date. The test keeps
its own account of the games and the results, and holds all that the server shows to it.
"""

import io
from collections import Counter
from dataclasses import dataclass, field, replace

import chess
import chess.pgn
import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.helpers import wait_until
from tests.server.helpers import Seat
from tests.server.in_process import InProcess
from tests.server.online_tournament import OnlineTournament

# For each result: the points of White and Black, and the result of the game.
RESULTS = {
    "1-0": (1, 0, "1-0"), "0-1": (0, 1, "0-1"), "1/2-1/2": (0.5, 0.5, "1/2-1/2"),
    "+-": (1, 0, "1-0"), "-+": (0, 1, "0-1"), "--": (0, 0, "*"), "1/2-0": (0.5, 0, "*"),
}  # fmt: skip
BYE_POINTS = {"pairing": 1, "half": 0.5}
SYSTEMS = [
    {"system": "round-robin"},
    {"system": "swiss", "rounds": 3},
    {"system": "teams", "boards": 2, "cycles": 2},
]
ENTRIES = "Name,Rating,Team\nA,1800,Hill\nB,1700,Hill\nC,1600,Dale\nD,1500,Dale\nE,1400,Dale"

officials = st.sampled_from(["organiser", "arbiter"])
players = st.integers(1, 5)
picks = st.integers(0, 59)


@dataclass
class Played:
    white: int
    black: int
    board: chess.Board = field(default_factory=chess.Board)
    result: str | None = None
    is_annulled: bool = False
    came: set = field(default_factory=set)  # the colours that have opened it
    has_had_a_call: bool = False

    @property
    def is_over(self):
        return bool(self.result or self.is_annulled)


@dataclass
class Page:
    """All that an official's browser has loaded."""

    revision: int
    state: dict
    boards: dict  # by round and board
    live_boards: list


def one_of(items, pick):
    items = list(items)
    return items[pick % len(items)]


def seated(pairing):
    return [id for id in (pairing["white"], pairing["black"]) if id]


class OfficialsAndPlayers(RuleBasedStateMachine):
    def __init__(self, server, tokens, tally):
        super().__init__()
        self.server, self.tokens, self.tally = server, tokens, tally
        self.pupils = {player: server.guest() for player in range(1, 6)}
        self.tournament = self.now = None

    @initialize(system=st.sampled_from(SYSTEMS))
    def announce(self, system):
        self.tournament = OnlineTournament(
            self.server, ENTRIES, token=self.tokens["organiser"], time="600", **system
        )
        self.tournament.change("appoint", account="Arbiter")
        for player, pupil in self.pupils.items():
            self.tournament.post("entrants", pupil, token=self.tournament.links[player])
        self.games, self.record, self.byes = {}, [], set()
        self.names = dict(enumerate("ABCDE", 1))
        self.now = self.load()
        self.regulations = self.now.state["regulations"]
        self.pages = dict.fromkeys(self.tokens, self.now)
        self.advance("organiser", "start")
        self.move(0, 2)
        self.pages["arbiter"] = self.now

    def load(self):
        overview = self.tournament.get()
        state, boards = overview["bulletin"], {}
        if self.now and overview["revision"] == self.now.revision:
            return replace(self.now, live_boards=self.tournament.get("/boards"))
        for round in range(1, state["paired"] + 1):
            pairings = self.tournament.get(f"?round={round}")["bulletin"]["pairings"]
            boards |= {(round, board): pairing for board, pairing in enumerate(pairings, 1)}
        for pairing in boards.values():
            if pairing["game"]:
                self.games.setdefault(pairing["game"], Played(pairing["white"], pairing["black"]))
        return Page(overview["revision"], state, boards, self.tournament.get("/boards"))

    def send(self, who, *, is_stale=False, route="changes", **body):
        """Return whether it was done. The page then loads again, as the real one does."""
        reply = self.tournament.post(route, self.tokens[who], **body)
        assert reply.status_code in ((409, 422) if is_stale else (200, 409, 422)), reply.text
        before, self.now = self.now, self.load()
        self.pages[who] = self.now
        if not reply.is_success:
            assert (self.now.revision, self.now.boards) == (before.revision, before.boards)
        if is_stale:
            outcome = "stale"
        elif reply.is_success:
            outcome = "done"
        else:
            outcome = "refused"
        self.tally[body.get("change", route), outcome] += 1
        return reply.is_success

    def seat(self, game, is_white):
        played = self.games[game]
        played.came.add(is_white)
        return Seat(self.server, game, self.pupils[played.white if is_white else played.black])

    def live(self):
        return [id for id, played in self.games.items() if not played.is_over]

    def wait_for_results(self):
        def has_all():
            self.now = self.load()
            games = (
                (pairing, self.games.get(pairing["game"])) for pairing in self.now.boards.values()
            )
            return all(pairing["result"] for pairing, game in games if game and game.result)

        wait_until(has_all, 30)

    @rule(who=officials)
    def look(self, who):
        self.pages[who] = self.now = self.load()

    @rule(who=officials, change=st.sampled_from(["start", "start", "pair"]))
    def advance(self, who, change):
        seen = self.pages[who].state
        round = (change == "start" and seen["to_start"]) or seen["paired"] + 1
        self.send(who, change=change, round=round)
        assert self.now.state["paired"] <= max(round, seen["planned"])

    @rule(who=officials, change=st.sampled_from(["unpair", "finish"]))
    def take_back_or_finish(self, who, change):
        seen = self.pages[who].revision
        self.send(who, is_stale=seen != self.now.revision, change=change, revision=seen)
        if self.now.state["finished"]:
            assert self.send(who, change="reopen")
            self.byes = self.byes if self.now.state["paired"] == 3 else set()

    @precondition(live)
    @rule(pick=picks, plies=st.integers(1, 3))
    def move(self, pick, plies):
        game = one_of(self.live(), pick)
        board = self.games[game].board
        if self.seat(game, True).state()["paused"]:
            return
        for _ in range(plies):
            quiet = [move for move in board.legal_moves if not board.gives_check(move)]
            move = one_of(sorted(quiet, key=str), pick)
            reply = self.seat(game, board.turn).move(move.uci(), board.ply())
            assert reply.is_success, reply.text
            board.push(move)

    @precondition(live)
    @rule(pick=picks, is_white=st.booleans())
    def resign(self, pick, is_white):
        game = one_of(self.live(), pick)
        played = self.games[game]
        self.seat(game, is_white).act("resign")
        results = ("1-0", "0-1") if played.board.ply() >= 2 else ("+-", "-+")
        played.result = results[is_white]
        self.wait_for_results()

    @precondition(live)
    @rule(pick=picks, is_white=st.booleans())
    def call_the_arbiter(self, pick, is_white):
        game = one_of(self.live(), pick)
        reply = self.seat(game, is_white).post("actions", action="call_arbiter")
        assert reply.status_code in (200, 409), reply.text
        self.games[game].has_had_a_call = True

    @precondition(live)
    @rule(pick=picks, is_white=st.booleans())
    def wait_at_a_board_for_five_minutes(self, pick, is_white):
        self.seat(one_of(self.live(), pick), is_white).state()
        self.server.skip(301)
        for game in self.live():
            played = self.games[game]
            is_excused = played.has_had_a_call and Seat(self.server, game).state()["result"] == "*"
            if played.board.ply() >= 2 or is_excused:
                continue
            if played.board.ply() == 1 or played.came == {chess.WHITE}:
                played.result = "+-"
            else:
                played.result = "-+" if played.came else "--"
        self.wait_for_results()

    @precondition(lambda self: self.now.live_boards)
    @rule(who=officials, pick=picks, ruling=st.sampled_from(["answer", "add_time", "wind_back"]))
    def give_a_ruling(self, who, pick, ruling):
        if not self.pages[who].live_boards:
            self.look(who)
        seen = one_of(self.pages[who].live_boards, pick)
        game, words = seen["game"]["id"], f"Ruling {len(self.record)}."
        played = self.games[game]
        now = next(
            (board for board in self.load().live_boards if board["game"]["id"] == game), seen
        )
        ply = seen["game"]["ply"] if ruling == "wind_back" else None
        is_stale = now["incidents"] != seen["incidents"] or ply not in (None, played.board.ply())
        body = {"game": game, "ruling": ruling, "incidents": seen["incidents"], "ply": ply}
        if self.send(who, is_stale=is_stale, route="rulings", reason=words, **body):
            assert not played.is_over or ruling == "answer"
            assert words in str(self.seat(game, False).events())
            if ruling == "wind_back":
                played.board.pop()

    @rule(who=officials, pick=picks, result=st.sampled_from([*RESULTS, "replay"]))
    def decide_a_board(self, who, pick, result):
        boards = self.pages[who].boards
        begun = [place for place, pairing in boards.items() if pairing["game"]]
        if not boards:
            return
        place = one_of(begun if begun and pick % 4 else boards, pick // 4)
        seen, now = boards[place], self.now.boards.get(place)
        is_stale = now not in (seen, seen | {"result": result})
        request = (
            {"change": "replay"} if result == "replay" else {"change": "result", "result": result}
        )
        request |= {"round": place[0], "board": place[1], "players": seated(seen)}
        request |= {"before": seen["result"] or "*", "game": seen["game"] or ""}
        if not self.send(who, is_stale=is_stale, **request):
            return
        assert self.now.boards[place]["result"] == (None if result == "replay" else result)
        if played := self.games.get(seen["game"]):
            played.is_annulled = result == "replay"
            played.result = None if played.is_annulled else result

    @precondition(live)
    @rule(
        who=officials,
        result=st.sampled_from(["1-0", "1/2-1/2"]),
        then=st.sampled_from(["pair", "start"]),
    )
    def decide_the_round(self, who, result, then):
        for place, pairing in self.now.boards.items():
            if pairing["game"] and not pairing["result"]:
                assert self.send(
                    who, change="result", round=place[0], board=place[1], result=result
                )
                self.games[pairing["game"]].result = result
        self.advance(who, then)

    @precondition(lambda self: self.regulations["system"] != "round-robin")
    @rule(who=officials, other=officials)
    def pair_the_next_round_and_take_it_back(self, who, other):
        self.look(who)
        self.decide_the_round(who, "0-1", "pair")
        self.take_back_or_finish(other, "unpair")

    @rule(who=officials, player=players)
    def withdraw_or_reinstate(self, who, player):
        entry = next(entry for entry in self.pages[who].state["entries"] if entry["id"] == player)
        self.send(who, change="reinstate" if entry["left"] else "withdraw", player=player)

    @precondition(lambda self: self.regulations["system"] == "swiss")
    @rule(who=officials, player=players)
    def ask_for_a_bye_in_the_last_round(self, who, player):
        if self.send(who, change="bye", player=player, round=3, bye="half"):
            self.byes.add(player)

    @precondition(lambda self: self.regulations["system"] == "swiss")
    @rule(who=officials, couple=st.permutations(range(1, 6)))
    def pair_by_hand(self, who, couple):
        page, (white, black, *_) = self.pages[who], couple
        request = {"round": page.state["paired"], "white": white, "black": black}
        is_stale = page.revision != self.now.revision
        if self.send(who, is_stale=is_stale, change="meet", revision=page.revision, **request):
            self.byes -= {white, black} if request["round"] == 3 else set()

    @rule(who=officials, player=players)
    def rename(self, who, player):
        name = f"{self.names[player]}x"
        assert self.send(who, change="edit", player=player, facts={"name": name})
        self.names[player] = name

    @rule(who=officials, name=st.sampled_from(["place", "chief_arbiter"]))
    def save_the_settings(self, who, name):
        before, text = self.pages[who].state["regulations"], f"Text {len(self.record)}"
        is_stale = before[name] != self.regulations[name]
        request = {"change": "regulate", "regulations": before | {name: text}, "before": before}
        assert self.send(who, is_stale=is_stale, **request) != is_stale
        if not is_stale:
            self.regulations = self.regulations | {name: text}

    @invariant()
    def nothing_is_lost(self):
        assert self.now.state["regulations"] == self.regulations
        present = (entry for entry in self.now.state["entries"] if not entry["left"])
        assert all(
            entry["byes"].get("3") == "half" for entry in present if entry["id"] in self.byes
        )
        on_boards = {
            pairing["game"]: pairing["result"]
            for pairing in self.now.boards.values()
            if pairing["game"]
        }
        assert on_boards == {
            id: played.result for id, played in self.games.items() if not played.is_annulled
        }
        record = [text for *_, text in reversed(self.tournament.rows("record"))]
        assert len(record) >= len(self.record)
        assert record[: len(self.record)] == self.record
        self.record = record

    @invariant()
    def each_game_shows_its_moves_names_and_result(self):
        for id, played in self.games.items():
            state = Seat(self.server, id).state()
            assert state["moves"] == [move.uci() for move in played.board.move_stack]
            self.check_summary(state)

    def check_summary(self, game):
        played = self.games[game["id"]]
        assert (game["status"] == "over") == played.is_over
        assert game["result"] == (RESULTS[played.result][2] if played.result else "*")
        names = [game[color]["name"] for color in ("white", "black")]
        assert names == [self.names[played.white], self.names[played.black]]

    @precondition(lambda self: len(self.record) % 3 == 0)  # it is slow
    @rule()
    def check_everything(self):
        self.check_the_pgn()
        self.check_the_standings()
        for player, pupil in self.pupils.items():
            self.check_the_pupil(player, pupil)

    def check_the_pgn(self):
        text = io.StringIO(self.server.call("GET", f"{self.tournament.path}/files/pgn").text)
        sheets = {
            sheet.headers["Round"]: sheet for sheet in iter(lambda: chess.pgn.read_game(text), None)
        }
        for (round, board), pairing in self.now.boards.items():
            if played := self.games.get(pairing["game"]):
                own = self.server.call("GET", f"/games/{pairing['game']}/pgn").text
                for sheet in (sheets[f"{round}.{board}"], chess.pgn.read_game(io.StringIO(own))):
                    assert list(sheet.mainline_moves()) == played.board.move_stack
                    assert sheet.headers["White"] == self.names[played.white]
                    result = RESULTS[played.result][2] if played.result else "*"
                    assert sheet.headers["Result"] == result

    def check_the_standings(self):
        entries = self.now.state["entries"]
        if self.regulations["system"] == "round-robin" and any(entry["left"] for entry in entries):
            return  # a withdrawn player's games may be annulled
        rounds = self.now.state["paired"]
        if not rounds:
            return
        table = self.tournament.get(f"/sheets/standings?round={rounds}")[-1]
        points = Counter()
        for pairing in self.now.boards.values():
            for color, score in zip(
                ("white", "black"), RESULTS.get(pairing["result"], ()), strict=False
            ):
                points[pairing[color]] += score
        for entry in entries:
            byes = (bye for round, bye in entry["byes"].items() if int(round) <= rounds)
            points[entry["id"]] += sum(BYE_POINTS[bye] for bye in byes)
        headings = [column["heading"] for column in table["columns"]]
        shown = {
            row[headings.index("Name")]: float(row[headings.index("Points")].replace("½", ".5"))
            for row in table["rows"]
        }
        assert shown == {name: points[id] for id, name in self.names.items()}

    def check_the_pupil(self, player, pupil):
        own = {id for id, game in self.games.items() if player in (game.white, game.black)}
        listed = [
            game
            for status in ("over", "current")
            for game in self.server.ask("GET", f"/me/games?status={status}", pupil)
        ]
        assert {game["id"] for game in listed} == own
        for game in listed:
            self.check_summary(game)
        calls = [entry["game"] for entry in self.server.ask("GET", "/me/entries", pupil)]
        assert {game["id"] for game in calls if game} == own & set(self.live())

    def teardown(self):
        if self.tournament:
            self.server.forget()
            self.each_game_shows_its_moves_names_and_result()
            self.check_everything()


@pytest.mark.parametrize("runs", [3, pytest.param(40, marks=pytest.mark.slow)])
def test_the_table_the_games_and_the_pgn_agree_whatever_is_done(tmp_path, runs):
    with InProcess(tmp_path) as server:
        tokens = {"organiser": server.guest(), "arbiter": server.account("Arbiter")}
        tally = Counter()
        run_state_machine_as_test(
            lambda: OfficialsAndPlayers(server, tokens, tally),
            settings=settings(
                max_examples=runs,
                stateful_step_count=30,
                derandomize=True,
                database=None,
                deadline=None,
                phases=[Phase.generate],
                suppress_health_check=list(HealthCheck),
            ),
        )
    assert {outcome for _, outcome in tally} == {"done", "refused", "stale"}, tally
