"""A tournament's own file, its PGN, and its tables as text, CSV and HTML."""

import chess.pgn
import pytest

from regence import ChessError
from regence.tournament import files
from regence.tournament.club.roster import Club
from regence.tournament.entries.reader import read_entries
from regence.tournament.errors import TournamentError
from regence.tournament.model import Tournament
from regence.tournament.pgn_games import add_games, write_pgn
from regence.tournament.reports.sheets import SHEETS
from regence.tournament.reports.tables import as_csv, as_html, as_text
from regence.tournament.standings.ranking import standings
from tests.helpers import FORMATS
from tests.tournament.helpers import pair, score, tournament_of


def entrants(text):
    return [entrant for _, entrant in read_entries(text).entrants]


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
    ("old", "new"),
    [('"born": ""', '"born": "abc"'), ('"rating": 2700', '"rating": 123456'),
     ('"pgn": ""', '"pgn": " "'), ('"1": "half"', '"200000": "half"'), ('"at": ', '"at": -')],
)  # fmt: skip
def test_an_edited_file_is_checked(old, new):
    with pytest.raises(ChessError, match=r"damaged|not a date of birth"):
        files.read_any_format((FORMATS / "tournament-1.json").read_text().replace(old, new, 1))
