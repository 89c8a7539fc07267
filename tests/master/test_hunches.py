"""The second opinion on a built-in case, and the arithmetic under it."""

from random import Random

import pytest

from guiltyparty.games.crime_master.master.english.tokens import tokenize
from guiltyparty.games.crime_master.master.questions.vocabulary import Vocabulary
from guiltyparty.games.crime_master.master.verdicts.claims import VERDICTS, read_rulings
from guiltyparty.games.crime_master.master.verdicts.hunches import Hunch, Hunches
from guiltyparty.games.crime_master.master.verdicts.matrix import Layer, Matrix
from guiltyparty.games.crime_master.master.world import read_world
from guiltyparty.games.crime_master.tools.master.questions import games_of
from tests.master.cases import CASES


@pytest.mark.parametrize(("lane", "most"), [("h", 40), ("i", 10_000)])
def test_a_packed_product_is_the_plain_one(lane, most):
    random = Random(1)
    for width, height in ((1, 1), (7, 20), (300, 3)):
        rows = [[random.randint(-most, most) for _ in range(width)] for _ in range(height)]
        values = [random.choice((0, random.randint(-most, most))) for _ in rows]
        plain = [
            sum(v * row[at] for v, row in zip(values, rows, strict=True)) for at in range(width)
        ]
        assert list(Matrix(rows, lane).times(values)) == plain


def test_a_layer_adds_its_bias():
    assert Layer([[1000, -2000], [500, 0], [250, 250]])([1.0, -0.5]) == [1.0, -1.75]


@pytest.mark.parametrize("number", CASES)
def test_the_hunches_were_made_from_this_case_as_it_stands(number):
    """A change to the reading, the cast or the order of the details calls for new ones."""
    case = CASES[number]
    hunches = Hunches(number, Vocabulary(read_world(case["world"]), case["synonyms"]))
    lines = read_rulings(games_of(number))[::40]
    found = [(hunches.about(tokenize(text)), answer, stated) for text, answer, stated in lines]
    right = [hunch.chances[VERDICTS.index(answer)] > 0.5 for hunch, answer, _ in found]
    heard = [hunch.details.get(at, 0) > 0.5 for hunch, _, stated in found for at in stated]
    assert sum(right) >= 0.8 * len(right) > 0
    assert sum(heard) >= 0.5 * len(heard) > 0


def test_two_opinions_that_disagree_make_a_doubt():
    yes, no = [0.95, 0.04, 0.01], [0.04, 0.95, 0.01]
    assert Hunch(yes, {}, 0.8).joined(yes, is_negated=False)[0] > 0.95
    assert 0.25 < Hunch(no, {}, 0.8).joined(yes, is_negated=False)[0] < 0.75
    assert Hunch(no, {}, 0.8).joined(yes, is_negated=True)[0] > 0.95
