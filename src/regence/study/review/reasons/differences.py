"""The material by which the better line differs from the one that was played."""

from collections.abc import Callable, Iterator
from itertools import product, takewhile
from typing import NamedTuple

from regence.board.move import Move
from regence.study.review.choice import SHOWN, Choice
from regence.study.review.material import Gain, course_of

# The end of an engine's line is less sure than its start. A gain must last to this half-move, and
# for so many after it is made.
_TRUSTED, _BEYOND = 10, 4
_PROMPTLY = (0, 8, 8, 12)  # half-moves, by the points: what falls later explains nothing


class Point(NamedTuple):
    """A point of rest in a line, and those that come after it. All gains are the mover's."""

    gain: Gain
    later: list[Gain]

    @property
    def rise(self) -> int:
        """The most points that the mover adds further down the line."""
        return max(it.points for it in (self.gain, *self.later)) - self.gain.points

    @property
    def drop(self) -> int:
        return self.gain.points - min(it.points for it in (self.gain, *self.later))

    @property
    def soon(self) -> list[Gain]:
        """This gain, and the later ones that are usually shown."""
        return [self.gain, *(it for it in self.later if it.plies <= SHOWN)]

    @property
    def is_final(self) -> bool:
        """Whether the material stays as it is, but for a pawn far down the line."""
        is_steady = all(it.points == self.gain.points for it in self.soon)
        return is_steady and self.rise <= 1 and self.drop <= 1

    def at(self, plies: int) -> Gain:
        """The gain at the end of a line that is shown so far."""
        return next(it for it in (self.gain, *self.later) if it.plies == plies)

    def keeps(self, points: int, returned: int) -> bool:
        """Whether a gain of `points` stands, if that many are returned further down the line."""
        is_late = all(it.points == self.gain.points for it in self.soon)
        return not returned or (returned == 1 and points > (1 if is_late else 2))

    def shown(self, holds: Callable[[Gain], bool]) -> int:
        """How many half-moves to show: the usual number, or as near to it as `holds` is true."""
        ends = [self.gain, *takewhile(holds, self.later)]
        return min((it.plies for it in ends), key=lambda plies: abs(plies - SHOWN))


class Difference(NamedTuple):
    played: Point
    best: Point

    @property
    def points(self) -> int:
        return self.best.gain.points - self.played.gain.points

    def points_shown(self, played: int, best: int) -> int:
        """At the ends of the lines, if so many half-moves of each are shown."""
        return self.best.at(best).points - self.played.at(played).points

    @property
    def lasting(self) -> int:
        """The points that are left of it at worst, further down the lines."""
        return self.points - self.played.rise - self.best.drop


def differences(choice: Choice) -> list[Difference]:
    """Those that show most of what lasts, the shortest first; then the lesser ones."""
    found = list(_lasting(_points(choice, choice.played.moves), _points(choice, choice.best.moves)))
    most = max((it.lasting for it in found), default=0)

    def order(it: Difference) -> tuple[int, int]:
        # A whole piece is reason enough, though more may follow.
        is_enough = 3 * it.lasting >= 2 * most or (it.lasting >= 3 and 2 * it.points >= most)
        return 0 if is_enough else most - it.lasting, it.played.gain.plies + it.best.gain.plies

    return sorted(found, key=order)


def _points(choice: Choice, moves: list[Move]) -> list[Point]:
    course = course_of(choice.board, moves)
    points = []
    for gain in course:
        last = max(_TRUSTED, gain.plies + _BEYOND)
        later = [it for it in course if gain.plies < it.plies]
        # An exchange that has begun within the trusted part counts to its end.
        stop = next((place for place, it in enumerate(later, 1) if it.plies >= last), len(later))
        points.append(Point(gain, later[:stop]))
    return points


def _lasting(played: list[Point], best: list[Point]) -> Iterator[Difference]:
    for one, other in product(played, best):
        found = Difference(one, other)
        is_kept = found.lasting > 0 and 2 * found.lasting >= found.points
        if is_kept and all(_is_prompt(it.gain, found.points) for it in (one, other)):
            yield found


def _is_prompt(gain: Gain, points: int) -> bool:
    return points >= len(_PROMPTLY) or gain.pauses <= 2 or gain.plies <= _PROMPTLY[points]
