"""The file of the endgame networks: `MAGIC`, and then a record for each, in little-endian numbers.

name            8 bytes
width           int32
inputs          int8 [count_inputs][width], in 64ths
hidden          int16 [side to move][32][width], in 256ths
hidden biases   int32 [side to move][32], in 16384ths
outputs         int16 [side to move][3][32], in 256ths
output biases   int32 [side to move][3], in 16384ths

The outputs are for the side to move: the log-odds that it wins, the log-odds that it loses, and the
logarithm to base 2 of the plies to mate.
"""

import os
import struct

from regence.engine.evaluation.endgame_features import count_inputs
from regence.engine.evaluation.nnue_file import NetworkError
from regence.support.messages import Message
from regence.tablebase.endings import Ending, parse_ending

MAGIC = b"REGENCE ENDGAME NETWORKS 1\n\0"
DEFAULT_PATH = os.path.join(os.path.dirname(__file__), "endgame_networks.bin")

HEADER = struct.Struct("<8si")
WIDTHS = (32, 64, 96, 128)
HIDDEN = 32
OUTPUTS = 3
ACTIVATION_SCALE = 64
WEIGHT_SCALE = 256


def read_records(path: str) -> dict[Ending, bytes]:
    """Each ending's record, whose length has been checked."""
    records = {}
    with open(path, "rb") as file:
        if file.read(len(MAGIC)) != MAGIC:
            raise NetworkError(path, Message("not_a_network", "it is not a Regence network"))
        while header := file.read(HEADER.size):
            name, width = HEADER.unpack(header.ljust(HEADER.size))
            ending = parse_ending(name.rstrip(b"\0").decode("latin-1"))
            size = count_inputs(ending) * width + 2 * HIDDEN * (2 * width + 4)
            size += 2 * OUTPUTS * (2 * HIDDEN + 4)
            if width not in WIDTHS or len(body := file.read(size)) < size:
                raise NetworkError(path, Message("file_truncated", "the file is cut off"))
            records[ending] = header + body
    return records
