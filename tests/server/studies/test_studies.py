"""Saving, changing and deleting studies."""

import pytest

from tests.server.analysis.helpers import ANNOTATED_GAME, draft_of


@pytest.mark.storage
def test_studies_are_their_owners_and_follow_them_to_an_account(server):
    owner, other = server.guest(), server.guest()
    draft = draft_of(server.ask("POST", "/trees", text=ANNOTATED_GAME))
    path = f"/studies/{server.ask('POST', '/studies', owner, **draft)['id']}"
    seen = server.ask("GET", path, other)
    assert (draft_of(seen["tree"]), seen["yours"]) == (draft, False)
    assert server.call("PUT", path, other, revision=1, **draft).status_code == 403
    assert server.call("DELETE", path, other).status_code == 403
    draft["headers"]["Event"] = "Notes"
    assert server.ask("PUT", path, owner, revision=1, **draft)["revision"] == 2
    assert server.call("PUT", path, owner, revision=1, **draft).status_code == 409
    assert server.ask("GET", f"{path}?unless=1")["revision"] == 2
    assert server.call("GET", f"{path}?unless=2").status_code == 204
    server.account("Student")
    account = server.ask("POST", "/sessions", owner, name="Student", password="long enough")[
        "token"
    ]
    assert [study["title"] for study in server.ask("GET", "/me/studies", account)] == ["Notes"]
    server.ask("DELETE", path, account)
    assert server.call("GET", path).status_code == 404
