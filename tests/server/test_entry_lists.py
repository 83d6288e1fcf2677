from datetime import date

from tests.server.online_tournament import OnlineTournament

ROUTE = "/tournaments/entry-lists"
YEAR = date.today().year - 12
PUPILS = f"Ed Green\t{YEAR}\tOakfield\ted@example.org\nAl Roy\t{YEAR - 1}\tElm Row\t"
COLUMNS = ["name", "born", "team", "skip"]


def test_a_list_is_shown_as_it_would_be_read(server):
    assert server.call("POST", ROUTE, text=PUPILS).status_code == 401
    token = server.guest()
    read = server.ask("POST", ROUTE, token, text=PUPILS)
    assert [column["kind"] for column in read["columns"]] == ["name", None, None, "skip"]
    assert read["columns"][1]["remark"] == "This column may be years of birth or ratings."
    assert read["columns"][1]["remark_code"] == "years_or_ratings"
    assert [kind["id"] for kind in read["kinds"] if kind["visibility"] == "private"] == [
        "born",
        "sex",
    ]
    read = server.ask("POST", ROUTE, token, text=PUPILS, columns=[None, "born", "team", None])
    assert read["table"]["rows"][0] == ["Ed Green", "Oakfield", f"{YEAR}"]
    read = server.ask("POST", ROUTE, token, text=PUPILS, columns=["name", "born", "skip", "team"])
    assert read["players"] == 1
    assert read["faults"][0].startswith("Line 1: 'ed@example.org' looks like a mail address")
    assert read["fault_messages"][0]["params"]["reason"]["code"] == "private_detail"
    reply = server.call("POST", ROUTE, token, text=PUPILS, columns=["name"])
    assert (reply.status_code, reply.json()["detail"][:29]) == (
        422,
        "The list has 4 columns, not 1",
    )


def test_a_long_list_gets_a_short_reply(server):
    text = "\n".join(f"P{n}\t{'900' if n % 3 else '99999'}" for n in range(600))
    read = server.ask("POST", ROUTE, server.guest(), text=text)
    assert (read["players"], read["table"]["note"]) == (400, "And 300 more.")
    assert (len(read["faults"]), read["faults"][-1]) == (20, "181 more lines are faulty.")


def test_a_doubtful_list_is_refused_until_its_columns_are_given(server):
    tournament = OnlineTournament(
        server, "Anna Smith\t14/03/2014\t900\nCleo Brown, 14/02/2014", online=False
    )
    club = f"/clubs/{server.ask('POST', '/clubs', tournament.token, name='Club')['id']}/members"
    for reply in (
        tournament.post("changes", change="enter", text=PUPILS),
        server.call("POST", club, tournament.token, text=PUPILS),
    ):
        assert reply.status_code == 422
        assert "set columns to what each column holds, such as name,born," in reply.text
    roster = server.ask("POST", club, tournament.token, text=PUPILS, columns=COLUMNS)
    assert roster["table"]["rows"][1][1:] == ["Ed Green", "1000", "0", f"{YEAR}", "Oakfield"]
    tournament.change("enter", text=PUPILS, columns=COLUMNS)
    assert tournament.post("changes", change="edit", player=1, facts={"team": "1/2/2014"}).is_error
    entries = server.ask("GET", tournament.path)["bulletin"]["entries"]
    assert [[value for value in entry["entrant"].values() if value] for entry in entries] == [
        ["Anna Smith", 900], ["Al Roy", "Elm Row"], ["Cleo Brown"], ["Ed Green", "Oakfield"],
    ]  # fmt: skip
