"""Loads the weights of the evaluation. `terms.pxd` lists them and `training.tune` writes them."""

import json
import os

import cython
from cython.cimports.regence.engine.evaluation.weights import WEIGHT_COUNT, WEIGHTS, Tapered

WEIGHTS_PATH = os.path.join(os.path.dirname(__file__), "weights.json")


def layout() -> dict[str, range]:
    """The places of each term's weights."""
    terms = list(globals()["Term"])
    return {term.name.lower(): range(term, terms[n + 1]) for n, term in enumerate(terms[:-1])}


def _load() -> None:
    with open(WEIGHTS_PATH, encoding="utf-8") as file:
        stored = json.load(file)
    place: cython.int
    middle: Tapered
    end: Tapered
    for name, places in layout().items():
        # A term that has not been tuned yet counts for nothing.
        pairs = stored.get(name, [(0, 0)] * len(places))
        for place, (middle, end) in zip(places, pairs, strict=True):
            if 0 <= place < WEIGHT_COUNT:
                WEIGHTS[place] = middle + end * 0x100000000


_load()
