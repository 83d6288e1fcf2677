"""Loads the evaluation's weights. `weights.pxd` lists them, and `training.tune` writes them."""

import json
import os

import cython
from cython.cimports.regence.engine.evaluation.weights import WEIGHT_COUNT, WEIGHTS, Tapered

WEIGHTS_PATH = os.path.join(os.path.dirname(__file__), "weights.json")


def term_ranges() -> dict[str, range]:
    """The indices of each term's weights, by its name in `weights.json`."""
    # Here the plain name `Term` is the C enum, so its Python twin has to be looked up.
    terms = list(globals()["Term"])
    return {term.name.lower(): range(term, terms[n + 1]) for n, term in enumerate(terms[:-1])}


def _load() -> None:
    with open(WEIGHTS_PATH, encoding="utf-8") as file:
        stored = json.load(file)
    index: cython.int
    middle: Tapered
    end: Tapered
    for name, indices in term_ranges().items():
        # A term that has not been tuned yet counts for nothing.
        pairs = stored.get(name, [(0, 0)] * len(indices))
        for index, (middle, end) in zip(indices, pairs, strict=True):
            if 0 <= index < WEIGHT_COUNT:
                WEIGHTS[index] = middle + end * 0x100000000


_load()
