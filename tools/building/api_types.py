"""Generates the client's types, `web/src/api/schema.d.ts`, from the server's OpenAPI description.

The file is committed, so that building the client needs none of the server's dependencies.
`tests/web/test_client.py` fails when it is out of date.
"""

import json
import subprocess
from typing import Any

from regence.server.app import API_PREFIX, create_app
from regence.server.settings import Settings
from tools.building.client import WEB, install_packages, node_environment

SCHEMA_FILE = WEB / "src/api/schema.d.ts"
_HEADER = "// Generated from the server's OpenAPI description by `make api-types`. Do not edit.\n\n"


def describe_api() -> dict[str, Any]:
    """The OpenAPI description, with paths as the client writes them: without `/api/v1`."""
    description = create_app(Settings(""), None).openapi()  # type: ignore[arg-type]
    paths = {path.removeprefix(API_PREFIX): item for path, item in description["paths"].items()}
    return description | {"paths": paths}


def generate_types() -> str:
    install_packages(with_dev_tools=True)
    types = subprocess.check_output(
        ["node", "typegen/generate.mjs"],
        cwd=WEB,
        env=node_environment(),
        input=json.dumps(describe_api()),
        encoding="utf-8",
    )
    return _HEADER + types


if __name__ == "__main__":
    SCHEMA_FILE.write_text(generate_types(), encoding="utf-8")
