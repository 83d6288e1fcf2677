"""The network's file: `MAGIC`, a version byte, and then little-endian int16s.

width
inputs    [768 + 1][width], in 255ths; the last row is the bias
outputs   [8 buckets][mover, other][width], in 16ths of a pawn, each within 127
biases    [8 buckets], in centipawns
trust     [8 buckets], the factor of the handcrafted score, in 256ths
"""

import os
import sys
from array import array
from typing import NamedTuple

from regence.board.errors import ChessError
from regence.support.messages import Message

MAGIC = b"REGENCE NETWORK\n"
VERSION = 1
DEFAULT_PATH = os.path.join(os.path.dirname(__file__), "network.bin")

INPUTS = 768
OUTPUT_BUCKETS = 8  # output buckets, chosen by the number of pieces
WIDTHS = range(64, 1025, 64)
MAX_ACTIVATION = 255
MAX_OUTPUT_WEIGHT = 127


class NetworkError(ChessError):
    """The file is not a network that this version can use."""

    heading = "unusable network"


class NetworkWeights(NamedTuple):
    width: int
    inputs: "array[int]"
    outputs: "array[int]"
    biases: "array[int]"
    trust: "array[int]"

    def to_bytes(self) -> bytes:
        numbers = array("h", [self.width]) + self.inputs + self.outputs + self.biases + self.trust
        return MAGIC + bytes([VERSION]) + _little_endian(numbers).tobytes()


def read_network(path: str) -> NetworkWeights:
    try:
        with open(path, "rb") as file:
            head, body = file.read(len(MAGIC) + 1), file.read(2**22)
    except OSError as error:
        cause = Message("file_unreadable", "{detail}", detail=str(error.strerror).lower())
        raise NetworkError(path, cause) from None
    if head[:-1] != MAGIC:
        raise NetworkError(path, Message("not_a_network", "it is not a Regence network"))
    if head[-1] != VERSION:
        cause = Message(
            "network_version_unsupported",
            "it has format version {found}, and we read {supported}",
            found=head[-1],
            supported=VERSION,
        )
        raise NetworkError(path, cause)
    width = int.from_bytes(body[:2], "little")
    outputs_start = (INPUTS + 1) * width
    biases_start = outputs_start + 2 * OUTPUT_BUCKETS * width
    if width not in WIDTHS or len(body) != 2 * (1 + biases_start + 2 * OUTPUT_BUCKETS):
        cause = Message(
            "network_length_wrong", "its length does not fit its width of {width}", width=width
        )
        raise NetworkError(path, cause)
    numbers = _little_endian(array("h", body[2:]))
    weights = NetworkWeights(
        width,
        numbers[:outputs_start],
        numbers[outputs_start:biases_start],
        numbers[biases_start:-OUTPUT_BUCKETS],
        numbers[-OUTPUT_BUCKETS:],
    )
    _check_output_weights(path, weights)
    return weights


def _check_output_weights(path: str, weights: NetworkWeights) -> None:
    """The SIMD code multiplies in 16 bits and adds in 32, and neither may overflow."""
    width = weights.width
    if max(map(abs, weights.outputs)) > MAX_OUTPUT_WEIGHT:
        cause = Message(
            "network_weight_too_large",
            "an output weight is beyond {limit}",
            limit=MAX_OUTPUT_WEIGHT,
        )
        raise NetworkError(path, cause)
    for first in range(0, len(weights.outputs), 2 * width):
        bucket = weights.outputs[first : first + 2 * width]
        if (sum(map(abs, bucket)) + abs(sum(bucket))) // 2 * MAX_ACTIVATION**2 >= 2**31:
            cause = Message("network_could_overflow", "its output weights could overflow 32 bits")
            raise NetworkError(path, cause)


def read_configured_network() -> NetworkWeights:
    """Our own, unless REGENCE_NETWORK names another. So a new network can play the old one."""
    return read_network(os.environ.get("REGENCE_NETWORK") or DEFAULT_PATH)


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
