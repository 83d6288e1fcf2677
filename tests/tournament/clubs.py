"""A club and its tournaments in a folder, changed and read as the command line does it."""

from regence.cli.tournament import files
from regence.tournament import player_actions, round_actions
from regence.tournament.club.roster import Club
from regence.tournament.entries.reader import read_entries
from regence.tournament.gacrux_adapter import dutch_pairs
from regence.tournament.model import Tournament
from regence.tournament.regulations import Regulations
from regence.tournament.reports.sheets import tables_of
from tests.tournament.helpers import named, score


def rows_of(table):
    headings = [column.heading for column in table.columns]
    return [dict(zip(headings, row, strict=True)) for row in table.rows]


class Season:
    def __init__(self, folder, members=""):
        self.folder, self.file = folder, folder / "club.json"
        self.file.write_text(Club().to_json())
        if members:
            self.on_the_roster(lambda club: club.enrol(read_entries(members)))

    @property
    def club(self):
        return files.club_in(self.file)

    def on_the_roster(self, change):
        said = change(club := self.club)
        self.file.write_text(club.to_json())
        return said

    def ratings(self):
        return {it.entrant.name: it.rating for it in self.club.members}

    def new(self, id, players="", **rules):
        rules = Regulations(**{"name": id, "ratings": "club", "system": "round-robin"} | rules)
        (self.folder / id).write_text(Tournament(id, rules, roster="club.json").to_json())
        return self.enter(id, players) if players else ""

    def event(self, id):
        return files.with_club(self.folder / id).event

    def table(self, id, sheet="ratings"):
        event, club = files.with_club(self.folder / id, for_ratings=True)
        return rows_of(tables_of(event, sheet, None, club)[0])

    def column(self, id, heading):
        return {row["Name"]: row.get(heading) for row in self.table(id)}

    def change(self, id, change):
        with files.changing(self.folder / id) as it:
            it.record(said := change(it.event, it.club) or "Done.")
        return said

    def enter(self, id, text):
        return self.change(
            id, lambda event, club: player_actions.enter(event, read_entries(text), club)
        )

    def edit(self, id, who, **facts):
        return self.change(
            id, lambda it, club: player_actions.edit(it, named(it, who), facts, club)
        )

    def remove(self, id, who):
        return self.change(id, lambda event, _: player_actions.remove(event, named(event, who)))

    def pair(self, id):
        return self.change(id, lambda event, _: round_actions.pair(event, dutch_pairs))

    def wins(self, id, who):
        """Gives the only game of the event to that player, and finishes it."""

        def give(event, _):
            score(event, 1, "1-0" if event.pairing(1, 1).white == named(event, who).id else "0-1")
            return "" if event.finished else round_actions.finish(event)

        if not self.event(id).rounds:
            self.pair(id)
        self.change(id, give)
