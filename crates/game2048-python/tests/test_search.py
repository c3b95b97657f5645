"""Forks, spawns and rollouts: futures that are not the game's own."""

import pickle
from collections.abc import Callable

import numpy as np
import pytest

import game2048
from game2048 import Game, Record, rollouts, spawn


def played_on(game: Game, moves: int) -> Game:
    for _ in range(moves):
        game.play(game.legal_moves[0])
    return game


@pytest.mark.parametrize("board", [None, "2 4 0 0/0 0 0 0/0 8 0 0/0 0 0 0"])
def test_a_fork_has_the_past_and_another_future(board: str | None) -> None:
    game = played_on(Game(7, board=board), 10)
    fork = game.fork(7)
    assert (fork.score, fork.move_count) == (game.score, 10)
    assert np.array_equal(fork.board, game.board)
    assert fork == game.fork(7)
    futures = [game.copy(), fork, game.fork(8), game.fork(), game.fork()]
    assert len({played_on(other, 15).board.tobytes() for other in futures}) == len(futures)
    assert game == played_on(Game(7, board=board), 10)


@pytest.mark.parametrize("board", [None, "2 4 0 0/0 0 0 0/0 8 0 0/0 0 0 0"])
@pytest.mark.parametrize("moves", [0, 5])
def test_a_fork_of_a_fork_is_saved_whole(board: str | None, moves: int) -> None:
    fork = Game(7, board=board)
    for seed in range(3):
        fork = played_on(fork, moves).fork(seed)
    played_on(fork, moves)
    saved = Game.from_record(Record.parse(fork.record().to_json()))
    for again in (saved, pickle.loads(pickle.dumps(fork))):
        assert (again, again.move_count) == (fork, 4 * moves)


def test_tiles_spawn_as_often_as_their_chances_say() -> None:
    board = game2048.to_observation("2 0 8/0 0 4")
    boards = spawn(np.broadcast_to(board, (200, 100, 2, 3)), 1, four_percent=30)
    assert boards.dtype == np.uint8
    assert boards.shape == (200, 100, 2, 3)
    assert ((boards != board).sum(axis=(2, 3)) == 1).all()
    shares = np.stack([((boards == tile) & (board == 0)).mean(axis=(0, 1)) for tile in (1, 2)], -1)
    assert np.allclose(shares, game2048.spawn_chances(board, 30), atol=0.01)


def test_spawn_follows_its_generator_and_leaves_a_full_board() -> None:
    boards = np.zeros((20, 4, 4), int)
    generator = np.random.default_rng(3)
    assert np.array_equal(spawn(boards, generator), spawn(boards, 3))
    assert not np.array_equal(spawn(boards, generator), spawn(boards, 3))
    assert spawn("2 4/8 16", 0).tolist() == [[2, 4], [8, 16]]


def test_rollouts_are_the_points_of_random_play() -> None:
    # Sideways makes 16, and then the game ends, unless a 2 spawns under the 2 or a 4 under the 4.
    points = rollouts([[[2, 32], [8, 8]], [[2, 4], [4, 2]]], games=20_000, max_moves=2)
    expected = [[np.nan, 16 + 0.9 * 4, np.nan, 16], [np.nan] * 4]
    assert np.allclose(points, expected, atol=0.05, equal_nan=True)
    opening = Game(1).observation
    assert np.nanmean(rollouts(opening, 5000)) == pytest.approx(1095, abs=20)
    assert np.array_equal(rollouts(opening, seed=1), rollouts(opening, seed=1), equal_nan=True)
    assert not np.array_equal(rollouts(opening, seed=1), rollouts(opening), equal_nan=True)
    assert rollouts(np.zeros((0, 3, 3), int)).shape == (0, 4)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Game(1).fork(-1), ValueError, "seed must be from 0"),
        (lambda: spawn("2 0/0 0", 0.5), TypeError, "rng must be a NumPy Generator or a whole"),  # type: ignore[arg-type]
        (lambda: rollouts("2 0/0 0", games=0), ValueError, "games must be from 1"),
        (lambda: rollouts("2 0/0 0", max_moves=0), ValueError, "max_moves must be from 1"),
    ],
)
def test_a_bad_argument_names_its_cause(
    call: Callable[[], object], error: type[Exception], cause: str
) -> None:
    with pytest.raises(error, match=cause):
        call()
