"""Turns a question into a point, near which lie the questions that a Master would answer alike."""

import json
from array import array
from base64 import b64decode
from functools import cache, lru_cache
from operator import add
from typing import NamedTuple

from ..english.dictionary import PRINT_BITS, fingerprint, stem
from ..english.lexicon import FOLDER
from ..english.tokens import Token
from ..questions.scanning import scan
from ..questions.vocabulary import Vocabulary
from .matrix import Layer

HUNCHES = FOLDER.parent / "hunches"
ENCODER = HUNCHES / "encoder.json"
MOST_WORDS = 32
TRAIT_STEP = 1 / 24
"""There are thousands of traits, so their numbers are kept coarse."""


class Word(NamedTuple):
    fingerprint: int
    traits: tuple[str, ...]
    """Its spelling, stem and senses, and the part in the case of whatever it names."""

    @property
    def bits(self) -> list[int]:
        return [
            (self.fingerprint >> at & 1) * 2 - bool(self.fingerprint) for at in range(PRINT_BITS)
        ]


def words_in(tokens: list[Token], vocabulary: Vocabulary, case: int) -> list[Word]:
    traits = [[token.word, f"={stem(token.word)}"] for token in tokens]
    for piece in scan(tokens, vocabulary):
        if meaning := piece.meaning:
            senses = sorted(sense for sense in meaning.senses if sense[0] != "~")
            traits[piece.start] += [f"{case if s[0] in '@#' else '%'}{s}" for s in senses]
        if meaning and meaning.entity:
            roles = meaning.entity.roles or ("nobody" if meaning.person else "scenery",)
            traits[piece.start] += [f"!{role}" for role in roles]
    pairs = zip(tokens[:MOST_WORDS], traits, strict=False)
    return [Word(fingerprint(token.word), tuple(each)) for token, each in pairs]


class Encoder:
    """Runs the network that `tools/master/distilling.py` fits."""

    def __init__(self) -> None:
        written = json.loads(ENCODER.read_bytes())
        self._traits = {trait: at for at, trait in enumerate(written["traits"])}
        self._table = array("b", b64decode(written["table"]))
        self._places = [[cell / 1000 for cell in row] for row in written["places"]]
        self._bits, self._word, self._hidden, self._point = map(Layer, written["layers"])
        self._vector = lru_cache(512)(self._vector_afresh)

    def _vector_afresh(self, word: Word) -> list[float]:
        vector = self._bits(word.bits)
        size = len(vector)
        for at in (self._traits[trait] * size for trait in word.traits if trait in self._traits):
            vector = [
                v + t * TRAIT_STEP for v, t in zip(vector, self._table[at : at + size], strict=True)
            ]
        return self._word(vector)

    def point(self, words: list[Word]) -> list[float]:
        vectors = zip(map(self._vector, words), self._places, strict=False)
        units = [
            [v for v in unit if v > 0]
            for unit in zip(*(map(add, *v) for v in vectors), strict=True)
        ]
        pooled = [sum(unit) / len(words) for unit in units]
        pooled += [max(unit) if unit else 0 for unit in units]
        return self._point([*pooled, *(v if v > 0 else 0 for v in self._hidden(pooled))])


@cache
def encoder() -> Encoder:
    return Encoder()
