from random import Random

import chess.pgn
import pytest
from gacrux.trf2json import trf2json

from regence import ChessError
from regence.tournament import files, player_actions
from regence.tournament.club.roster import Club
from regence.tournament.entrants import Entrant
from regence.tournament.entries.reader import read_entries
from regence.tournament.errors import TournamentError
from regence.tournament.messages import join_sentences
from regence.tournament.model import Tournament
from regence.tournament.pgn_games import add_games, write_pgn
from regence.tournament.reports.sheets import SHEETS
from regence.tournament.reports.tables import as_csv, as_html, as_text
from regence.tournament.results import Scoring, result_from
from regence.tournament.standings.player_rounds import pairing_cards
from regence.tournament.standings.ranking import standings
from regence.tournament.trf.reader import read_trf
from tests.helpers import FORMATS
from tests.tournament.helpers import pair, random_tournament, score, tournament_of

TAL = Entrant("Tal, Mikhail", 2705, "GM", "LAT")


def entrants(text):
    return [entrant for _, entrant in read_entries(text).entrants]


@pytest.mark.parametrize(
    "text",
    [
        'Name,Rating,Title,Fed\n"Tal, Mikhail",2705,GM,LAT',
        "\ufeffsep=;\r\nSpring open\r\n\r\nNr.;Titel;Name;Elo;Land\r\n"
        "1;g;Tal, Mikhail;2.705;lat\r\n;;;;",
        "First name\tSURNAME\tFIDE rating (Dec)\tCountry\tTitle\rMikhail\t Tal \t2705.0\tLAT\tGM",
        'Name,Vorname,DWZ,Elo,Fed,Tit\nTal,Mikhail,1,"2,705",LAT,GM',
        "| Name | Rtg | FED | Title |\n|---|---|---|---|\n| Tal, Mikhail | 2705 | LAT | GM |",
        "Name Rating\n1. GM Tal, Mikhail (2705) LAT",
        "# entries\nTal, Mikhail, 2705, GM, LAT",
        "No.;;Name;FED;Rtg\n1;GM;Tal, Mikhail;LAT;2705",
        "1\tGM\tTal, Mikhail\tLAT\t2705",
    ],
)
def test_a_list_as_people_save_or_type_it(text):
    assert entrants(text) == [TAL]


def test_names_in_any_script_with_nothing_else():
    names = [
        "侯逸凡",
        "Михаил Таль",
        "Judit Polgár",
        "محمد",
        "O'Kelly",
        "Li",
        "Nan",
        "Pupil 12",
        "LEE",
    ]
    assert entrants("\n".join(names)) == list(map(Entrant, names))
    assert entrants("Name;Rating;Born\nA;unrated;03/04/2012\nB;0;3.4.2012") == [
        Entrant("A", born="2012"),
        Entrant("B", born="2012/04/03"),
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            "Name,Rating\nA,1500\n\nB,15OO\n,1400",
            "line 4: '15OO' is not a rating.*\nline 5: the name",
        ),
        ("Name,Rating\nTal, Mikhail,2705", "line 2: it has more cells"),
        ('Name,Rating\nA,1\n"B,2\nC,3', "line 3: a quotation mark"),
        ("A\nB 1500 1990", "column 3 .'1990'. may be years of birth or ratings"),
        ("A\nUnder 1200", "line 2: 'Under 1200' is not a name"),
        ("A, B, C", "column 3 .'C'. may be teams"),
        ("A 15OO", "line 1: '15OO' is not a rating"),
        ("Mikhail Tal\nB\nTal, Mikhail", "line 3: Tal, Mikhail is entered twice"),
        ("PK\3\4", "save it as CSV"),
        ("Name,Rating\n", "no players"),
    ],
)
def test_a_faulty_list_names_its_line(text, fault):
    with pytest.raises(TournamentError, match=fault):
        tournament_of(text)


def test_results_as_they_are_typed():
    for result, texts in {
        "1-0": "1-0|1:0|10|1 – 0", "1/2-1/2": "½-½|1/2|0.5-0.5|0,5:0,5|=|Draw",
        "+-": "+-|+/-|1F-0F", "-+": "-+|-:+|0f-1f", "--": "--|-/-|0F–0F", "0-1/2": "0-½",
    }.items():  # fmt: skip
        assert set(map(result_from, texts.split("|"))) == {result}
    with pytest.raises(TournamentError, match="'1-1' is not a result"):
        result_from("1-1")


def history(tournament):
    return [
        (
            player.entrant,
            [(o.mark, o.opponent and o.opponent.number, o.color, o.rated) for o in own],
        )
        for player, own in pairing_cards(tournament, len(tournament.rounds) + 1).items()
    ]


@pytest.mark.parametrize("system", ["swiss", "round-robin"])
def test_a_report_reads_back_here_and_in_fides_program(system):
    tournament = random_tournament(Random(1), system, 11, 4, unplayed=True)
    player_actions.edit(
        tournament, tournament.players[0], {"name": "Таль 李", "title": "wgm", "born": "1936"}, None
    )
    tournament.pairing(1, 1).rated = False
    text = files.written(tournament, "trf")
    again, notes = read_trf(text, "")
    assert (history(again), again.regulations.system, notes) == (history(tournament), system, [])
    assert files.written(again, "trf") == text
    theirs = trf2json()
    theirs.parse_file(text, 0)
    assert theirs.get_status() == 0
    points = {row["cid"]: row["gamePoints"] for row in theirs.get_tournament(1)["competitors"]}
    assert points == {
        row.player.number: row.points for row in standings(tournament, len(tournament.rounds))
    }


def test_the_open_of_gros(data):
    tournament, notes = read_trf((data / "rules/trf/gros_2010.trf").read_text(), "")
    assert (len(tournament.players), len(tournament.rounds), tournament.planned_rounds, notes) == (
        52,
        4,
        9,
        [],
    )
    assert tournament.regulations.date == "2010-09-24"
    assert pair(tournament)[0] == "Mirzoev Azer-Argandona Riveiro Inigo"
    paired = {id for pairing in tournament.round(5).pairings for id in pairing.players}
    assert (len(paired), paired & {22, 28, 43}) == (48, set())


def report(count=8, *more):
    return "\n".join(
        [files.written(tournament_of(count, rounds=5), "trf").replace("152 W", ""), *more]
    )


@pytest.mark.parametrize(
    ("lines", "first"),
    [
        ([], "P1-P5"), (["XXC black1"], "P5-P1"), (["152 B"], "P5-P1"), (["XXZ 1 2"], "P3-P6"),
        (["240 H 001 0001 0002"], "P3-P6"), (["XXP 1 5"], "P1-P6"),
        (["260 001 001 0001 0005"], "P1-P6"),
        (["260 002 005 0001 0005"], "P1-P5"), ([f"XXA {n:4}  1.0" for n in (1, 2, 3, 4)], "P1-P3"),
        (["250       1.0   1   2    1    4"], "P1-P3"), (["192 FIDE_DUTCH_2025_BAKU"], "P1-P3"),
    ],
)  # fmt: skip
def test_what_binds_the_pairing(lines, first):
    tournament = read_trf(report(8, *lines), "").event
    assert (
        pair(read_trf(files.written(tournament, "trf"), "").event)[0]
        == pair(tournament)[0]
        == first
    )


@pytest.mark.parametrize("line", ["XXS WW=3 BW=3 D=1", "162  W 3.0    D 1.0", "BBW  3.0\nBBD  1.0"])
def test_other_scoring(line):
    tournament = read_trf(report(5, line), "").event
    assert tournament.regulations.scoring == Scoring(3, 1, 0, 3)
    pair(tournament)
    score(tournament, 1, "1-0", "1/2-1/2")
    again, notes = read_trf(files.written(tournament, "trf"), "")
    assert ([row.points for row in standings(again, 1)], notes) == ([3, 3, 1, 1, 0], [])
    assert len(pair(again)) == 2


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("3 w 1", "3 w 0", None), ("1 b 0", "1 b 1", "and line 13 disagree about the result"),
        ("3 w 1", "3 b 1", "disagree about the colours"),
        ("3 w 1", "9 w 1", "no opponent number 9"),
        ("3 w 1", "3 x 1", "round 1 has '3 x 1'"), ("P1 ", "P1", "out of its columns"),
        ("P1 ", "P1é", None), ("P1  ", "P1é", None),
    ],
)  # fmt: skip
def test_a_faulty_report_names_its_line(old, new, fault):
    tournament = tournament_of(4, rounds=3)
    pair(tournament)
    score(tournament, 1)
    text = files.written(tournament, "trf").replace(old, new)
    if fault:
        with pytest.raises(TournamentError, match=f"line 11: .*{fault}"):
            read_trf(text, "")
    else:
        read, notes = read_trf(text, "")
        assert read.players[0].entrant.rating == 2493
        assert [(note.code, note.json_params()) for note in notes] == (
            [("trf_points_differ", {"lines": [11]})] if new == "3 w 0" else []
        )


def test_pgn_in_and_out(tmp_path):
    tournament = tournament_of(6)
    pair(tournament)
    score(tournament, 1, "+-")
    add_games(tournament, '[White "p5"]\n[Black "P2"]\n\n1. f3 e5 2. g4 Qh4# 0-1')
    (tmp_path / "all.pgn").write_text(write_pgn(tournament))
    with (tmp_path / "all.pgn").open() as file:
        forfeit, game, none = (chess.pgn.read_game(file) for _ in range(3))
    assert (forfeit.headers["Termination"], none) == ("unplayed", None)
    assert (game.headers["Round"], game.headers["WhiteElo"]) == ("1.2", "2465")
    assert game.end().board().is_checkmate()
    for text, fault in (("P2 P5 0-1", "fits no free board"), ("P5 P2 1-0", "its board has 0–1")):
        with pytest.raises(TournamentError, match=fault):
            add_games(tournament, '[White "{}"]\n[Black "{}"]\n\n1. e4 {}'.format(*text.split()))


def test_names_stay_text():
    tournament = tournament_of('Name\n=cmd()\n<b>"x"\n\x1b[2Jy')
    tables = SHEETS["players"](tournament, None)
    assert "\r\n1,'=cmd()\r\n" in as_csv(tables).replace("2,'", "1,'").replace("3,'", "1,'")
    assert "<b>" not in as_html("<b>", tables)
    assert "\x1b" not in as_text("\x1b", tables)
    assert entrants(as_csv(tables)) == [player.entrant for player in tournament.players]


def test_files_of_version_1_open():
    tournament = Tournament.from_json((FORMATS / "tournament-1.json").read_text())
    club = Club.from_json((FORMATS / "club-1.json").read_text())
    assert [(row.player.name, row.points) for row in standings(tournament, 2)][:2] == [
        ("Tal, Mikhail", 2),
        ("Vera Menchik", 1.5),
    ]
    assert "Qh4#" in write_pgn(tournament)
    assert club.member_called("Mikhail Tal").games == 2


@pytest.mark.parametrize(
    ("text", "names", "note"),
    [
        ("Name\nA\nB\n\nName\nC", "A|B|C", ""),
        ("A,1500\nB,Student\nC,1200", "A|B, Student|C", ""),
        ("Class 5\nName,Grade\nA,5", "A", "left out: line 1. These columns are not used: 'Grade'"),
        ("Wei TAN\nRaj SEN 1300\nBo Li CHN", "Wei TAN|Raj SEN|Bo Li", ""),
        ("Time,Parent name,Child's name,ECF rating (if any)\n1,P,A,900", "A", "'Parent name'"),
        ("Name,DOB\nA,14-Mar-11\nB,3/4/12", "A|B", "kept as the year"),
        ("Anna Maria\tA\t1500\nBo\tB\t1400", "Anna Maria A|Bo B", ""),
    ],
)
def test_no_player_is_lost_in_silence(text, names, note):
    found = read_entries(text)
    assert "|".join(entrant.name for _, entrant in found.entrants) == names
    assert note in join_sentences(found.notes)


@pytest.mark.parametrize(
    ("old", "new"),
    [('"born": ""', '"born": "abc"'), ('"rating": 2700', '"rating": 123456'),
     ('"pgn": ""', '"pgn": " "'), ('"1": "half"', '"200000": "half"'), ('"at": ', '"at": -')],
)  # fmt: skip
def test_an_edited_file_is_checked(old, new):
    with pytest.raises(ChessError, match=r"damaged|not a date of birth"):
        files.read_event((FORMATS / "tournament-1.json").read_text().replace(old, new, 1))


def test_a_withdrawal_survives_a_report():
    tournament = tournament_of(8, rounds=5)
    player_actions.withdraw(tournament, tournament.players[2])
    again = read_trf(files.written(tournament, "trf"), "").event
    assert (again.players[2].left, again.regulations.seeding) == (1, "rating")
