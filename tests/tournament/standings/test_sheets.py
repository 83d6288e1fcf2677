"""The standings and the crosstable, as people and programs read them."""

from regence.tournament.reports.sheets import SHEETS
from regence.tournament.reports.tables import Column, Table, as_csv, as_html, as_text
from tests.tournament.helpers import pair, score, tournament_of


def after_one_round(**rules):
    tournament = tournament_of(4, **rules)
    pair(tournament)
    score(tournament, 1, "1/2-1/2", "1-0")
    return tournament


def test_print_has_fractions_and_programs_get_decimals():
    tables = SHEETS["standings"](after_one_round(tiebreaks=("BH", "SB")), None)
    (table,) = tables
    assert table.printed_rows()[1][4:7] == ["½", "½", "¼"]
    assert table.formatted_rows()[1][4:7] == ["½", "0.5", "0.25"]
    assert ",0.5,0.5,0.25," in as_csv(tables)
    for printed in (as_text("Open", tables), as_html("Open", tables)):
        assert ("¼" in printed, "0.5" in printed) == (True, False)


def test_one_value_without_a_fraction_makes_all_points_decimals():
    columns = [Column("Points", "points"), Column("AOB", "number", sums_points=True)]
    assert Table("", columns, [[2.5, 4.75], [0, None]]).printed_rows() == [["2½", "4¾"], ["0", ""]]
    assert Table("", columns, [[2.5, 4.33]]).printed_rows() == [["2.5", "4.33"]]


def test_the_legend_says_that_the_direct_encounter_is_a_rank():
    for tiebreaks, has_rank in ((("DE", "SB"), True), (("SB",), False)):
        (table,) = SHEETS["standings"](after_one_round(tiebreaks=tiebreaks), None)
        assert ("DE is a rank among the tied players" in table.note) == has_rank


def test_a_crosstable_says_what_its_numbered_columns_are():
    (swiss,) = SHEETS["crosstable"](after_one_round(), None)
    assert (swiss.columns[-1].heading, swiss.columns[-1].meaning) == ("1", "Round 1")
    assert swiss.note.startswith("Each numbered column is a round.")
    (round_robin,) = SHEETS["crosstable"](after_one_round(system="round-robin"), None)
    number, name = round_robin.rows[-1][1:3]
    last = round_robin.columns[-1]
    assert (last.heading, last.meaning) == (str(number), f"Against {name}")
    assert "against the player with that No." in round_robin.note
