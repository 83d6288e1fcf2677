"""The real application in the test's own process, where its clock can be put forward at once."""

import asyncio
import threading
import time

import httpx
import uvicorn

from regence.server.app import create_app
from regence.server.games import deadlines
from regence.server.settings import RATES, Settings
from regence.server.storage.database import open_database
from tests.helpers import free_port, wait_until
from tests.server.helpers import Server


class InProcess(Server):
    def start(self):
        settings = Settings(self.database, rates=dict.fromkeys(RATES, 10**9), secret="for tests")
        app = create_app(settings, open_database(self.database, create=True))
        self.port, self._loop = free_port(), asyncio.new_event_loop()
        self._server = uvicorn.Server(uvicorn.Config(app, port=self.port, log_config=None))
        serving = self._server.serve()
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=[serving])
        self._thread.start()
        wait_until(lambda: self._server.started)
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=f"{self.url}/api/v1", timeout=30, trust_env=False)
        self._services = app.state.services

    def stop(self):
        self.http.close()
        self._server.should_exit = True
        self._thread.join()
        self._loop.close()

    def skip(self, seconds):
        """All that falls due meanwhile happens in order, each at its own time."""
        asyncio.run_coroutine_threadsafe(self._skip(seconds), self._loop).result()

    def forget(self):
        """Every game must then be read from the database again, as after a restart."""
        asyncio.run_coroutine_threadsafe(self._forget(), self._loop).result()

    async def _skip(self, seconds):
        timers, clock = self._services.timers, self._services.clock
        end = clock.now() + seconds
        while due := self._due_by(end):
            moment, room = min(due, key=lambda pair: pair[0])
            clock.set(max(moment + 0.001, clock.now()), time.monotonic())
            entries = room.entries
            await timers.enforce_deadline(room)
            assert room.entries > entries, "a game is due, but nothing happens to it"
        clock.set(max(end, clock.now()), time.monotonic())
        for room in self._services.rooms:
            timers.on_room_changed(room)

    def _due_by(self, end):
        moments = ((deadlines.due(room), room) for room in self._services.rooms)
        return [(moment, room) for moment, room in moments if moment and moment <= end]

    async def _forget(self):
        rooms = self._services.rooms
        ids = [room.id for room in rooms if not room.game.outcome()]
        while any(room.lock.locked() for room in rooms):
            await asyncio.sleep(0.01)
        for room in rooms:
            if rooms.cached(room.id):
                rooms.drop(room)
        for id in ids:
            await rooms.get(id)
