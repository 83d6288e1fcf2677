"""Trains the endgame networks on our own tables."""

import math
import time
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from numpy.typing import NDArray

from regence.engine.evaluation import endgame_file
from regence.engine.evaluation.endgame_features import count_inputs
from regence.engine.evaluation.endgame_file import ACTIVATION_SCALE, HIDDEN, OUTPUTS, WEIGHT_SCALE
from regence.engine.evaluation.endgame_samples import label_positions, play_out_draws
from regence.support.files.atomic import write_atomically
from regence.tablebase import Tablebase
from regence.tablebase.endings import Ending, parse_ending
from regence.tablebase.reader import Reader
from training.command import output_option, run
from training.endgame_gradient import EndgameModel, EndgameSamples, add_gradient, predict
from training.fortresses import draw_fortresses
from training.optimiser import AdamW

# The endings that are common, or have a well-known fortress, by the width of their network.
ENDINGS_BY_WIDTH = {
    32: """
        KQvKQ KQvKR KRvKR KRvKB KRvKN KQvKP KRvKP KBvKP KNvKP KBPvK KNPvK KPPvK KPvKP
        KRBvKR KRNvKR KBBvKN KBNvKQ KNNvKQ KNNvKP KBPvKB KBPvKN KNPvKB KNPvKN
        KRPvKN KBPvKR KNPvKR KBPvKP KNPvKP KPPvKB KPPvKN
    """,
    64: "KBBvKQ KRPvKB KRPvKQ KQPvKQ KPPvKP KPPvKR",
    128: "KRPvKR",
}
_WIDTHS = {name: width for width, names in ENDINGS_BY_WIDTH.items() for name in names.split()}

_SAMPLE_LENGTH = 23
# These are for each random position, of which only about half can be used.
_PLAYED_SHARE = 0.2
_FORTRESS_SHARE = 0.15
_BATCH = 1024  # for each side to move
_VALIDATION = 100_000
_RATES = (0.008, 0.003, 0.003, 0.003, 0.003)  # Faster rates leave many hidden neurons dead.
_DECAY = 0.02
_BOUNDS = (127 / ACTIVATION_SCALE, 8, 64, 8, 64)


def train_endgames(
    endings: Annotated[
        list[str] | None, typer.Argument(help="The endings to train again. By default, all.")
    ] = None,
    tables: Annotated[Path | None, typer.Option(help="The folder of the tables.")] = None,
    millions: Annotated[
        float, typer.Option(min=0.2, help="Positions for each neuron of a five-piece network.")
    ] = 0.25,
    epochs: Annotated[int, typer.Option(min=1)] = 4,
    output: Annotated[Path, output_option("file of networks")] = Path(endgame_file.DEFAULT_PATH),
) -> None:
    """Build any missing tables, and replace these endings' networks in the output."""
    tablebase = Tablebase(tables)
    for ending in map(parse_ending, endings or _WIDTHS):
        tablebase.build(ending.name)
        start = time.monotonic()
        width = _WIDTHS.get(ending.name, endgame_file.WIDTHS[0])
        count = round(millions * 1e6 * width / (1 if ending.pieces == 5 else 4))
        random = np.random.default_rng(ending.number)
        samples = draw_samples(tablebase, ending, count + _VALIDATION, random)
        model = fit(ending, width, samples[_VALIDATION:], epochs, random)
        records = endgame_file.read_records(str(output)) if output.exists() else {}
        records[ending] = encode(ending, model)
        in_order = sorted(records, key=lambda ending: ending.number)
        write_atomically(output, endgame_file.MAGIC + b"".join(map(records.__getitem__, in_order)))
        right = accuracy(model, samples[:_VALIDATION])
        print(f"{ending.name}: {right:.2%} right, in {time.monotonic() - start:.0f} s", flush=True)


def draw_samples(
    tablebase: Tablebase, ending: Ending, count: int, random: np.random.Generator
) -> EndgameSamples:
    reader = Reader(tablebase.store.read_block, 2 << 30)
    samples = np.empty((count, _SAMPLE_LENGTH), np.int16)
    done = 0
    while done < count:
        positions = _draw_positions(ending, min(count, 1 << 18), random)
        fortresses = draw_fortresses(ending, len(positions) // 10, random)
        played = [
            _play_out(reader, ending, starts, round(len(positions) * share), random)
            for starts, share in ((positions, _PLAYED_SHARE), (fortresses, _FORTRESS_SHARE))
        ]
        positions = np.concatenate([*played, positions])
        done += label_positions(reader, ending, positions, samples[done:])
    # The positions of one game must not come in one batch.
    return samples[random.permutation(count)]


def _play_out(
    reader: Reader,
    ending: Ending,
    starts: NDArray[np.uint8],
    count: int,
    random: np.random.Generator,
) -> NDArray[np.uint8]:
    met = np.empty((count, starts.shape[1]), np.uint8)
    return met[: play_out_draws(reader, ending, starts, met, int(random.integers(1 << 62)))]


def _draw_positions(ending: Ending, count: int, random: np.random.Generator) -> NDArray[np.uint8]:
    """Half are random. In the rest, many pieces stand near another one, as they do in play."""
    shape = (2, ending.pieces, count)
    lines = random.integers(8, size=shape, dtype=np.int8)  # the files, and the ranks
    steps = random.choice(np.array([-2, -1, -1, 0, 0, 1, 1, 2], np.int8), shape)
    is_huddled = random.random(count, np.float32) < 0.5
    everyone = np.arange(count)
    # The kings come last, and follow a piece that has its final square.
    order = [*range(2, ending.pieces), 1, 0]
    for placed, piece in enumerate(order[1:], 1):
        leader = np.array(order)[random.integers(placed, size=count)]
        follows = is_huddled & (random.random(count, np.float32) < (0.7 if piece < 2 else 0.4))
        near = np.clip(lines[:, leader, everyone] + steps[:, piece], 0, 7)
        lines[:, piece] = np.where(follows, near, lines[:, piece])
    turns = random.integers(2, size=(1, count), dtype=np.int8)
    return np.ascontiguousarray(np.concatenate([turns, lines[0] + 8 * lines[1]]).T, np.uint8)


def fit(
    ending: Ending, width: int, samples: EndgameSamples, epochs: int, random: np.random.Generator
) -> EndgameModel:
    def noise(size: float, *shape: int) -> NDArray[np.float32]:
        return random.normal(0, size, shape).astype(np.float32)

    model = EndgameModel(
        noise(0.1, count_inputs(ending), width),
        noise(width**-0.5, 2, HIDDEN, width),
        noise(0, 2, HIDDEN) + np.float32(0.3),
        noise(0.1, 2, OUTPUTS, HIDDEN),
        noise(0, 2, OUTPUTS),
    )
    gradient = EndgameModel(*map(np.zeros_like, model))
    optimisers = [AdamW(*pair, _DECAY) for pair in zip(model, gradient, strict=True)]
    # Where both sides have the same pieces, the position is turned so that White is to move.
    by_turn = {int(turn): samples[samples[:, 0] == turn] for turn in np.unique(samples[:999, 0])}
    batches = min(map(len, by_turn.values())) // _BATCH
    for step in range(epochs * batches):
        first = step % batches * _BATCH
        for turn, rows in by_turn.items():
            add_gradient(model, gradient, turn, rows[first : first + _BATCH])
        warmth = min(1, (step + 1) / 100)
        pace = warmth * math.cos(step / (epochs * batches) * math.pi / 2)
        for optimiser, rate, bound in zip(optimisers, _RATES, _BOUNDS, strict=True):
            optimiser.step(rate * pace, bound)
    return model


def accuracy(model: EndgameModel, samples: EndgameSamples) -> float:
    outputs = predict(model, samples)
    results = (outputs[:, 0] > 0).astype(np.int16) - (outputs[:, 1] > 0)
    return float(np.mean(results == samples[:, 1]))


def encode(ending: Ending, model: EndgameModel) -> bytes:
    bias_scale = ACTIVATION_SCALE * WEIGHT_SCALE
    scales = (ACTIVATION_SCALE, WEIGHT_SCALE, bias_scale, WEIGHT_SCALE, bias_scale)
    types = ("i1", "<i2", "<i4", "<i2", "<i4")
    record = endgame_file.HEADER.pack(ending.name.encode(), model.inputs.shape[1])
    for weights, scale, number_type in zip(model, scales, types, strict=True):
        record += np.rint(weights * scale).astype(number_type).tobytes()
    return record


if __name__ == "__main__":
    run(train_endgames, "The networks that were finished have been written.")
