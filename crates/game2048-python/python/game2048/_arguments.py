"""Checks of plain arguments, which raise errors that name the argument and the cause."""

import operator
from collections.abc import Iterable
from typing import Any, Literal, SupportsIndex, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native

Direction: TypeAlias = Literal["up", "right", "down", "left"]

DIRECTIONS: tuple[Direction, ...] = ("up", "right", "down", "left")
"""The directions, each at the place of its action."""

LARGEST_SEED = 2**64 - 1
MOST_THREADS = 1024

Item = TypeVar("Item")


def whole_number(name: str, value: SupportsIndex, least: int, most: int) -> int:
    """`value` as an `int`, if it is one of Python's or NumPy's and is in range."""
    try:
        if isinstance(value, bool | np.bool_):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def read_seed(seed: SupportsIndex) -> int:
    return whole_number("seed", seed, 0, LARGEST_SEED)


def read_tile(name: str, tile: SupportsIndex | None) -> int | None:
    """A number that the engine can then check as a tile."""
    return None if tile is None else whole_number(name, tile, 0, 2**64 - 1)


def read_rules(size: str, four_percent: int = 10, goal: int | None = None) -> _native.Rules:
    if not isinstance(size, str):
        raise TypeError(
            f'size must be text such as "4x4" (WIDTHxHEIGHT), not {type(size).__name__}'
        )
    percent = whole_number("four_percent", four_percent, 0, 100)
    return _native.Rules(size, percent, read_tile("goal", goal))


def read_action(move: str | SupportsIndex) -> int:
    """The action for a direction's word, its letter or its number."""
    if isinstance(move, str):
        return _native.read_action(move)
    return whole_number("an action (up, right, down, left)", move, 0, 3)


def read_actions(moves: str | Iterable[str | SupportsIndex]) -> NDArray[np.int64]:
    """The actions for a run of letters, or for anything that holds directions or actions."""
    if isinstance(moves, str):
        return np.frombuffer(_native.read_actions(moves), np.uint8).astype(np.int64)
    return np.array([read_action(move) for move in moves], np.int64)


def by_direction(by_action: Iterable[Item | None]) -> dict[Direction, Item]:
    """Leaves out the actions that have `None`."""
    return {way: item for way, item in zip(DIRECTIONS, by_action, strict=True) if item is not None}


def packed(array: NDArray[Any], dtype: type[np.generic]) -> NDArray[Any]:
    """The array as the engine reads one: of this type, in order and aligned."""
    array = np.asarray(array, dtype, order="C")
    return array if array.flags.aligned else array.copy()
