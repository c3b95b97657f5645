"""Sampling the future, for searches that must not see a game's real tiles."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import LARGEST_SEED, read_rules, read_seed, whole_number
from ._boards import BoardLike, read_boards
from ._random import RandomSource, random_words, read_generator


def spawn(afterstates: BoardLike, rng: RandomSource, *, four_percent: int = 10) -> NDArray[Any]:
    """Each board with one new tile, drawn by the rules. A full board stays as it is.

    `rng` is a NumPy `Generator`, or a seed for one. Observations come back as observations.
    """
    read = read_boards(afterstates)
    rules = read_rules(read.size, four_percent)
    words = random_words(read_generator("rng", rng), len(read.exponents))
    spawned = np.empty(read.layout + read.shape, np.uint8)
    _native.spawn(read.exponents, rules, words, spawned.ravel())
    return read.in_kind(spawned)


def rollouts(
    boards: BoardLike,
    games: int = 100,
    seed: RandomSource = 0,
    *,
    four_percent: int = 10,
    max_moves: int = 10_000,
) -> NDArray[np.float64]:
    """The mean points of random games that begin with each action, the action's own included.

    The shape is (…, 4), with NaN for a blocked action.

    Args:
        games: How many to play for each action of each board.
        seed: A seed or a NumPy `Generator`. No two boards share a game.
        max_moves: Ends each game after this many. Only games on large boards reach the default.
    """
    read = read_boards(boards)
    if isinstance(seed, np.random.Generator):
        seed = seed.integers(LARGEST_SEED, dtype=np.uint64)
    points = _native.rollouts(
        read.exponents,
        read_rules(read.size, four_percent),
        whole_number("games", games, 1, 2**40),
        read_seed(seed),
        whole_number("max_moves", max_moves, 1, 2**63),
    )
    return points.reshape(*read.layout, 4)
