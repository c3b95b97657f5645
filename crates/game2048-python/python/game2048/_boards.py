"""Boards as callers give them, and as the engine takes them."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import packed, read_rules

BoardLike: TypeAlias = ArrayLike
"""A board as face values, as an observation (`uint8` exponents, or one-hot) or as text."""

LARGEST_EXPONENT = _native.LARGEST_EXPONENT


@dataclass(frozen=True)
class Boards:
    """Any number of checked boards of one size."""

    exponents: NDArray[np.uint8]
    """By board, row and column."""
    layout: tuple[int, ...]
    """How the caller had arranged them: the shape before the rows and columns."""
    are_observations: bool
    one_hot_type: np.dtype[Any] | None = None
    """The type of their flags, if they were one-hot."""

    @property
    def shape(self) -> tuple[int, ...]:
        return self.exponents.shape[1:]

    @property
    def size(self) -> str:
        rows, columns = self.shape
        return f"{columns}x{rows}"

    def in_kind(self, exponents: NDArray[np.uint8]) -> NDArray[Any]:
        """Other boards, in the form that these were given in."""
        if self.one_hot_type is not None:
            flags = np.arange(highest_exponent(*self.shape) + 1, dtype=np.uint8)
            return np.equal(exponents[..., None], flags).astype(self.one_hot_type)
        return exponents if self.are_observations else face_values(exponents)

    def check_size(self, rules: _native.Rules) -> None:
        if self.size != rules.size:
            raise ValueError(f"the board is {self.size}, but size is {rules.size}")


def read_boards(boards: BoardLike) -> Boards:
    """Reads one board, or an array whose last two axes are boards."""
    if isinstance(boards, str):
        return Boards(_native.read_board(boards), (), are_observations=False)

    array = _as_array(boards)
    one_hot_type = array.dtype if _is_one_hot(array) else None
    if one_hot_type is not None:
        array = array.argmax(axis=-1).astype(np.uint8)
    if array.dtype.kind not in "iu" and array.size > 0:
        found = array.dtype if array.ndim > 0 else type(boards).__name__
        raise TypeError(f"a board holds whole numbers up to 2^{LARGEST_EXPONENT}, not {found}")
    if array.ndim < 2:
        raise ValueError(f"a board has rows and columns, but this has the shape {array.shape}")
    *layout, rows, columns = array.shape
    try:
        read_rules(f"{columns}x{rows}")
    except ValueError:
        raise ValueError(
            f"a board has 2 to 8 rows and columns, but this has the shape {array.shape}"
        ) from None

    are_observations = array.dtype == np.uint8
    exponents = _checked_exponents(array) if are_observations else _exponents_of(array)
    return Boards(
        exponents.reshape(-1, rows, columns), tuple(layout), are_observations, one_hot_type
    )


def read_board(board: BoardLike) -> Boards:
    """Reads exactly one board."""
    boards = read_boards(board)
    if boards.layout:
        raise ValueError(
            f"expected one board, not an array of shape {boards.layout + boards.shape}"
        )
    return boards


def highest_exponent(rows: int, columns: int) -> int:
    """A game builds no tile above 2^(cells + 1)."""
    return min(rows * columns + 1, LARGEST_EXPONENT)


def _as_array(boards: ArrayLike) -> NDArray[Any]:
    try:
        return np.asarray(boards)
    except ValueError:
        raise ValueError(
            "the rows of a board must be of one length, and boards of one size"
        ) from None


def _is_one_hot(array: NDArray[Any]) -> bool:
    """No face value is a 1, so only `uint8` boards with a side this short could look the same."""
    if array.ndim < 3 or array.dtype.kind not in "biuf":
        return False
    rows, columns, flags = array.shape[-3:]
    if flags != highest_exponent(rows, columns) + 1 or (array.dtype == np.uint8 and flags <= 8):
        return False
    is_set = array == 1
    return bool((is_set.sum(axis=-1) == 1).all() and (is_set | (array == 0)).all())


def _checked_exponents(array: NDArray[np.uint8]) -> NDArray[np.uint8]:
    rows, columns = array.shape[-2:]
    highest = highest_exponent(rows, columns)
    if array.max(initial=0) > highest:
        raise ValueError(
            f"{_cell(array, int(array.argmax()))} is not an exponent from 0 to {highest}, as on "
            f"{columns}x{rows} (a uint8 array is an observation; give face values as int64)"
        )
    return packed(array, np.uint8)


def _exponents_of(array: NDArray[Any]) -> NDArray[np.uint8]:
    exponents = np.empty(array.size, np.uint8)
    stray = _native.exponents_of(packed(array, np.int64).reshape(-1), exponents)
    if stray is not None:
        raise ValueError(
            f"{_cell(array, stray)} is not a tile (tiles are 2, 4, 8, … up to "
            f"2^{LARGEST_EXPONENT}, and 0 is empty; give exponents as a uint8 array)"
        )
    return exponents


def _cell(array: NDArray[Any], place: int) -> str:
    index = ", ".join(str(number) for number in np.unravel_index(place, array.shape))
    return f"{array.flat[place]} at [{index}]"


_FACE_VALUES = np.array([0] + [2**power for power in range(1, LARGEST_EXPONENT + 1)], np.int64)


def face_values(exponents: NDArray[np.uint8]) -> NDArray[np.int64]:
    return _FACE_VALUES[exponents]


def to_board(boards: BoardLike) -> NDArray[np.int64]:
    """A board, or an array of them, as face values: 0, 2, 4, 8, …"""
    return face_values(to_observation(boards))


def to_observation(boards: BoardLike) -> NDArray[np.uint8]:
    """A board, or an array of them, as exponents: 0 for empty, 1 for a 2, 2 for a 4, …"""
    read = read_boards(boards)
    return read.exponents.reshape(read.layout + read.shape).copy()
