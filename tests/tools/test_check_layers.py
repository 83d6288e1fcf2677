import pytest

from tools.check_layers import faults


@pytest.mark.parametrize(
    ("name", "source", "fault"),
    [
        ("board/a.py", "from regence.engine import Engine", "board may not import regence.engine"),
        ("board/a.py", "from regence import engine", "board may not import regence.engine"),
        ("board/a.py", "def f():\n from ..cli import app", "a.py:2: board may not import"),
        (
            "board/a.py",
            "from cython.cimports.regence.engine.search.transposition_table import X",
            "may not import",
        ),
        (
            "board/a.pxd",
            "from regence.engine.search.transposition_table cimport X",
            "may not import",
        ),
        ("support/a.py", "from regence import Board", "support may not import"),
        ("laws/a.py", "import time", "reads no clock"),
        ("board/a.py", "open('book')", "does no I/O"),
        ("extras/a.py", "", "not in the list"),
        ("engine/a.py", "import time\nfrom regence import Board", None),
    ],
)
def test_faults(tmp_path, name, source, fault):
    (tmp_path / name).parent.mkdir()
    (tmp_path / name).write_text(source)
    assert [fault in found for found in faults(tmp_path)] == ([True] if fault else [])
