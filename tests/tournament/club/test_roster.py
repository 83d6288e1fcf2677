"""Two players of 1500 have K 20, so a game between them is worth 10 points."""

import json

import pytest

from regence import ChessError
from regence.tournament import files, player_actions, round_actions
from regence.tournament.anonymise import anonymise
from regence.tournament.club.members import RatingChange
from regence.tournament.club.roster import Club
from regence.tournament.entries.reader import read_entries
from regence.tournament.errors import TournamentError
from regence.tournament.model import Tournament
from regence.tournament.reports.rating_sheets import roster_table
from regence.tournament.reports.tables import as_csv
from tests.helpers import FORMATS
from tests.tournament.club.season import Season
from tests.tournament.helpers import boards, named, pair, rows_of, score, tournament_of

NAMESAKES = "Name,Born,Rating\nSam Lee,1950,1900\nSam Lee,1990,1200"


@pytest.fixture
def season(tmp_path):
    season = Season(tmp_path, "Ann 1500\nBob 1500")
    season.new("first", "Ann\nBob")
    season.new("second", "Ann\nBob")
    return season


def test_ratings_carry_on_and_have_no_floor():
    club = Club()
    first = tournament_of(
        "Name,Rating\nA,20\nB,20\nC\nD", club, system="round-robin", ratings="club"
    )
    pair(first)
    for round in (1, 2, 3):
        score(first, round, *(["1/2-1/2", "0-1"] if round == 2 else ["1/2-1/2"] * 2))
    round_actions.finish(first)
    for _ in range(2):
        club.follow(first)
    # The newcomers have K 40 and expect 0.92 against the others, who have K 20.
    assert [member.rating for member in club.members] == [37, 37, 946, 986]
    round_actions.set_result(first, 2, 2, "1/2-1/2")
    club.follow(first)
    second = tournament_of("c\nA 1900", Club.from_json(club.to_json()), ratings="club")
    assert [(player.entrant.rating, player.entrant.games) for player in second.players] == [
        (966, 3),
        (37, 33),
    ]


def test_ratings_and_start_numbers_are_taken_when_round_1_is_paired(season):
    season.wins("first", "Ann")
    assert season.column("second", "Rating") == {"Ann": 1510, "Bob": 1490}
    season.wins("first", "Bob")
    season.pair("second")
    assert boards(season.event("second"), 1) == ["Bob-Ann"]
    season.wins("first", "Ann")
    assert season.column("second", "Rating") == {"Bob": 1510, "Ann": 1490}
    season.change("second", lambda tournament, _: round_actions.unpair(tournament))
    assert season.column("second", "Rating") == {"Ann": 1510, "Bob": 1490}


@pytest.mark.parametrize("stage", ["entered", "paired", "finished"])
def test_typing_the_rating_that_the_roster_has_does_not_move_it(season, stage):
    if stage != "entered":
        season.pair("second")
    season.wins("first", "Ann")
    if stage == "finished":
        season.wins("second", "Bob")
    for name, rating in (("Ann", "1510"), ("Bob", "1490")) * 2:
        assert "roster" not in season.edit("second", name, rating=rating)
    season.wins("second", "Bob")
    # Bob is 20 points behind, and so expects 0.47.
    assert season.ratings() == season.column("second", "New") == {"Ann": 1499, "Bob": 1501}


def test_events_that_overlap_agree_with_the_roster(season):
    season.pair("second")
    season.wins("first", "Ann")
    season.wins("second", "Ann")
    assert season.ratings() == season.column("second", "New") == {"Ann": 1520, "Bob": 1480}
    assert season.column("second", "Elsewhere") == {"Ann": 10, "Bob": -10}
    assert season.column("first", "New") == {"Ann": 1510, "Bob": 1490}
    season.wins("first", "Bob")
    assert season.ratings() == season.column("second", "New") == {"Ann": 1500, "Bob": 1500}


@pytest.mark.parametrize("how", ["reopened", "stored by version 1"])
def test_an_earlier_event_that_is_saved_again_does_not_become_the_later_one(season, how):
    season.wins("first", "Ann")
    season.wins("second", "Ann")
    before = [season.table(id) for id in ("first", "second")], season.ratings()
    if how == "reopened":
        season.change("first", lambda tournament, _: round_actions.reopen(tournament))
        season.change("first", lambda tournament, _: round_actions.finish(tournament))
    else:
        club = json.loads(season.file.read_text())["club"]
        for member in club["members"]:
            changes = reversed(member.pop("history"))
            member["events"] = {
                change["event"]: [change["gain"], change["games"]] for change in changes
            }
        season.file.write_text(json.dumps({"version": 1, "club": club}))
    season.edit("second", "Ann", rating="1510")
    assert ([season.table(id) for id in ("first", "second")], season.ratings()) == before


def test_a_rating_corrected_in_an_old_event_keeps_what_came_later(season):
    season.wins("first", "Ann")
    season.on_the_roster(lambda club: club.edit(club.member_called("Ann"), {"rating": "1600"}))
    assert "from 1600 to 1602" in season.edit("first", "Ann", rating="1502")
    assert season.column("first", "New")["Ann"] == 1512
    with pytest.raises(TournamentError, match="always has a rating"):
        season.edit("second", "Ann", rating="")


@pytest.mark.parametrize("where", ["first", "second", "roster"])
@pytest.mark.parametrize("name", ["Anne", "Zoë Quist"])
def test_a_member_keeps_their_rating_under_a_new_name(season, where, name):
    season.wins("first", "Ann")
    if where == "roster":
        season.on_the_roster(lambda club: club.edit(club.member_called("Ann"), {"name": name}))
    else:
        assert "renamed on the roster" in season.edit(where, "Ann", name=name)
    assert season.ratings() == season.column("second", "Rating") == {name: 1510, "Bob": 1490}
    with pytest.raises(TournamentError, match="entered twice"):
        season.enter("second", name)


def test_a_mistyped_name_is_joined_to_the_member_who_was_meant(season):
    season.new("third", "Anm\nBob")
    season.wins("third", "Anm")
    assert "belongs to the member" in season.edit("third", "Anm", name="Ann")
    assert season.ratings() == season.column("third", "New") == {"Ann": 1510, "Bob": 1490}


def test_an_entry_for_the_wrong_member_changes_neither_of_them(tmp_path):
    season = Season(tmp_path, "Name,Born,Rating\nAnn,1980,1500\nBob,1990,1700\nCid,1970,900")
    season.new("open", "Ann\nCid")
    season.edit("open", "Ann", name="Bob")
    assert season.ratings() == {"Ann": 1500, "Bob": 1700, "Cid": 900}
    assert season.event("open").players[0].entrant.born == "1990"
    with pytest.raises(TournamentError, match="already entered"):
        season.edit("open", "Cid", name="Bob")


def test_a_spelling_may_be_corrected_to_that_of_a_namesake(tmp_path):
    season = Season(tmp_path, NAMESAKES.replace("Lee,1990", "Lea,1990"))
    season.new("open", "Sam Lea\nSam Lee")
    season.edit("open", "Sam Lea", name="Sam Lee")
    assert [(member.entrant.name, member.rating) for member in season.club.members] == [
        ("Sam Lee", 1900),
        ("Sam Lee", 1200),
    ]


@pytest.mark.parametrize("born", ["1990", ""])
def test_namesakes_are_entered_from_the_roster(tmp_path, born):
    season = Season(tmp_path, NAMESAKES)
    season.on_the_roster(lambda club: club.edit(club.member_called("m2"), {"born": born}))
    assert [row["Code"] for row in rows_of(roster_table(season.club))] == ["M1", "M2"]
    season.new("open")
    with pytest.raises(TournamentError, match="choose one from the roster"):
        season.enter("open", "Sam Lee")
    with pytest.raises(TournamentError, match="M1 and M2 are all called"):
        season.club.member_called("Lee, Sam")
    season.change(
        "open", lambda tournament, club: player_actions.enter_members(tournament, [2, 1], club)
    )
    with pytest.raises(TournamentError, match="entered twice"):
        season.change(
            "open", lambda tournament, club: player_actions.enter_members(tournament, [2], club)
        )
    season.edit("open", "Sam Lee", rating="1950")
    assert [(player.member, player.entrant.rating) for player in season.event("open").players] == [
        (1, 1950),
        (2, 1200),
    ]


def test_an_event_with_fide_ratings_keeps_those_of_its_own_list(season):
    season.new("standard", "Ann 2100", ratings="fide")
    season.new("blitz", "Ann 1800", ratings="fide")
    assert season.column("standard", "Rating") == {"Ann": 2100}


def test_a_removed_entry_leaves_the_roster_only_if_nothing_else_put_it_there(tmp_path):
    season = Season(tmp_path, "Listed")
    season.new("open", "Listed\nMistyped\nElsewhere\nAdopted\nStays")
    season.new("other", "Elsewhere")
    season.on_the_roster(lambda club: club.enrol(read_entries("Adopted")))
    for name in ("Listed", "Mistyped", "Elsewhere", "Adopted"):
        season.remove("open", name)
    assert season.ratings() == dict.fromkeys(["Adopted", "Elsewhere", "Listed", "Stays"], 1000)


def test_a_roster_reads_back_however_low_its_ratings_are():
    club, copy = Club(), Club()
    club.enrol(read_entries("Name,Rating,Born\nA,20,1980\nB,20,1980\nB,20,1990"))
    for member, gain in zip(club.members, (35, -20, -35), strict=True):
        member.apply_change(RatingChange("last year", gain, 5))
    entries = read_entries(as_csv([roster_table(club)]))
    for each in (club, copy):
        each.enrol(entries)
        assert [(one.entrant.name, one.rating) for one in each.members] == [
            ("A", 55),
            ("B", 0),
            ("B", -15),
        ]
    assert read_entries("Name,Club rating\nA,0").entrants[0][1].rating is None
    with pytest.raises(TournamentError, match="is not a rating"):
        read_entries("Name,Rating\nA,-15")


def test_a_deleted_name_stays_deleted_and_the_ratings_stay(tmp_path):
    season = Season(tmp_path, "Name,Rating,Games\nQuila Z,1500,3\nBob,1500,50")
    season.new("old", "Quila Z\nBob")
    season.wins("old", "Bob")
    season.new("open", 'Name,Rating\n"Z, Quila",1234\nBob,')
    season.on_the_roster(lambda club: club.edit(club.member(1), {"name": "Quilla Z"}))
    season.edit("open", "Quilla Z", name="Quilla, Jr. Z", federation="ENG")
    season.wins("open", "Bob")
    ratings = season.ratings()
    season.change(
        "open", lambda tournament, _: anonymise(tournament, named(tournament, "Quilla, Jr. Z"))
    )
    season.wins("open", "Bob")
    assert "Quil" not in (tmp_path / "open").read_text()
    assert season.ratings() == ratings
    assert sorted(season.column("open", "New").values()) == sorted(ratings.values())


def test_version_1_is_migrated_whole():
    stored = json.loads((FORMATS / "club-1.json").read_text())
    stored["club"]["members"][3]["events"] = {"open": [0, 0]}
    club = Club.from_json(json.dumps(stored))
    rows = [(member.id, member.rating, member.games, member.brought_by) for member in club.members]
    assert rows == [
        (1, 2701, 2, ""), (2, 2303, 1, ""), (3, 2200, 2, ""), (4, 1000, 0, "open"),
        (5, 1995, 2, ""),
    ]  # fmt: skip
    club = Club.from_json((FORMATS / "club-1.json").read_text())
    tournament = Tournament.from_json((FORMATS / "tournament-1.json").read_text())
    assert (tournament.date, tournament.dates) == ("2026-01-10", {1: "2026-12-26", 2: "2026-12-26"})
    migrated = club.to_json()
    club.follow(Tournament.from_json(tournament.to_json()))
    assert (club.to_json(), set(club.changes_elsewhere(tournament).values())) == (migrated, {0})


def test_files_of_version_2_open():
    club = Club.from_json((FORMATS / "club-2.json").read_text())
    tournament = files.read_own_format((FORMATS / "tournament-2.json").read_text())
    assert [(member.code, member.rating, member.games) for member in club.members] == [
        ("M1", 1905, 1), ("M2", 1250, 0), ("M3", 1700, 1), ("M4", 1500, 0), ("M5", 1000, 0),
    ]  # fmt: skip
    assert club.member(5).brought_by == tournament.id
    assert [tournament.date_of(n) for n in (1, 2, 3)] == ["2027-01-08", "", "2027-01-22"]
    player = named(tournament, "Vera Menchik")
    player_actions.reinstate(tournament, player)
    assert (player.member, player.byes) == (3, {3: "half"})


@pytest.mark.parametrize(
    ("kind", "old", "new"),
    [
        (Club, '"members": [', '"members": [3, '),
        (Club, "[1, 2]", "[1]"),
        (Club, '"events": {', '"events": 4, "x": {'),
        (Club, '"id": 2', '"id": 1'),
        (Tournament, '"rounds": [', '"rounds": [null, '),
    ],
)
def test_a_damaged_file_of_version_1_is_refused(kind, old, new):
    text = (FORMATS / f"{kind.__name__.lower()}-1.json").read_text()
    with pytest.raises(ChessError, match=r"not as version 1|not those that were given out"):
        kind.from_json(text.replace(old, new, 1))
