import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from regence.server.errors import ApiError, WriteConflict
from regence.server.runtime import retry
from tests.server.helpers import execute
from tests.server.in_process import InProcess


def test_a_conflict_repeats_the_transaction_and_not_the_request(tmp_path, monkeypatch):
    with InProcess(tmp_path) as server:
        white, black = server.pair()
        spent = []
        monkeypatch.setattr(
            server.services.rate_limiter, "spend", lambda kind, *_: spent.append(kind)
        )
        # Another process has committed, so this one's next commit is refused.
        execute(server.database, "UPDATE games SET revision = revision + 1")
        assert white.move("e4", 0).is_success
        assert spent == ["requests", "actions"]
        server.forget()
        assert black.state()["moves"] == ["e2e4"]


def test_endless_conflicts_end_in_a_clear_error(monkeypatch):
    monkeypatch.setattr(retry, "_BACKOFF", 0)
    attempts = []

    @retry.retry_on_conflict
    async def transaction():
        attempts.append(None)
        raise WriteConflict

    with ThreadPoolExecutor(1) as own_loop, pytest.raises(ApiError) as caught:
        own_loop.submit(asyncio.run, transaction()).result()
    assert (caught.value.body()["code"], len(attempts)) == ("write_conflict", retry.MAX_ATTEMPTS)
