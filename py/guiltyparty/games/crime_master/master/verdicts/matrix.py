"""Multiplies a vector by a matrix, quickly enough for a reply and without NumPy."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import mul

_STEPS = 1024


class Matrix:
    """Each row is one long integer with a lane for each number, so Python's own loops do the work.

    A lane is of the `array` type given, and every sum must fit it.
    """

    def __init__(self, rows: Sequence[Iterable[int]], lane: str = "i") -> None:
        cells = [array(lane, row) for row in rows]
        self._lane, self._size = lane, len(cells[0]) * cells[0].itemsize
        # With its sign bit turned, a lane is never negative, and so borrows from no other.
        lowest = -(1 << 8 * cells[0].itemsize - 1)
        self._signs = int.from_bytes(array(lane, [lowest]) * len(cells[0]), "little")
        self._rows = [(int.from_bytes(row, "little") ^ self._signs) - self._signs for row in cells]

    def times(self, values: Sequence[int]) -> Sequence[int]:
        """The sum of the rows, each multiplied by its value."""
        total = sum(map(mul, filter(None, values), compress(self._rows, values)), self._signs)
        return array(self._lane, (total ^ self._signs).to_bytes(self._size, "little"))


class Layer:
    """A matrix for real numbers. Its last row is a bias, and its cells are in thousandths."""

    def __init__(self, rows: Sequence[Iterable[int]]) -> None:
        self._matrix = Matrix(rows)

    def __call__(self, values: Iterable[float]) -> list[float]:
        steps = [round(value * _STEPS) for value in values]
        return [total / (1000 * _STEPS) for total in self._matrix.times([*steps, _STEPS])]
