"""Exact odds under best play."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import (
    DIRECTIONS,
    MOST_THREADS,
    Direction,
    by_direction,
    read_rules,
    read_tile,
    whole_number,
)
from ._boards import BoardLike, read_board, read_boards


@dataclass(frozen=True)
class Odds:
    """Chances from 0 to 1 if there was a target, and otherwise the points still to come."""

    value: float
    """The best move's, or the whole game's. It is 0 with no legal move."""
    best: Direction | None
    moves: dict[Direction, float]
    """The value of each legal move."""


def odds(
    board: BoardLike | None = None,
    target: int | None = None,
    *,
    size: str | None = None,
    four_percent: int = 10,
    memory: int | None = None,
    threads: int | None = None,
) -> Odds:
    """Solves a board, or with `size` in its place a whole game before its opening tiles.

    With a `target`, values are the chance of making a new tile of it, and tiles that large are
    locked. `memory` is in bytes, and 1 GiB if left out. `threads` is all cores if left out.

    Raises:
        ValueError: If it would not fit in memory. The message says what would.
    """
    limits = _read_limits(target, memory, threads)
    if board is not None:
        start = read_board(board)
        rules = read_rules(start.size if size is None else size, four_percent)
        start.check_size(rules)
        value, action, moves = _native.solve(start.exponents, rules, *limits)
    elif size is not None:
        value, action, moves = _native.solve(None, read_rules(size, four_percent), *limits)
    else:
        raise TypeError("odds needs a board or a size")
    return Odds(value, None if action is None else DIRECTIONS[action], by_direction(moves))


def odds_array(
    boards: BoardLike,
    target: int | None = None,
    *,
    four_percent: int = 10,
    memory: int | None = None,
    threads: int | None = None,
) -> NDArray[np.float64]:
    """As `odds` for each board. The shape is (…, 4), with NaN for a blocked action.

    The boards share the work, so all those of a game take about as long as its first.
    """
    limits = _read_limits(target, memory, threads)
    read = read_boards(boards)
    rules = read_rules(read.size, four_percent)
    return _native.solve_each(read.exponents, rules, *limits).reshape(*read.layout, 4)


def _read_limits(
    target: int | None, memory: int | None, threads: int | None
) -> tuple[int | None, int | None, int]:
    return (
        read_tile("target", target),
        None if memory is None else whole_number("memory", memory, 1, 2**63),
        0 if threads is None else whole_number("threads", threads, 1, MOST_THREADS),
    )
