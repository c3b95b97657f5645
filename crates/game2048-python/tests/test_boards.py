"""Boards in each form, alone and in arrays."""

from typing import Any

import numpy as np
import pytest

from game2048 import afterstates, canonical, spawn_chances, symmetries, to_board, to_observation

BOARD = [[2, 2, 0], [0, 8, 128]]
EXPONENTS = [[1, 1, 0], [0, 3, 7]]


def observations(*shape: int) -> np.ndarray[Any, np.dtype[np.uint8]]:
    return np.random.default_rng(2048).integers(4, size=shape, dtype=np.uint8)


@pytest.mark.parametrize(
    "board",
    [
        BOARD,
        "2 2 0/0 8 128",
        np.array(BOARD, np.uint64),
        np.array(BOARD, ">i8"),
        np.asfortranarray(BOARD),
        np.array(EXPONENTS, np.uint8),
        np.array(EXPONENTS, np.uint8).repeat(2, axis=1)[:, ::2],
        np.frombuffer(b"\0" + np.array(BOARD, np.int64).tobytes(), np.int64, offset=1).reshape(
            2, 3
        ),
    ],
)
def test_each_form_of_a_board_reads_alike(board: Any) -> None:
    assert to_board(board).tolist() == BOARD
    assert to_observation(board).tolist() == EXPONENTS


def test_the_largest_tile_is_read() -> None:
    assert to_observation([[2**57, 0], [0, 0]]).max() == 57
    assert (
        to_board(np.full((8, 8), 57, np.uint8)).max() == to_board(f"{2**57} 0/0 0").max() == 2**57
    )


def test_an_array_gives_what_each_of_its_boards_does() -> None:
    boards = observations(2, 5, 4, 4)
    slides = afterstates(boards)
    assert slides.boards.shape == (2, 5, 4, 4, 4)
    assert slides.boards.dtype == np.uint8
    for index in np.ndindex(2, 5):
        board = to_board(boards[index])
        alone = afterstates(board)
        assert np.array_equal(to_board(slides.boards[index]), alone.boards)
        assert np.array_equal(slides.points[index], alone.points)
        assert np.array_equal(slides.legal[index], alone.legal)
        assert np.array_equal(spawn_chances(boards)[index], spawn_chances(board))
        assert np.array_equal(to_board(canonical(boards)[index]), canonical(board))


def test_an_array_may_hold_no_boards() -> None:
    none = observations(0, 4, 4)
    assert afterstates(none).legal.shape == (0, 4)
    assert symmetries(none).boards.shape == (0, 8, 4, 4)
    assert canonical(to_board(none)).shape == (0, 4, 4)


def test_spawn_chances_are_shared_among_the_empty_cells() -> None:
    assert spawn_chances("2 0/0 4").tolist() == [[[0, 0], [0.45, 0.05]], [[0.45, 0.05], [0, 0]]]
    assert spawn_chances("2 0/8 4", four_percent=100)[0, 1].tolist() == [0, 1]
    assert spawn_chances("2 4/8 4").sum() == 0


@pytest.mark.parametrize(("shape", "ways"), [((4, 4), 8), ((3, 5), 4), ((8, 8), 8)])
def test_a_move_turns_with_its_board(shape: tuple[int, int], ways: int) -> None:
    board = observations(*shape)
    turned = symmetries(board)
    assert len({each.tobytes() for each in turned.boards}) == ways
    assert np.array_equal(turned.boards[0], board)
    assert (canonical(turned.boards) == canonical(board)).all()
    for action, afterstate in enumerate(afterstates(board).boards):
        turned_first = afterstates(turned.boards).boards[np.arange(ways), turned.actions[:, action]]
        assert np.array_equal(turned_first, symmetries(afterstate).boards)


@pytest.mark.parametrize(
    ("board", "error", "cause"),
    [
        ([[2, 0], [0, 6]], ValueError, r"6 at \[1, 1\] is not a tile"),
        ([[1, 0], [0, 3]], ValueError, "give exponents as a uint8 array"),
        ([[2, 0], [0, -2]], ValueError, "-2 at"),
        ([[2, 0], [0, 2**58]], ValueError, r"up to 2\^57"),
        ([[2, 0], [0, 2**70]], TypeError, r"up to 2\^57"),
        (np.array([[2, 0], [0, 128]], np.uint8), ValueError, "a uint8 array is an observation"),
        ([[2.0, 0], [0, 4]], TypeError, "whole numbers.*not float64"),
        (np.ones((4, 4), bool), TypeError, "not bool"),
        (None, TypeError, "not NoneType"),
        ([[2, 0], [0]], ValueError, "of one length"),
        ([0] * 16, ValueError, r"rows and columns.*\(16,\)"),
        (np.zeros((9, 4), int), ValueError, r"2 to 8 rows.*\(9, 4\)"),
        ([[]], ValueError, "2 to 8 rows"),
        ("2 0/0 6", ValueError, "row 2, column 2: 6 is not a tile"),
    ],
)
def test_a_bad_board_names_its_cause(board: Any, error: type[Exception], cause: str) -> None:
    with pytest.raises(error, match=cause):
        afterstates(board)
