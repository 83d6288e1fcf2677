"""Sessions, tokens, links and sockets end when they should, and no sooner."""

import random
from itertools import count

import pytest

from tests.server.commands import run_on_database
from tests.server.helpers import (
    SLOW_ON_POSTGRESQL,
    SLOW_ON_SQLITE,
    Seat,
    everything_in,
    play,
    receive,
    turned_away,
)
from tests.server.online_tournament import OnlineTournament

pytestmark = pytest.mark.storage

_numbers = count()


def new_account(server, guest=None):
    name = f"Holder {next(_numbers)}"
    return name, server.account(name, guest)


def sign_in(server, name, guest=None, password="long enough"):
    return server.ask("POST", "/sessions", guest, name=name, password=password)["token"]


def holds_seat(seat):
    reply = seat.server.call("GET", seat.path, seat.token)
    return reply.is_success and reply.json()["you"] is not None


def reset_password(server, name, _):
    password = run_on_database(server, "reset-password", name).output.strip()
    return sign_in(server, name, password=password)


def change_password(server, _, session):
    reply = server.ask("PUT", "/me/password", session, old="long enough", password="new enough")
    return reply["token"]


@pytest.mark.parametrize(
    "renew", [reset_password, pytest.param(change_password, marks=SLOW_ON_SQLITE)]
)
def test_a_new_password_ends_all_that_came_from_the_account(server, renew):
    (name, session), (_, opponent) = new_account(server), new_account(server)
    token, black = server.pair((session, opponent), rated=True)
    link = Seat(server, token.id, session).link()
    claimed = link.claimed_by(thief := server.guest())
    rejoined = Seat(server, token.id, claimed.post("join", invite=token.invite).json()["token"])
    derived = [token, link, link.link(), claimed, claimed.link(), rejoined]
    derived.append(derived[-2].claimed_by(new_account(server)[1]))
    black.act("abort")
    claimed.act("rematch")
    rematch = black.act("rematch")["next"]
    derived += [Seat(server, rematch, seat.token) for seat in derived]
    waiting, watched = server.open(session), server.pair()[0]
    opponents_link = Seat(server, rematch, opponent).link()
    assert all(map(holds_seat, derived))
    with (
        Seat(server, rematch, session).socket() as own,
        Seat(server, rematch, link.token).socket() as by_link,
        Seat(server, rematch, thief).socket() as by_claim,
        Seat(server, watched.id, session).socket() as watching,
    ):
        for socket in (own, by_link, by_claim, watching):
            receive(socket, "state")
        fresh = renew(server, name, session)
        assert not any(map(holds_seat, derived))
        assert [turned_away(socket) for socket in (own, by_link, watching)] == [401] * 3
        turned_away(by_claim)
    assert Seat(server, rematch, thief).post("actions", action="resign").status_code == 403
    assert Seat(server, waiting.id).post("join", invite=waiting.invite).status_code == 403
    assert holds_seat(Seat(server, rematch, fresh))
    assert holds_seat(opponents_link)


def test_the_password_of_one_who_came_by_a_link_ends_only_their_own(server):
    white, _ = server.pair((server.guest(), None))
    name, friend = new_account(server)
    link = white.link()
    theirs = link.claimed_by(friend).link()
    change_password(server, name, friend)
    assert [holds_seat(seat) for seat in (white, link, theirs)] == [True, True, False]


def test_a_guests_token_ends_when_the_guest_registers_or_signs_in(server):
    first, second = server.guest(), server.guest()
    seats = [server.pair((guest, None))[0] for guest in (first, second)]
    link = Seat(server, seats[1].id, second).link()
    name, registered = new_account(server, first)
    sessions = registered, sign_in(server, name, second)
    assert [server.call("GET", "/me", guest).status_code for guest in (first, second)] == [401, 401]
    for seat, session in zip(seats, sessions, strict=True):
        assert holds_seat(seat)
        with Seat(server, seat.id, session).socket() as socket:
            receive(socket, "state")
            server.ask("DELETE", "/sessions/current", session)
            assert turned_away(socket) == 401
        assert not holds_seat(seat)
    assert holds_seat(link)
    change_password(server, name, sign_in(server, name))
    assert not holds_seat(link)


def test_a_player_lists_and_ends_their_own_sessions_and_links(server):
    name, home = new_account(server)
    signing_in = {"name": name, "password": "long enough"}
    agent = {"User-Agent": "A library's computer"}
    library = server.http.post("/sessions", json=signing_in, headers=agent).json()["token"]
    white, _ = server.pair((home, None))
    kept, lost = (Seat(server, white.id, home).link() for _ in range(2))
    finder = lost.claimed_by(server.guest("Finder"))
    waiting = server.open(home)
    other, current = server.ask("GET", "/me/sessions", home)
    assert (other["user_agent"], other["current"]) == ("A library's computer", False)
    assert current["current"]
    links = server.ask("GET", "/me/links", home)
    assert sorted(link["kind"] for link in links) == ["invitation", "link", "link"]
    ending = [
        f"/me/links/{link['id']}" for link in links if link["used_by"] or link["kind"] != "link"
    ]
    for path in [f"/me/sessions/{other['id']}", *ending]:
        assert server.call("DELETE", path, finder.token).status_code == 404
        server.ask("DELETE", path, home)
    assert server.call("GET", "/me", library).status_code == 401
    assert [holds_seat(seat) for seat in (white, kept, lost, finder)] == [True, True, False, False]
    assert Seat(server, waiting.id).post("join", invite=waiting.invite).status_code == 403


def test_an_invitation_to_the_other_board_of_bughouse_lives_as_long_as_its_maker(server):
    host = server.open(session := server.guest(), variant="bughouse")
    link = Seat(server, host.id, session).link()
    first, second, third = (
        server.ask("POST", f"{host.path}/invitations?seat={seat}", token)
        for seat, token in (("partner", session), ("other", session), ("other", link.token))
    )
    board = f"/games/{first['game']}/join"
    server.ask("POST", board, partner := server.guest(), invite=first["token"])
    server.ask("DELETE", "/sessions/current", partner)
    (listed,) = (link for link in server.ask("GET", "/me/links", session) if link["kind"] == "link")
    server.ask("DELETE", f"/me/links/{listed['id']}", session)
    assert server.call("POST", board, invite=third["token"]).status_code == 403
    assert server.call("POST", board, invite=second["token"]).is_success


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(0, marks=SLOW_ON_SQLITE),
        pytest.param(1, marks=SLOW_ON_POSTGRESQL),
        pytest.param(2, marks=SLOW_ON_POSTGRESQL),
    ],
)
def test_a_link_takes_with_it_just_what_came_from_it(server, seed):
    rng, session = random.Random(seed), server.guest()
    root = Seat(server, server.pair((session, None))[0].id, session)
    # Each seat, with the one of the root's links that it goes back to.
    origins = {link: link for link in (root.link() for _ in range(3))}
    links = list(origins)
    for _ in range(12):
        source = rng.choice(links)
        person = source.claimed_by(server.guest())
        links.append(rng.choice([source, person]).link())
        origins[person] = origins[links[-1]] = origins[source]
    listed = sorted(server.ask("GET", "/me/links", session), key=lambda link: link["created"])
    ended = rng.randrange(3)
    server.ask("DELETE", f"/me/links/{listed[ended]['id']}", session)
    assert [holds_seat(seat) for seat in origins] == [
        origin is not links[ended] for origin in origins.values()
    ]


def test_tournament_links_are_not_stored_and_can_still_be_printed_again(own_server, monkeypatch):
    event = OnlineTournament(own_server, "A\nB", rounds=1)
    ((white, _),) = event.start()

    def printed():
        return {link["player"]: link["token"] for link in event.get("/links")}

    own_server.stop()
    assert [
        token for token in event.links.values() if token in everything_in(own_server.database)
    ] == []
    own_server.start()
    assert printed() == event.links
    own_server.stop()
    monkeypatch.setenv("REGENCE_SECRET", "as on another machine")
    own_server.start()
    again = printed()
    assert (again == printed(), again.keys() == event.links.keys()) == (True, True)
    assert not set(again.values()) & set(event.links.values())
    assert all(
        holds_seat(Seat(own_server, white.id, token))
        for token in [*again.values(), *event.links.values()]
    )


def test_a_replaced_tournament_link_opens_no_finished_game_either(server):
    event = OnlineTournament(server, "A\nB", system="match", rounds=2)
    ((white, black),) = event.start()
    (player,) = (id for id, token in event.links.items() if token == white.token)
    event.post("entrants", pupil := server.guest(), token=white.token)
    play(white, black, "f3 e5 g4 Qh4")
    old = [white, Seat(server, white.id, pupil)]
    assert all(map(holds_seat, old))
    event.change("new_link", player=player)
    assert not any(map(holds_seat, old))
    new = next(link["token"] for link in event.get("/links") if link["player"] == player)
    assert holds_seat(Seat(server, white.id, new))


def test_the_next_pupil_at_a_computer_does_not_keep_the_last_ones_games(server):
    event = OnlineTournament(server, rounds=1)
    (first, opponent), (second, _) = event.start()
    event.post("entrants", computer := server.guest(), token=first.token)
    play(first, opponent, "f3 e5 g4 Qh4")
    event.post("entrants", computer, token=second.token)
    assert [game["id"] for game in server.ask("GET", "/me/games", computer)] == [second.id]


def test_a_seat_on_the_other_board_keeps_no_link_alive(server):
    ann, partner = server.account("Ann of bughouse"), server.guest()
    host = server.open(ann, variant="bughouse")
    made = server.ask("POST", f"{host.path}/invitations?seat=partner", ann)
    server.ask("POST", f"/games/{made['game']}/join", partner, invite=made["token"])
    further = host.link().claimed_by(partner).link()
    server.ask("PUT", "/me/password", ann, old="long enough", password="another long one")
    assert server.call("GET", further.path, further.token).status_code == 401
    assert Seat(server, made["game"], partner).state()["you"] == "black"


def test_an_organiser_replaces_all_the_links_at_once(server):
    event, follower = OnlineTournament(server), server.guest()
    event.post("entrants", follower, token=event.links[1])
    seats = [seat for table in event.start() for seat in table]
    arbiter = server.account("An arbiter of links")
    event.change("appoint", account="An arbiter of links")
    assert event.post("changes", arbiter, change="new_links").status_code == 403
    event.change("new_links")
    assert [server.call("GET", seat.path, seat.token).status_code for seat in seats] == [401] * 4
    assert server.ask("GET", event.path, follower)["player"] is None
    event.links = {link["player"]: link["token"] for link in event.get("/links")}
    assert [white.move("e4").status_code for white, _ in event.tables()] == [200] * 2


def test_ownership_passes_from_a_guest_to_one_account_only(server):
    server.account("A pupil")
    teacher = server.account("A teacher", server.owner())
    pupil = server.ask("POST", "/sessions", teacher, name="A pupil", password="long enough")
    assert (server.ask("GET", "/me", teacher)["owner"], pupil["me"]["owner"]) == (True, False)
