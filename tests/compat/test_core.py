"""The names of each module, and the core's constants, functions, moves and sets of squares."""

import copy
import dataclasses
import inspect
import random
from importlib import import_module

import chess
import pydantic
import pytest

from regence import compat
from tests.compat.random_calls import damaged
from tests.compat.side_by_side import assert_same


def parameters(function):
    """Each name and default. 1.11 allowed some keywords by position, and we still do."""
    return [
        (each.name, getattr(each.default, "__name__", each.default))
        for each in inspect.signature(function).parameters.values()
        if each.name not in ("self", "cls", "named_operations")
    ]


@pytest.mark.parametrize("suffix", ["", ".pgn", ".variant"])
def test_every_public_name_and_signature_exists(suffix):
    theirs, ours = import_module(f"chess{suffix}"), import_module(f"regence.compat{suffix}")
    for name, value in vars(theirs).items():
        is_own = name.isupper() or getattr(value, "__module__", None) == theirs.__name__
        if name.startswith("_") or not is_own or name in ("F", "override"):
            continue
        our_value = getattr(ours, name)
        if inspect.isfunction(value):
            assert parameters(our_value) == parameters(value), name
        elif isinstance(value, int | str | list | dict) and name != "VARIANTS":
            assert our_value == value, name
        elif inspect.isclass(value):
            if "__init__" in vars(value) and name != "ByColor":
                assert parameters(our_value) == parameters(value), name
            for member in (member for member in dir(value) if not member.startswith("_")):
                their_member, our_member = getattr(value, member), getattr(our_value, member)
                if inspect.isfunction(their_member) or inspect.ismethod(their_member):
                    assert parameters(our_member) == parameters(their_member), (name, member)
                elif isinstance(their_member, int | str | bytes | list | None):
                    assert our_member == their_member, (name, member)


def test_the_functions_of_squares_and_bitboards():
    rng = random.Random(0)
    for name, function in vars(chess).items():
        if not inspect.isfunction(function) or name.startswith("_"):
            continue
        for _ in range(64):
            values = {
                "b": rng.getrandbits(64) if name.startswith("shift") else rng.randrange(64),
                "bb": rng.getrandbits(64) & rng.getrandbits(64) * rng.randrange(2),
                "name": rng.choice(["a", "h", "1", "8", "e4", "z9"]),
            }
            largest = 64 if name.startswith("square_") or name in ("ray", "between") else 9
            names = inspect.signature(function).parameters
            arguments = {each: values.get(each, rng.randrange(largest)) for each in names}
            assert_same(lambda library, a=arguments, n=name: getattr(library, n)(**a), context=name)


def test_moves_and_pieces():
    rng = random.Random(0)
    for _ in range(500):
        text = damaged(rng, rng.choice(["e2e4", "a7a8q", "N@f3", "0000", "a1a1"]))
        packed = rng.randbytes(rng.choice([2, 2, 2, 1]))

        def describe(move):
            return move, str(move), move.xboard(), bool(move), hash(move), move.pack()

        assert_same(lambda library, t=text: describe(library.Move.from_uci(t)), context=text)
        assert_same(lambda library, p=packed: describe(library.Move.from_packed(p)), context=packed)
    for symbol in "PNBRQKpnbrqkx":

        def describe_piece(library, symbol=symbol):
            piece = library.Piece.from_symbol(symbol)
            return piece, hash(piece), str(piece), piece.unicode_symbol(invert_color=True)

        assert_same(describe_piece)


def test_a_move_is_a_dataclass_to_other_libraries():
    def use(library):
        @dataclasses.dataclass
        class Scored(library.Move):
            score: int = 0

        adapter = pydantic.TypeAdapter(library.Move)
        scored = copy.deepcopy(Scored(12, 28, score=5))
        json = adapter.dump_json(library.Move(12, 28))
        return json, adapter.validate_json(json), dataclasses.astuple(scored)

    json, *_ = assert_same(use)[1]
    assert '"from_square":12' in json


def test_square_sets():
    rng = random.Random(0)
    with_set = """
        union intersection difference symmetric_difference isdisjoint issubset issuperset update
        intersection_update difference_update symmetric_difference_update __or__ __and__ __sub__
        __xor__ __ior__ __iand__ __isub__ __ixor__ __eq__
    """.split()
    with_square = (
        "add discard remove __contains__ __lshift__ __rshift__ __ilshift__ __irshift__".split()
    )
    alone = """
        pop copy mirror tolist __invert__ __len__ __bool__ __int__ __iter__ __reversed__
        __str__ clear
    """.split()
    sets = chess.SquareSet(), compat.SquareSet()
    for _ in range(1500):
        other = rng.choice([rng.getrandbits(64), -rng.getrandbits(9), rng.sample(range(64), 5), 0])
        method, arguments = rng.choice([
            (rng.choice(with_set), [other]), (rng.choice(with_square), [rng.randrange(66)]),
            (rng.choice(alone), []),
        ])  # fmt: skip

        def call(_, squares, method=method, arguments=arguments):
            return getattr(squares, method)(*arguments), squares

        assert_same(call, sets[:1], sets[1:], (method, arguments))
    assert_same(lambda library: library.SquareSet(0x8100_0000_0000_0011).carry_rippler())


def test_a_base_board():
    def use(library):
        board = library.BaseBoard.from_chess960_pos(77)
        number = board.chess960_pos()
        board.set_piece_at(library.E4, board.remove_piece_at(library.E2))
        return number, board, board.mirror(), board == board.copy(), library.BaseBoard.empty()

    assert assert_same(use)[1][0] == "77"


@pytest.mark.parametrize("name", ["gaviota", "chesstb"])
def test_a_module_that_is_left_out_imports_and_says_so_when_used(name):
    module = import_module(f"regence.compat.{name}")
    assert issubclass(module.MissingTableError, Exception)
    with pytest.raises(NotImplementedError, match=f"chess.{name}.open_tablebase is not available"):
        module.open_tablebase("folder")
