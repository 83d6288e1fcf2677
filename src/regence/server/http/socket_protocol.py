"""uvicorn's WebSocket protocol, without the ways in which a client could make it hoard memory."""

import logging
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from regence.server.http.connections import ConnectionRegistry

# The client is told that its text is invalid, so uvicorn need not log a traceback as well.
logging.getLogger("uvicorn.error").addFilter(
    lambda record: not str(record.msg).startswith("Invalid UTF-8 sequence")
)


class SocketProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *, registry: ConnectionRegistry, **arguments: Any) -> None:  # noqa: ANN401
        super().__init__(**arguments)
        self._registry = registry

    def connection_lost(self, exc: Exception | None) -> None:
        self._registry.remove(self.transport)
        super().connection_lost(exc)

    def handle_ping(self) -> None:
        if self.writable.is_set():
            super().handle_ping()
        else:
            self.conn.data_to_send()  # This drops the pongs, since the client is not reading.

    def handle_cont(self, event: Frame) -> None:
        # Empty fragments add nothing to a message's size, so nothing else would limit them.
        if event.data or event.fin:
            super().handle_cont(event)
