"""What the fork server in `forking.py` loads once, for every command that it then runs."""

import gc
from importlib import import_module

from regence import Board
from regence.cli.app import COMMANDS, load_command
from regence.collection.openings import opening_of
from tests.server.shortcuts import built_routes

_MODULES = """
pytest tests.forking uvicorn sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite chardet
rich.console rich.live rich.progress rich.table typer.rich_utils regence.server.app
regence.server.storage.connect regence.server.storage.postgresql regence.server.http.http_protocol
regence.server.http.socket_protocol regence.cli.terminal.game_loop regence.collection.conversion
regence.collection.store.collection regence.study.review.files regence.board.variants
regence.server.runtime.offline_access regence.server.runtime.supervisor anyio._backends._asyncio
uvicorn.lifespan.on uvicorn.loops.auto uvicorn.protocols.http.auto uvicorn.protocols.websockets.auto
""".split()

gc.disable()
for name in _MODULES:
    import_module(name)
for name in COMMANDS:
    load_command(name)
opening_of(Board())
built_routes()
gc.freeze()  # A child's collector would otherwise copy every page that these objects are on.
