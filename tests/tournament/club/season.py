"""A club and its tournaments in a folder, changed and read as the command line does it."""

from regence.cli.tournament import files
from regence.tournament import player_actions, round_actions
from regence.tournament.club.roster import Club
from regence.tournament.entries.reader import read_entries
from regence.tournament.messages import join_sentences
from regence.tournament.model import Tournament
from regence.tournament.regulations import Regulations
from regence.tournament.reports.sheets import tables_of
from tests.tournament.helpers import named, rows_of, score


class Season:
    def __init__(self, folder, members=""):
        self.folder, self.file = folder, folder / "club.json"
        self.file.write_text(Club().to_json())
        if members:
            self.on_the_roster(lambda club: club.enrol(read_entries(members)))

    @property
    def club(self):
        return files.load_club(self.file)

    def on_the_roster(self, change):
        club = self.club
        change(club)
        self.file.write_text(club.to_json())

    def ratings(self):
        return {member.entrant.name: member.rating for member in self.club.members}

    def new(self, id, players="", **rules):
        rules = Regulations(**{"name": id, "ratings": "club", "system": "round-robin"} | rules)
        (self.folder / id).write_text(Tournament(id, rules, roster="club.json").to_json())
        return self.enter(id, players) if players else ""

    def event(self, id):
        return files.load_for_display(self.folder / id).tournament

    def table(self, id, sheet="ratings"):
        tournament, club = files.load_for_display(self.folder / id, for_ratings=True)
        return rows_of(tables_of(tournament, sheet, None, club)[0])

    def column(self, id, heading):
        return {row["Name"]: row.get(heading) for row in self.table(id)}

    def change(self, id, change):
        """Return what the change logged, in words."""
        with files.edit_tournament(self.folder / id) as opened:
            messages = change(opened.tournament, opened.club) or []
            opened.log(messages)
        return join_sentences(messages)

    def enter(self, id, text):
        return self.change(
            id, lambda tournament, club: player_actions.enter(tournament, read_entries(text), club)
        )

    def edit(self, id, who, **facts):
        return self.change(
            id,
            lambda tournament, club: player_actions.edit(
                tournament, named(tournament, who), facts, club
            ),
        )

    def remove(self, id, who):
        return self.change(
            id, lambda tournament, _: player_actions.remove(tournament, named(tournament, who))
        )

    def pair(self, id):
        return self.change(id, lambda tournament, _: round_actions.pair(tournament))

    def wins(self, id, who):
        """Gives the only game of the event to that player, and finishes it."""

        def give(tournament, _):
            score(
                tournament,
                1,
                "1-0" if tournament.pairing(1, 1).white == named(tournament, who).id else "0-1",
            )
            return [] if tournament.finished else round_actions.finish(tournament)

        if not self.event(id).rounds:
            self.pair(id)
        self.change(id, give)
