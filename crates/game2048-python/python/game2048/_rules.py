"""What the rules say of a board, or of each board in an array.

Boards come back as they were given: observations for observations, and otherwise face values.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import read_rules
from ._boards import BoardLike, read_boards


@dataclass(frozen=True, eq=False)
class Afterstates:
    """The four slides of each board, by action. Nothing has spawned."""

    boards: NDArray[Any]
    """Shape (…, 4, rows, columns). A blocked slide leaves the board as it is."""
    points: NDArray[np.int64]
    """Shape (…, 4)."""
    legal: NDArray[np.bool_]
    """Shape (…, 4)."""


@dataclass(frozen=True, eq=False)
class Symmetries:
    """Each board turned and flipped: eight ways if it is square, and otherwise four."""

    boards: NDArray[Any]
    """Shape (…, ways, rows, columns). The first way changes nothing."""
    actions: NDArray[np.int64]
    """Shape (ways, 4): `actions[way, action]` does on that way's board what `action` did."""


def afterstates(boards: BoardLike) -> Afterstates:
    """Slides each board up, right, down and left."""
    read = read_boards(boards)
    slid = np.empty((*read.layout, 4, *read.shape), np.uint8)
    points = np.empty((*read.layout, 4), np.int64)
    legal = np.empty((*read.layout, 4), np.bool_)
    _native.afterstates(read.exponents, slid.ravel(), points.view(np.uint64).ravel(), legal.ravel())
    return Afterstates(read.in_kind(slid), points, legal)


def spawn_chances(boards: BoardLike, four_percent: int = 10) -> NDArray[np.float64]:
    """For each cell, the chance that the next tile is a 2 there, and that it is a 4.

    The shape is (…, rows, columns, 2). A board's chances add up to 1, unless it is full.
    """
    read = read_boards(boards)
    chances = np.empty((*read.layout, *read.shape, 2), np.float64)
    _native.spawn_chances(read.exponents, read_rules(read.size, four_percent), chances.ravel())
    return chances


def symmetries(boards: BoardLike) -> Symmetries:
    """Turns and flips each board in every way that keeps its size."""
    read = read_boards(boards)
    sources, actions = _ways(read.size)
    cells = read.exponents.reshape(*read.layout, sources[0].size)
    return Symmetries(read.in_kind(cells[..., sources]), actions.copy())


@cache
def _ways(size: str) -> tuple[NDArray[np.intp], NDArray[np.int64]]:
    """For each symmetry, the cell that each cell is taken from, and what each action becomes."""
    rules = read_rules(size)
    ways = _native.symmetries(rules)
    sources = np.array([cells for cells, _ in ways]).reshape(-1, *rules.shape)
    return sources, np.array([actions for _, actions in ways], np.int64)


def canonical(boards: BoardLike) -> NDArray[Any]:
    """For each board, the one that stands for all its symmetries, as a key for a table."""
    read = read_boards(boards)
    forms = np.empty(read.layout + read.shape, np.uint8)
    _native.canonical(read.exponents, forms.ravel())
    return read.in_kind(forms)
