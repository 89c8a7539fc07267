"""A second opinion: how the questions most like this one were answered in many imagined games."""

import zlib
from array import array
from heapq import nlargest
from math import exp, hypot
from typing import NamedTuple

from ..english.tokens import Token
from ..questions.vocabulary import Vocabulary
from .claims import VERDICTS
from .gist import HUNCHES, encoder, words_in
from .matrix import Matrix

AXES = 96
KEPT_AXES = 52
"""A stored point keeps only the signs of its longest axes, so that all are of one length."""
SHARPNESS = 25
"""How quickly a question's say falls away with its distance."""
_VOTERS = 40
_STEPS = 500


class Hunch(NamedTuple):
    chances: list[float]
    """Of each verdict."""
    details: dict[int, float]
    """The chance that it states each detail, if it is true."""
    closeness: float
    """Of the nearest question, from 0 to 1."""

    # The powers and factors below were fitted to `tests/master/questions/tenth`, and rounded.

    def joined(self, weighed: list[float], is_negated: bool) -> list[float]:
        """With the chances that the words give, which are of the question without its "not"."""
        yes, no, irrelevant = self.chances
        ours = [no, yes, irrelevant] if is_negated else self.chances
        say = max(0.2, 3 * self.closeness - 1.65)
        factors = zip(weighed, ours, (0.75, 1, 3.5), strict=True)
        odds = [(a + 0.005) ** 0.67 * (b + 0.005) ** say * factor for a, b, factor in factors]
        return [each / sum(odds) for each in odds]

    def joined_details(self, weighed: dict[int, float]) -> dict[int, float]:
        odds = {
            at: 4 * _odds(weighed.get(at, 0)) ** 0.6 * _odds(self.details.get(at, 0))
            for at in weighed | self.details
        }
        return {at: each / (1 + each) for at, each in odds.items()}


def _odds(chance: float) -> float:
    return (chance + 0.02) / (1.02 - chance)


class Hunches:
    def __init__(self, case: int, vocabulary: Vocabulary) -> None:
        self._case, self._vocabulary, self._encoder = case, vocabulary, encoder()
        stored = zlib.decompress((HUNCHES / f"{case:02}.zlib").read_bytes())
        count = len(stored) // (AXES + 2)
        cells = array("b", stored[: AXES * count])
        self._points = Matrix([cells[at : at + count] for at in range(0, len(cells), count)], "h")
        self._marks = array("H", stored[AXES * count :])
        """For each question: its verdict in the lowest two bits, and then a bit for each detail."""

    def about(self, tokens: list[Token]) -> Hunch:
        point = self._encoder.point(words_in(tokens, self._vocabulary, self._case))
        scale = _STEPS / hypot(*point)
        scores = self._points.times([round(value * scale) for value in point])
        nearest = nlargest(_VOTERS, range(len(scores)), key=scores.__getitem__)
        closeness = [scores[at] / _STEPS / KEPT_AXES**0.5 for at in nearest]
        votes, details = [0.0] * len(VERDICTS), dict[int, float]()
        for mark, near in zip(map(self._marks.__getitem__, nearest), closeness, strict=True):
            say = exp(SHARPNESS * near)
            votes[mark & 3] += say
            for detail in (at for at in range((mark >> 2).bit_length()) if mark >> 2 + at & 1):
                details[detail] = details.get(detail, 0) + say
        stated = {detail: say / votes[0] for detail, say in details.items()}
        return Hunch([vote / sum(votes) for vote in votes], stated, closeness[0])
