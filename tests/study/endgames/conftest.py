import pytest

from regence.tablebase import Tablebase
from tests.study.endgames.helpers import FIVE_PIECES


@pytest.fixture(scope="session")
def small(small_tables):
    return Tablebase(small_tables)


@pytest.fixture
def tables(drill, small, request):
    if drill.id in FIVE_PIECES:
        return Tablebase(request.getfixturevalue("rook_ending_tables"))
    return small
