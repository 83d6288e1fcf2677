"""The commands that manage a server's database do not load the server."""

import subprocess
import sys

import pytest

from regence.server.storage.connect import open_database

SERVER_MODULES = {"fastapi", "uvicorn", "gacrux", "regence.engine", "regence.tournament"}
SCRIPT = """
import sys
from regence.cli import main
try:
    main()
finally:
    print("\\nLoaded:", *sys.modules)
"""


def modules_loaded_by(*arguments):
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, *arguments], capture_output=True, text=True
    )
    assert "Traceback" not in done.stderr
    modules = set(done.stdout.rpartition("Loaded:")[2].split())
    assert "regence.cli.database" in modules
    return modules


def test_the_help_of_serve_loads_no_server_and_no_database():
    unwanted = SERVER_MODULES | {"sqlalchemy", "regence.laws"}
    assert modules_loaded_by("serve", "--help") & unwanted == set()


@pytest.mark.parametrize("command", ["owner link", "owner list people", "reset-password Ann"])
def test_a_command_on_the_database_loads_no_server(tmp_path, command):
    path = tmp_path / "server.sqlite"
    open_database(path, create=True).close()
    assert modules_loaded_by(*command.split(), "--database", path) & SERVER_MODULES == set()
