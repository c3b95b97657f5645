"""The single environment."""

import pickle
from typing import Any

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from game2048 import Game, Game2048Env, to_board

ID = "game2048/Game2048-v0"


@pytest.mark.parametrize("size", ["4x4", "2x2", "5x3", "8x8"])
def test_it_passes_gymnasiums_checks(size: str) -> None:
    check_env(gym.make(ID, size=size).unwrapped)


@pytest.mark.parametrize(
    "option",
    [{"observation": "one_hot"}, {"blocked_reward": -1}, {"end_on_blocked": True}, {"end_at": 8}],
)
def test_each_option_passes_gymnasiums_checks(option: dict[str, Any]) -> None:
    check_env(gym.make(ID, **option).unwrapped)


def test_each_option_does_what_it_says() -> None:
    def step(action: int, **options: Any) -> Any:
        env = Game2048Env("2x2", **options)
        env.reset(seed=3, options={"board": "4 4/0 0"})
        return env.step(action)

    assert step(0)[1:4] == (0, False, False)
    assert step(0, blocked_reward=-2)[1:4] == (-2, False, False)
    assert step(0, end_on_blocked=True)[1:4] == (0, True, False)
    assert step(3, end_on_blocked=True, blocked_reward=-2, end_at=16)[1:4] == (8, False, False)
    assert step(3, end_at=8)[1:4] == (8, True, False)
    assert step(0, observation="one_hot")[0][0, 0].tolist() == [0, 0, 1, 0, 0, 0]
    figures = ["blocked", "moves", "top_tile", "seed"]
    assert [step(0)[4][name] for name in figures] == [True, 0, 4, 3]
    assert [step(3)[4][name] for name in figures] == [False, 1, 8, 3]


def test_an_episode_is_the_game_of_its_seed() -> None:
    env = Game2048Env()
    observation, info = env.reset(seed=42)
    env.action_space.seed(0)
    game = Game(seed=42)
    blocked = 0
    while not game.is_over:
        assert env.action_masks().tolist() == game.action_mask.tolist()
        assert game.action_mask[env.action_space.sample(mask=info["action_mask"])]
        action = env.action_space.sample()
        blocked += not game.action_mask[action]
        points = game.play(action) if game.action_mask[action] else 0
        observation, reward, terminated, truncated, info = env.step(action)
        assert np.array_equal(to_board(observation), game.board)
        assert (reward, terminated, truncated) == (points, game.is_over, False)
        assert info["score"] == game.score
    assert blocked > 0
    assert env.game.record() == game.record()

    env.reset()
    assert env.game.seed == 42 + 2**32


def test_an_episode_can_start_from_a_board() -> None:
    env = Game2048Env(size="2x2")
    observation, _ = env.reset(options={"board": "16 16/0 0"})
    assert observation.tolist() == [[4, 4], [0, 0]]
    assert env.step(3)[1] == 32


def test_a_pickled_environment_plays_on_alike() -> None:
    env = Game2048Env(size="3x3")
    env.reset(seed=5)
    env.step(1)
    twin = pickle.loads(pickle.dumps(env))
    assert twin.game == env.game
    assert np.array_equal(twin.reset()[0], env.reset()[0])


def test_it_renders_as_text() -> None:
    env = Game2048Env(size="3x2", render_mode="ansi")
    env.reset(options={"board": "2 0 16/0 4 0"})
    assert env.render() == " 2  . 16\n .  4  .\nscore 0\n"


def test_each_tile_has_a_picture_of_its_own() -> None:
    env = Game2048Env(size="8x8", render_mode="rgb_array")
    exponents = np.zeros(64, np.uint8)
    exponents[:58] = range(58)
    env.reset(options={"board": exponents.reshape(8, 8)})
    picture = env.render()
    assert (picture.shape, picture.dtype) == ((840, 840, 3), np.uint8)
    cells = picture[8:, 8:].reshape(8, 104, 8, 104, 3).swapaxes(1, 2).reshape(64, -1)
    assert len({cell.tobytes() for cell in cells}) == 58


def test_it_asks_for_a_reset_first() -> None:
    with pytest.raises(gym.error.ResetNeeded):
        Game2048Env().step(0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seed": -1}, "seed must be from 0"),
        ({"options": {"bored": 1}}, "no option 'bored'"),
        ({"options": {"board": "2 0 0/0 0 0"}}, "the board is 3x2, but size is 2x2"),
        ({"options": {"board": "32 32/0 0"}}, "outgrow the observation space"),
    ],
)
def test_a_bad_reset_leaves_the_game_alone(arguments: dict[str, Any], cause: str) -> None:
    env = Game2048Env(size="2x2")
    env.reset(seed=1)
    with pytest.raises(ValueError, match=cause):
        env.reset(**arguments)
    assert env.game == Game(1, "2x2")


def test_an_unknown_render_mode_is_refused() -> None:
    with pytest.raises(ValueError, match="render_mode must be"):
        Game2048Env(render_mode="human")


@pytest.mark.parametrize("first", [1, 3])
def test_a_one_hot_cell_has_the_flag_of_its_exponent_up_to_the_largest(first: int) -> None:
    exponents = np.array([0, *range(first, first + 15)]).reshape(4, 4)
    env = Game2048Env(observation="one_hot")
    options = {"board": to_board(exponents.astype(np.uint8))}
    observation, _ = env.reset(seed=0, options=options)
    assert np.array_equal(observation, np.eye(18, dtype=np.uint8)[exponents])
    # The vector environment has an encoder of its own.
    observations, _ = gym.make_vec(ID, 2, observation="one_hot").reset(seed=0, options=options)
    assert np.array_equal(observations, [observation, observation])
