"""AdamW, with the weights of a table partly shared along its rows and columns."""

from collections.abc import Sequence

import numpy as np

from training.gradient import Floats, compiled


class AdamW:
    """Updates `weights` in place, as the sum of one term of its own shape and some shared ones.

    A knight on a rare square then starts from what all knights, and all on that rank, have taught.
    `shared` names the axes along which each such term is constant.
    """

    def __init__(
        self,
        weights: Floats,
        gradient: Floats,
        decay: float,
        shared: Sequence[tuple[int, ...]] = (),
    ) -> None:
        self._weights = weights
        self._gradient = gradient
        self._decay = decay
        self._shared = shared
        self._terms = [weights.copy(), *(0 * weights.sum(axes, keepdims=True) for axes in shared)]
        self._moments = [np.zeros((2, term.size), np.float32) for term in self._terms]

    def step(self, rate: float, bound: float) -> None:
        """Take one step, clip the weights to `bound`, and clear the gradient."""
        slopes = [self._gradient, *(self._gradient.sum(axes) for axes in self._shared)]
        for term, slope, moments in zip(self._terms, slopes, self._moments, strict=True):
            _adam(term.ravel(), slope.ravel(), moments, rate, self._decay)
        own, *others = self._terms
        shared = sum(others, np.float32(0))
        np.clip(own + shared, -bound, bound, out=self._weights)
        np.subtract(self._weights, shared, out=own)
        self._gradient.fill(0)


@compiled
def _adam(weights: Floats, gradient: Floats, moments: Floats, rate: float, decay: float) -> None:
    step_size, keep = np.float32(rate), np.float32(1 - rate * decay)
    for n in range(len(weights)):
        moments[0, n] += np.float32(0.1) * (gradient[n] - moments[0, n])
        moments[1, n] += np.float32(0.002) * (gradient[n] * gradient[n] - moments[1, n])
        weights[n] *= keep
        weights[n] -= step_size * moments[0, n] / (np.sqrt(moments[1, n]) + np.float32(1e-6))
