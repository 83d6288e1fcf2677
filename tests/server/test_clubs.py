import pytest

from tests.server.helpers import Server, execute
from tests.server.online_tournament import OnlineTournament
from tests.server.test_databases import filled


def tournaments_of_a_club(server, count, members="Ann 1500\nBob 1500", **rules):
    token = server.guest("Organiser")
    club = server.ask("POST", "/clubs", token, name="Rooks")["id"]
    rules = {"system": "round-robin", "ratings": "club", "online": False} | rules
    return f"/clubs/{club}", *(
        OnlineTournament(server, members, club, token, **rules) for _ in range(count)
    )


def roster_of(tournament, club):
    return [
        row[1:3] for row in tournament.server.ask("GET", club, tournament.token)["table"]["rows"]
    ]


def win(tournament, result="1-0"):
    tournament.change("pair", round=1)
    tournament.change("result", round=1, board=1, result=result)
    tournament.change("finish")


@pytest.mark.parametrize("step", ["pair", "start"])
def test_round_1_takes_the_ratings_though_nobody_has_looked(server, step):
    _, first, second = tournaments_of_a_club(server, 2, online=step == "start")
    win(first, "0-1")
    second.change(step, round=1)
    assert second.rows("pairings")[0][2:4] == ["Bob", "1510"]


def test_an_open_page_follows_the_roster_and_the_table_agrees_with_it(server):
    club, first, second = tournaments_of_a_club(server, 2)
    known = second.get()["revision"]
    win(first)
    entries = second.get(f"?known={known}")["bulletin"]["entries"]
    assert [entry["entrant"]["rating"] for entry in entries] == [1510, 1490]
    assert second.get()["revision"] == known + 1
    second.change("edit", player=1, facts={"rating": "1510", "name": "Anne"})
    assert roster_of(first, club) == [["Anne", "1510"], ["Bob", "1490"]]
    win(second)
    assert [row[-1] for row in second.rows("ratings")] == ["1519", "1481"]
    first.change("result", round=1, board=1, result="0-1")
    assert [row[-2:] for row in second.rows("ratings")] == [["−20", "1499"], ["+20", "1501"]]
    assert roster_of(first, club) == [["Bob", "1501"], ["Anne", "1499"]]


def test_only_the_organiser_enters_and_corrects_members_by_id(server):
    club, tournament = tournaments_of_a_club(server, 1)
    server.ask("POST", f"{club}/members", tournament.token, text="Name,Born\nSam,1950\nSam,1990")
    arbiter = server.account("Club arbiter")
    tournament.change("appoint", account="Club arbiter")
    assert (
        tournament.post("changes", arbiter, change="enter_members", members=[3]).status_code == 403
    )
    assert server.call("PATCH", f"{club}/members/3", arbiter, facts={}).is_client_error
    assert tournament.post("changes", change="enter_members", members=[3, 9]).is_client_error
    assert tournament.change("enter_members", members=[3, 4]) == "Entered 2: Sam and Sam."
    server.ask(
        "PATCH", f"{club}/members/4", tournament.token, facts={"name": "Sami", "rating": "1600"}
    )
    assert tournament.rows("players")[0] == ["1", "Sami", "1600"]
    assert {
        entry["member"] for entry in server.ask("GET", tournament.path)["bulletin"]["entries"]
    } == {None}


def test_a_roster_names_its_columns_and_its_changes_by_codes(server):
    club, tournament = tournaments_of_a_club(server, 1, "Name,Born\nAnn,1980\nBob,1990")
    roster = server.ask("DELETE", f"{club}/members/2", tournament.token)
    ids = [column["id"] for column in roster["table"]["columns"]]
    assert ids == ["place", "name", "rating", "games", "born"]
    assert roster["said"] == "Bob is taken off the roster."
    assert roster["messages"] == [{"code": "member_removed", "params": {"name": "Bob"}}]


@pytest.mark.parametrize("schema", [1, 2])
def test_a_club_and_its_tournament_go_on_from_a_released_database(database, tmp_path, schema):
    with Server(tmp_path, database=filled(database, schema)) as server:
        token = server.ask("POST", "/sessions", name="Ann", password="long enough")["token"]
        later = OnlineTournament(server, "Mikhail Tal\nSonja Graf", "club", token, ratings="club")
        assert [row[3] for row in later.rows("players")] == ["2701", "1995"]
        correction = {"change": "result", "round": 1, "board": 1, "result": "0-1"}
        server.ask("POST", "/tournaments/night/changes", token, **correction)
        # Tal was expected to score 0.99 and 0.96, and has K 10.
        assert [row[3] for row in later.rows("players")] == ["2690", "2015"]
        (table,) = server.ask("GET", "/tournaments/night/sheets/schedule")
        assert {row[1] for row in table["rows"]} == {"2026-12-26"}
        server.ask("DELETE", "/tournaments/night/entrants/1", token)
        assert "Tal" not in server.call("GET", "/tournaments/night/files/json", token).text


def test_an_old_dialog_does_not_replace_a_members_newer_rating(server):
    club, tournament = tournaments_of_a_club(server, 1)
    win(tournament)
    stale = {"facts": {"rating": "1450"}, "before": {"rating": "1500"}}
    refused = server.call("PATCH", f"{club}/members/1", tournament.token, **stale)
    assert (refused.status_code, "the rating to 1510" in refused.text) == (409, True)
    assert roster_of(tournament, club)[0] == ["Ann", "1510"]


def test_a_poll_does_not_read_a_roster_that_has_not_changed(tmp_path):
    with Server(tmp_path) as server:
        _, tournament = tournaments_of_a_club(server, 1)
        known = tournament.get()["revision"]
        execute(server.database, "ALTER TABLE clubs RENAME COLUMN body TO unreadable")
        assert tournament.get()["revision"] == known
