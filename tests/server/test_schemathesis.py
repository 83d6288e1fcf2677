"""Requests made up from our own OpenAPI description, on a server of the test's own."""

import os
import subprocess

import pytest

from tests.helpers import program
from tests.server.helpers import Server, play

CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"
RATES = "games people passwords actions replays trees searches proofs tournaments chat hints"
RATES += " addresses downloads deletions"


def settings_with_real_ids(server):
    """Random ids find nothing, so the second run is given a session and real ones."""
    session = server.account("Organiser")
    white, black = server.pair((session, None))
    play(white, black, "e4 e5")
    event = server.ask("POST", "/tournaments", session, regulations={"name": "Open"})["id"]
    for change in ({"change": "enter", "text": "A\nB\nC\nD\nE"}, {"change": "pair", "round": 1}):
        server.ask("POST", f"/tournaments/{event}/changes", session, **change)
    ids = {
        "tournaments": event,
        "clubs": server.ask("POST", "/clubs", session, name="Club")["id"],
        "studies": server.ask("POST", "/studies", session)["id"],
    }
    settings = f'headers = {{ Authorization = "Bearer {session}" }}\n'
    settings += f'[parameters]\n"path.game" = "{white.id}"\n'
    # They would take the session, or the things, away from the other requests.
    for path in (
        "sessions/current",
        "me/password",
        "me",
        "games/{game}",
        *(f"{kind}/{{id}}" for kind in ids),
    ):
        method = "PUT" if "password" in path else "DELETE"
        settings += f'[[operations]]\ninclude-name = "{method} /api/v1/{path}"\nenabled = false\n'
    for kind, id in ids.items():
        settings += f'[[operations]]\ninclude-path-regex = "^/api/v1/{kind}/.id."\n'
        settings += f'parameters = {{ "path.id" = "{id}" }}\n'
    return settings


@pytest.mark.slow
@pytest.mark.storage
@pytest.mark.parametrize(
    "settings", [lambda _: "", settings_with_real_ids], ids=["stranger", "owner"]
)
def test_no_request_gives_a_server_error(database, settings, tmp_path):
    if not os.path.exists(program("schemathesis")):
        pytest.skip("`make test-api` installs schemathesis")
    rates = [word for kind in RATES.split() for word in ("--rate", f"{kind}=1000000")]
    with Server(tmp_path, *rates, database=database) as server:
        (tmp_path / "schemathesis.toml").write_text(settings(server))
        command = [program("schemathesis"), "run", f"{server.url}/api/v1/openapi.json"]
        command += ["--checks", CHECKS, "--max-examples", "40", "--seed", "1", "--no-color"]
        command += ["--suppress-health-check", "all", "--request-timeout", "90"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        print(done.stdout[-1500:])
        assert done.returncode == 0, done.stdout
