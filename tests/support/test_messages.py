import pickle

from regence import ChessError
from regence.support.messages import Message, Series


def test_a_message_is_worded_only_when_it_is_shown():
    sides = Series(["White", "Black"], "or")
    inner = Message("no_such_side", "choose {sides}", sides=sides)
    message = Message("bad_field", "{field}: {cause}", field="{side}", cause=inner)
    assert str(message) == "{side}: choose White or Black"
    assert message.json_params() == {
        "field": "{side}",
        "cause": {"code": "no_such_side", "params": {"sides": ["White", "Black"]}},
    }


def test_an_error_keeps_its_code_through_a_pickle():
    cause = Message("too_many", "it has {pieces}", pieces=Series("abc", "or"))
    error = pickle.loads(pickle.dumps(ChessError("x", cause)))
    assert (error.code, error.params) == ("too_many", {"pieces": ["a", "b", "c"]})
    assert error.reason == "it has a, b or c"
