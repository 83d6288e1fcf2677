"""The network's file: `MAGIC`, a version byte, and then little-endian int16s.

width
inputs    [768 + 1][width], in 255ths; the last row is the bias
outputs   [8 stages][mover, other][width], in 16ths of a pawn, each within 127
biases    [8 stages], in centipawns
trust     [8 stages], the hand evaluation's factor, in 256ths
"""

import os
import sys
from array import array
from typing import NamedTuple

from regence.board.errors import ChessError

MAGIC = b"REGENCE NETWORK\n"
VERSION = 1
SHIPPED = os.path.join(os.path.dirname(__file__), "network.bin")

INPUTS, STAGES = 768, 8
WIDTHS = range(64, 1025, 64)
CEILING = 255
LARGEST_OUTPUT = 127


class NetworkError(ChessError):
    _kind = "unusable network"


class Weights(NamedTuple):
    width: int
    inputs: "array[int]"
    outputs: "array[int]"
    biases: "array[int]"
    trust: "array[int]"

    def to_bytes(self) -> bytes:
        numbers = array("h", [self.width]) + self.inputs + self.outputs + self.biases + self.trust
        return MAGIC + bytes([VERSION]) + _little_endian(numbers).tobytes()


def read_network(path: str) -> Weights:
    try:
        with open(path, "rb") as file:
            head, body = file.read(len(MAGIC) + 1), file.read(2**22)
    except OSError as error:
        raise NetworkError(path, str(error.strerror).lower()) from None
    if head[:-1] != MAGIC:
        raise NetworkError(path, "it is not a Regence network")
    if head[-1] != VERSION:
        raise NetworkError(path, f"it has format version {head[-1]}, and we read {VERSION}")
    width = int.from_bytes(body[:2], "little")
    outputs = (INPUTS + 1) * width
    biases = outputs + 2 * STAGES * width
    if width not in WIDTHS or len(body) != 2 * (1 + biases + 2 * STAGES):
        raise NetworkError(path, f"its length does not fit its width of {width}")
    numbers = _little_endian(array("h", body[2:]))
    weights = Weights(
        width,
        numbers[:outputs],
        numbers[outputs:biases],
        numbers[biases:-STAGES],
        numbers[-STAGES:],
    )
    if max(map(abs, weights.outputs)) > LARGEST_OUTPUT:
        raise NetworkError(path, f"an output weight is beyond {LARGEST_OUTPUT}")
    for first in range(0, len(weights.outputs), 2 * width):
        stage = weights.outputs[first : first + 2 * width]
        if (sum(map(abs, stage)) + abs(sum(stage))) // 2 * CEILING**2 >= 2**31:
            raise NetworkError(path, "its output weights could overflow 32 bits")
    return weights


def in_use() -> Weights:
    """REGENCE_NETWORK names another file, so that a new network can play the shipped one."""
    return read_network(os.environ.get("REGENCE_NETWORK") or SHIPPED)


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
