"""The codes of refused outputs. tests/cli/outputs/ tests the rules through the commands."""

import pickle

import pytest

from regence.support.files import kinds
from regence.support.files.destination import Destination, OutputError


def test_a_refusal_carries_its_cause_as_data(tmp_path):
    path = tmp_path / "notes"
    path.write_text("Dear diary")
    with pytest.raises(OutputError) as raised:
        Destination(path, kinds.PGN)
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.code == "output_needs_force"
    assert error.params["reason"]["code"] == "output_holds_other_kind"
    assert error.params["reason"]["params"]["kind"]["code"] == "kind_pgn"
    assert str(error) == str(raised.value)
