"""A WebSocket server that only sends each message back: the floor under the load test's figures."""

import uvicorn
from starlette.types import Receive, Scope, Send

from regence.server.runtime.runner import listen


async def echo(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    while (message := await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": message["text"]})


if __name__ == "__main__":
    listener = listen("127.0.0.1", 0)
    print(f"running at http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    config = uvicorn.Config(echo, lifespan="off", log_level="error", ws="websockets-sansio")
    uvicorn.Server(config).run([listener])
