# cython: infer_types=True
"""Small networks that have learnt, from our tables, who wins the common endings of few pieces.

They give the search the truth about most such positions where it has no table. They use integers
only, so that every processor gets the same numbers.
"""

import cython
from cython.cimports.libc.stdint import int8_t, int16_t, int32_t
from cython.cimports.libc.string import memset
from cython.cimports.regence.board.core.types import PositionRef
from cython.cimports.regence.engine.evaluation.endgame_features import MAX_FEATURES, list_features
from cython.cimports.regence.engine.evaluation.endgame_networks import (
    CERTAIN,
    HIDDEN,
    MAX_WIDTH,
    OUTPUTS,
    UNIT,
    EndgameNetwork,
    Forecast,
)
from cython.cimports.regence.tablebase.index import (
    ENDING_COUNT,
    Placement,
    ending_of,
    read_placement,
)

from regence.engine.evaluation.endgame_features import count_inputs
from regence.engine.evaluation.endgame_file import DEFAULT_PATH, HEADER, read_records

_NETWORKS = cython.declare(EndgameNetwork[ENDING_COUNT])
_RECORDS = read_records(DEFAULT_PATH)  # The networks point into these.

# The confidence stays low until a win is as likely as not, so that a draw scores as one. Its slight
# slope before that still leads the better side to where the defence is hardest.
_HOPELESS = cython.declare(cython.int, -6 * UNIT)
_DOUBTFUL = cython.declare(cython.int, 0)
_SURE = cython.declare(cython.int, 3 * UNIT)
_CONFIDENCE_IF_DOUBTFUL = cython.declare(cython.int, 40)


def has_endgame_network(pos: PositionRef) -> cython.bint:
    placement = cython.declare(Placement)
    if not read_placement(pos, cython.address(placement)):
        return False
    return _NETWORKS[ending_of(cython.address(placement))].width > 0


def forecast_ending(pos: PositionRef) -> Forecast:
    """The position must have a network."""
    placement = cython.declare(Placement)
    read_placement(pos, cython.address(placement))
    network: EndgameNetwork = _NETWORKS[ending_of(cython.address(placement))]
    features = cython.declare(int16_t[MAX_FEATURES])
    first_layer = cython.declare(int16_t[MAX_WIDTH])
    memset(first_layer, 0, cython.sizeof(first_layer))
    for i in range(list_features(cython.address(placement), features)):
        row = network.inputs + features[i] * network.width
        for n in range(network.width):
            first_layer[n] += row[n]
    for n in range(network.width):
        first_layer[n] = max(first_layer[n], 0)

    second_layer = cython.declare(int16_t[HIDDEN])
    for n in range(HIDDEN):
        neuron: cython.int = HIDDEN * placement.turn + n
        total: cython.int = _dot(
            first_layer, network.hidden + neuron * network.width, network.width
        )
        second_layer[n] = min(max(total + network.hidden_biases[neuron], 0) >> 8, 32767)

    outputs = cython.declare(cython.int[OUTPUTS])
    for n in range(OUTPUTS):
        neuron = OUTPUTS * placement.turn + n
        total = _dot(second_layer, network.outputs + neuron * HIDDEN, HIDDEN)
        outputs[n] = (total + network.output_biases[neuron]) >> 8
    nearness: cython.int = 8 * UNIT - max(0, min(outputs[2], 8 * UNIT))
    return Forecast(_confidence(outputs[0]) - _confidence(outputs[1]), nearness)


def _confidence(log_odds: cython.int) -> cython.int:
    if log_odds <= _DOUBTFUL:
        return _CONFIDENCE_IF_DOUBTFUL * max(0, log_odds - _HOPELESS) // (_DOUBTFUL - _HOPELESS)
    rise: cython.int = (CERTAIN - _CONFIDENCE_IF_DOUBTFUL) * (min(log_odds, _SURE) - _DOUBTFUL)
    return _CONFIDENCE_IF_DOUBTFUL + rise // (_SURE - _DOUBTFUL)


def _dot(
    values: cython.pointer[cython.const[int16_t]],
    weights: cython.pointer[cython.const[int16_t]],
    length: cython.int,
) -> cython.int:
    total: cython.int = 0
    for n in range(length & -32):  # Knowing this multiple, the compiler leaves no scalar loop.
        total += values[n] * weights[n]
    return total


def _install_networks() -> None:
    for ending, record in _RECORDS.items():
        network: cython.pointer[EndgameNetwork] = cython.address(_NETWORKS[ending.number])
        start: cython.p_const_char = record
        header_size: cython.int = HEADER.size
        inputs: cython.int = count_inputs(ending)
        network.width = HEADER.unpack_from(record)[1]
        network.inputs = cython.cast(cython.pointer[int8_t], start + header_size)
        network.hidden = cython.cast(
            cython.pointer[int16_t], network.inputs + inputs * network.width
        )
        network.hidden_biases = cython.cast(
            cython.pointer[int32_t], network.hidden + 2 * HIDDEN * network.width
        )
        network.outputs = cython.cast(cython.pointer[int16_t], network.hidden_biases + 2 * HIDDEN)
        network.output_biases = cython.cast(
            cython.pointer[int32_t], network.outputs + 2 * OUTPUTS * HIDDEN
        )


_install_networks()
