"""Runs the small networks that `tools/master/training.py` fits."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import add, mul

from ..english.lexicon import FOLDER
from .evidence import Evidence
from .matrix import Layer

WEIGHTS = FOLDER / "weights.json"

Weights = dict[str, list[list[int]]]
"""The rows of each layer of a network."""


def _active(first: list[float], second: list[float]) -> list[float]:
    return [value if value > 0 else 0.0 for value in map(add, first, second)]


def _shares(scores: Sequence[float]) -> list[float]:
    top = max(scores)
    odds = [math.exp(score - top) for score in scores]
    return [each / sum(odds) for each in odds]


@dataclass(frozen=True)
class Network:
    question: Layer
    claim: Layer
    heed: Layer
    mix: Layer
    outcome: Layer

    def weigh(self, evidence: Evidence) -> tuple[list[float], list[list[float]]]:
        """The chance of each outcome, and for each, the share that each claim had in it."""
        asked = self.question(evidence.question)
        claims = [_active(asked, self.claim(row)) for row in evidence.claims]
        scores = zip(*(self.heed(claim) for claim in claims), strict=True)
        heeded, units = list(map(_shares, scores)), list(zip(*claims, strict=True))
        gathered = [sum(map(mul, shares, unit)) for shares in heeded for unit in units]
        mixed = _active(asked, self.mix(gathered))
        return _shares(self.outcome(mixed)), heeded


Networks = Mapping[str, Network]
"""The "world" or "no world" answers, "sense" picks the person meant, and "detail" awards."""


def networks_of(written: dict[str, Weights]) -> Networks:
    return {
        name: Network(**{part: Layer(rows) for part, rows in layers.items()})
        for name, layers in written.items()
    }


@cache
def trained() -> Networks:
    return networks_of(json.loads(WEIGHTS.read_bytes()))
