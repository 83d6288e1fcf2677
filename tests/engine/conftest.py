import pytest

from regence.engine.search.searcher import Searcher
from regence.engine.search.transposition_table import TranspositionTable


@pytest.fixture(scope="session")
def evaluate():
    searcher = Searcher(TranspositionTable(1))

    def static(board):
        searcher.set_position(board)
        return searcher.evaluate()

    return static


@pytest.fixture(scope="session")
def syzygy_folder(data):
    return data / "endgames/syzygy"
