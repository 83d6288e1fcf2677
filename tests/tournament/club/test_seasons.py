"""A club with three tournaments at once, in which anything happens in any order."""

import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from regence.tournament import player_actions, round_actions
from regence.tournament.errors import TournamentError
from regence.tournament.standings.player_rounds import pairing_cards, points_of
from tests.tournament.club.season import Season

MEMBERS = "Name,Born,Rating\nAnn,1980,1500\nBob,2015,1100\nSam,1950,1900\nSam,1990,1200\nEve,1970,"
EVENTS = {"swiss": {"system": "swiss", "rounds": 3}, "league": {}, "cup": {}}

events = st.sampled_from(list(EVENTS))
choices = st.integers(0, 11)
ratings = st.integers(800, 2000)
RESULTS = ["1-0", "0-1", "1/2-1/2", "0-1", "1-0", "+-"]


def pick(things, choice):
    return things[choice % len(things)]


def points(tournament):
    scoring = tournament.regulations.scoring
    return {player.id: points_of(own, scoring) for player, own in pairing_cards(tournament).items()}


class Seasons(RuleBasedStateMachine):
    """It keeps its own account of what the roster should hold, from the printed tables alone."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.season = Season(Path(self.folder.name), MEMBERS)
        self.start = {1: 1500, 2: 1100, 3: 1900, 4: 1200, 5: 1000}  # and what is typed later
        self.names = {1: "Ann", 2: "Bob", 3: "Sam", 4: "Sam", 5: "Eve"}
        self.typed_last = set()  # members whose rating was typed since their last event
        self.finished = set()
        self.order = {id: [] for id in self.start}  # each member's events, as first finished
        self.requested = {}  # byes in the Swiss, by player and round
        self.renamings = 0
        for (id, rules), members in zip(
            EVENTS.items(), ([1, 2, 3, 4], [1, 3, 4], [1, 2]), strict=True
        ):
            self.season.new(id, **rules)
            self.enter(id, *members)

    def teardown(self):
        self.folder.cleanup()

    def change(self, id, change):
        """False if it is refused, which must leave every file as it was."""
        before = {path: path.read_bytes() for path in self.season.folder.iterdir()}
        try:
            self.season.change(id, change)
        except TournamentError:
            assert {path: path.read_bytes() for path in self.season.folder.iterdir()} == before
            return False
        return True

    def enter(self, id, *members):
        self.change(
            id, lambda tournament, club: player_actions.enter_members(tournament, members, club)
        )

    def of_player(self, id, who, change):
        """For a change that may not touch the points of the rounds that are paired."""
        before = self.season.event(id)
        player = pick(before.players, who)
        is_made = self.change(
            id, lambda tournament, club: change(tournament, tournament.player(player.id), club)
        )
        if id == "swiss" or before.finished:
            assert points(self.season.event(id)) == points(before)
        return player if is_made else None

    def roster(self):
        return {member.id: member.rating for member in self.season.club.members}

    def rows(self, id):
        members = {player.number: player.member for player in self.season.event(id).players}
        return {members[row["No."]]: row for row in self.season.table(id)}

    @rule(id=events, member=st.integers(1, 5))
    def enter_a_member(self, id, member):
        self.enter(id, member)

    @rule(id=events)
    def pair(self, id):
        is_first, roster = not self.season.event(id).rounds, self.roster()
        if self.change(id, lambda tournament, _: round_actions.pair(tournament)) and is_first:
            players = self.season.event(id).players
            taken = [player.entrant.rating for player in players]
            assert (
                taken
                == [roster[player.member] for player in players]
                == sorted(taken, reverse=True)
            )

    @rule(id=events, luck=choices)
    def play(self, id, luck):
        def score(tournament, _):
            for round, board, pairing in tournament.pairings():
                if not pairing.result:
                    round_actions.set_result(
                        tournament, round, board, pick(RESULTS, luck + round * board)
                    )

        self.pair(id)
        self.change(id, score)

    @rule(id=events, luck=choices)
    def play_and_finish(self, id, luck):
        self.play(id, luck)
        if self.change(id, lambda tournament, _: round_actions.finish(tournament)):
            self.finished.add(id)
            roster = self.roster()
            for member, row in self.rows(id).items():
                if id in self.order[member]:
                    continue  # it was reopened, and later events stay later
                self.order[member].append(id)
                assert row["New"] == roster[member]
                self.typed_last.discard(member)

    @rule(id=events, game=choices, result=st.sampled_from([*RESULTS, None]))
    def correct(self, id, game, result):
        if games := list(self.season.event(id).pairings()):
            round, board, _ = pick(games, game)
            self.change(
                id, lambda tournament, _: round_actions.set_result(tournament, round, board, result)
            )

    @rule(id=events)
    def unpair(self, id):
        self.change(id, lambda tournament, _: round_actions.unpair(tournament))
        if not self.season.event(id).rounds:
            self.order = {member: [e for e in own if e != id] for member, own in self.order.items()}

    @rule(id=events)
    def reopen(self, id):
        if self.change(id, lambda tournament, _: round_actions.reopen(tournament)):
            self.finished.remove(id)
            self.typed_last |= self.rows(id).keys()  # an earlier typing may be the last again

    @rule(id=events, who=choices)
    def rename(self, id, who):
        self.renamings += 1
        facts = {"name": f"Name {'x' * self.renamings}"}
        player = self.of_player(
            id, who, lambda tournament, one, club: player_actions.edit(tournament, one, facts, club)
        )
        self.names[player.member] = facts["name"]

    @rule(id=events, who=choices, typed=st.none() | ratings)
    def type_a_rating(self, id, who, typed):
        """None types the one that the table shows to be right, which must move nothing."""
        member = pick(self.season.event(id).players, who).member
        row = self.rows(id)[member]
        right = row["Rating"] + (row.get("Elsewhere") or 0)
        facts = {"rating": str(typed or right)}
        assert self.of_player(
            id, who, lambda tournament, one, club: player_actions.edit(tournament, one, facts, club)
        )
        self.start[member] += (typed or right) - right
        self.typed_last.add(member)
        row = self.rows(id)[member]
        assert (row["Rating"], row.get("Elsewhere")) == (typed or right, None)

    @rule(member=st.integers(1, 5), typed=ratings)
    def type_a_rating_on_the_roster(self, member, typed):
        self.start[member] += typed - self.roster()[member]
        self.typed_last.add(member)
        self.season.on_the_roster(
            lambda club: club.edit(club.member(member), {"rating": str(typed)})
        )

    @rule(id=events, who=choices)
    def withdraw_or_reinstate(self, id, who):
        def change(tournament, player, _):
            if player.left:
                return player_actions.reinstate(tournament, player)
            return player_actions.withdraw(tournament, player)

        self.of_player(id, who, change)

    @rule(who=choices, ahead=st.integers(1, 3), bye=st.sampled_from(["half", "zero", None]))
    def ask_for_a_bye(self, who, ahead, bye):
        round = len(self.season.event("swiss").rounds) + ahead

        def give(tournament, player, _):
            return player_actions.give_bye(tournament, player, round, bye)

        if player := self.of_player("swiss", who, give):
            self.requested[player.id, round] = bye

    @invariant()
    def the_roster_is_the_starting_ratings_and_the_tables(self):
        expected, games, latest = Counter(self.start), Counter(), {}
        for id in self.finished:
            for member, row in self.rows(id).items():
                gain = row["New"] - row["Rating"] - (row.get("Elsewhere") or 0)
                assert abs(gain - row["Change"]) <= 0.5
                expected[member] += gain
                games[member] += row["Games"]
                if id == self.order[member][-1]:
                    latest[member] = row["New"]
        members = self.season.club.members
        assert {
            member.id: (member.entrant.name, member.rating, member.games) for member in members
        } == {id: (name, expected[id], games[id]) for id, name in self.names.items()}
        for member in latest.keys() - self.typed_last:
            assert latest[member] == expected[member]

    @invariant()
    def entries_follow_the_roster_and_no_bye_is_lost(self):
        roster = self.roster()
        for id in EVENTS:
            tournament = self.season.event(id)
            assert len({player.member for player in tournament.players}) == len(tournament.players)
            for player in () if tournament.rounds else tournament.players:
                assert (player.name, player.entrant.rating) == (
                    self.names[player.member],
                    roster[player.member],
                )
        tournament = self.season.event("swiss")
        for (player, round), bye in self.requested.items():
            if round > len(tournament.rounds):
                counts = not tournament.finished and not tournament.player(player).left
                assert tournament.player(player).byes.get(round) == (bye if counts else None)


@pytest.mark.parametrize("seasons", [2, pytest.param(30, marks=pytest.mark.slow)])
def test_the_roster_agrees_with_the_tables_whatever_is_done(seasons):
    run_state_machine_as_test(
        Seasons,
        settings=settings(
            max_examples=seasons,
            stateful_step_count=30,
            derandomize=True,
            phases=[Phase.generate],  # Shrinking a failure takes minutes.
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
