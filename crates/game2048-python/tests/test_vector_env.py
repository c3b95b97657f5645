"""The vector environment, against Gymnasium's own loop over single ones."""

import copy
import pickle
import sys
import threading
from typing import Any

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

from game2048 import Coach, Game, Game2048VectorEnv, Record

ID = "game2048/Game2048-v0"


def assert_same(found: Any, expected: Any) -> None:
    if isinstance(expected, dict):
        assert found.keys() == expected.keys()
        if "seed" in expected:
            # Gymnasium keeps the single environments' seeds as objects, and `None` where masked.
            seeds = np.array([seed or 0 for seed in expected["seed"]], np.uint64)
            expected = expected | {"seed": seeds}
        for key in expected:
            assert_same(found[key], expected[key])
    elif isinstance(expected, tuple) or getattr(expected, "dtype", None) == np.dtype(object):
        for found_item, expected_item in zip(found, expected, strict=True):
            assert_same(found_item, expected_item)
    elif isinstance(expected, np.ndarray):
        assert found.dtype == expected.dtype
        assert np.array_equal(found, expected)
    else:
        assert found == expected


def assert_same_reset(found: Any, expected: Any, chosen: Any) -> None:
    """After a partial reset, Gymnasium's info has zeros for the other environments."""
    assert_same(found[0], expected[0])
    for key in expected[1]:
        assert_same(found[1][key][chosen], expected[1][key][chosen])
    assert_same(found[1]["_score"], chosen)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("count", "steps", "arguments"),
    [
        (70, 260, {}),
        (5, 400, {"max_episode_steps": 120}),
        (6, 150, {"size": "3x2", "four_percent": 50, "max_episode_steps": 20}),
        (70, 260, {"observation": "one_hot"}),
        (6, 150, {"observation": "one_hot", "size": "3x2"}),
        (5, 400, {"blocked_reward": -1.5}),
        (5, 100, {"end_on_blocked": True}),
        (5, 100, {"end_at": 16}),
    ],
)
def test_it_equals_single_environments(
    mode: AutoresetMode, count: int, steps: int, arguments: dict[str, Any]
) -> None:
    native = gym.make_vec(ID, count, autoreset_mode=mode, **arguments)
    singles = gym.make_vec(ID, count, "sync", {"autoreset_mode": mode}, **arguments)
    assert isinstance(native, Game2048VectorEnv)
    assert native.observation_space == singles.observation_space
    assert native.action_space == singles.action_space

    assert_same(native.reset(seed=7), singles.reset(seed=7))
    episodes = 0
    for actions in np.random.default_rng(0).integers(4, size=(steps, count)):
        result = native.step(actions)
        assert_same(result, singles.step(actions))
        assert np.array_equal(native.action_masks(), result[4]["action_mask"])
        finished = result[2] | result[3]
        episodes += finished.sum()
        # In the other modes too, a caller may reset by hand.
        if finished.any() and (mode is AutoresetMode.DISABLED or actions[0] == 0):
            found = native.reset(options={"reset_mask": finished})
            assert_same_reset(found, singles.reset(options={"reset_mask": finished}), finished)
    assert episodes >= count

    assert_same(native.reset(), singles.reset())
    seeds: Any = [None if index % 2 else 2**64 - 1 - index for index in range(count)]
    assert_same(native.reset(seed=seeds), singles.reset(seed=seeds))


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_a_hundred_blocked_actions_in_a_row_truncate(mode: AutoresetMode) -> None:
    native = gym.make_vec(ID, 3, autoreset_mode=mode)
    singles = gym.make_vec(ID, 3, "sync", {"autoreset_mode": mode})
    assert_same(native.reset(seed=0), singles.reset(seed=0))
    truncations = []
    for step in range(1, 140):
        result = native.step(np.full(3, 3))
        assert_same(result, singles.step(np.full(3, 3)))
        info = result[4].get("final_info", result[4])
        truncations += [step - info["moves"][index] for index in np.flatnonzero(result[3])]
    assert truncations == [100] * 3


def test_final_info_has_the_seed_of_the_game_that_ended() -> None:
    envs = Game2048VectorEnv(1, autoreset_mode="SameStep")
    envs.reset(seed=10)
    log = []
    for actions in np.random.default_rng(0).integers(4, size=(1000, 1)):
        log.append(actions[0])
        *_, info = envs.step(actions)
        if "final_info" in info:
            break
    final = info["final_info"]
    game = Game.from_record(Record(final["seed"][0], log, skip_blocked=True))
    assert game.is_over
    assert (final["seed"][0], info["seed"][0]) == (10, 10 + 2**32)
    assert [final[name][0] for name in ("score", "moves", "top_tile")] == [
        game.score,
        game.move_count,
        game.top_tile,
    ]


def test_the_action_on_a_resetting_step_is_ignored() -> None:
    envs, coach = Game2048VectorEnv(4, "2x2"), Coach(depth=1)
    observations, _ = envs.reset(seed=0)
    without_a_move = 0
    for _ in range(60):
        best = coach.hints(observations).best
        without_a_move += (best == -1).sum()
        observations, *_ = envs.step(best)
    assert without_a_move > 4


def test_environment_i_plays_seed_i_and_restarts_on_the_next_step() -> None:
    envs = Game2048VectorEnv(4096)
    observations, _ = envs.reset(seed=0)
    assert envs.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    assert envs.seeds.tolist() == list(range(4096))
    for index in (0, 42, 4095):
        assert np.array_equal(observations[index], Game(index).observation)


def test_unseeded_environments_play_different_games() -> None:
    seeds = set()
    for _ in range(2):
        envs = Game2048VectorEnv(8)
        envs.reset()
        seeds.update(envs.seeds.tolist())
    assert len(seeds) == 16


def test_a_seed_and_its_actions_make_a_record() -> None:
    envs = Game2048VectorEnv(3)
    envs.reset(seed=10)
    log = np.random.default_rng(0).integers(4, size=(40, 3))
    *_, (observations, _, _, _, info) = [envs.step(actions) for actions in log]
    game = Game.from_record(Record(envs.seeds[2], log[:, 2], skip_blocked=True))
    assert np.array_equal(game.observation, observations[2])
    assert game.score == info["score"][2]


@pytest.mark.parametrize("size", ["4x4", "3x3"])
def test_episodes_can_start_from_boards(size: str) -> None:
    envs = Game2048VectorEnv(3, size)
    boards = np.array([2 * Game(seed, size).board for seed in range(3)])
    envs.reset(seed=5, options={"board": boards})
    envs.reset(seed=5, options={"board": boards[0], "reset_mask": np.array([False, False, True])})
    games = [Game(5, board=boards[0]), Game(6, board=boards[1]), Game(7, board=boards[0])]
    actions = [game.action_mask.argmax() for game in games]
    observations, rewards, *_ = envs.step(actions)
    assert rewards.tolist() == [game.play(move) for game, move in zip(games, actions, strict=True)]
    assert np.array_equal(observations, [game.observation for game in games])


@pytest.mark.parametrize("mode", AutoresetMode)
def test_arrays_that_it_has_returned_never_change(mode: AutoresetMode) -> None:
    envs = Game2048VectorEnv(8, autoreset_mode=mode, max_episode_steps=3)
    results: list[Any] = [envs.reset(seed=0), envs.action_masks(), envs.seeds]
    snapshots = copy.deepcopy(results)
    for action in (0, 1, 2, 3) * 3:
        results.append(envs.step(np.full(8, action)))
        snapshots.append(copy.deepcopy(results[-1]))
    envs.reset(seed=99)
    assert_same(tuple(results), tuple(snapshots))


def test_without_copies_the_arrays_are_reused() -> None:
    reusing = Game2048VectorEnv(8, copy=False)
    copying = Game2048VectorEnv(8)
    assert_same(reusing.reset(seed=0), copying.reset(seed=0))
    arrays = []
    for action in range(4):
        result = reusing.step(np.full(8, action))
        assert_same(result, copying.step(np.full(8, action)))
        arrays.append(result[0])
    assert arrays[0] is arrays[-1]


@pytest.mark.parametrize("size", ["4x4", "3x2"])
def test_a_pickled_environment_plays_on_alike(size: str) -> None:
    envs = Game2048VectorEnv(70, size, max_episode_steps=30)
    envs.reset(seed=0)
    for number, actions in enumerate(np.random.default_rng(0).integers(4, size=(70, 70))):
        if number % 15 == 0:
            twin = pickle.loads(pickle.dumps(envs))
        assert_same(twin.step(actions), envs.step(actions))


def test_other_threads_run_during_a_step() -> None:
    envs = Game2048VectorEnv(20_000, "8x8")
    envs.reset(seed=0)
    actions = np.zeros(envs.num_envs, np.int64)
    may_run = threading.Event()
    has_run = threading.Event()

    def run() -> None:
        may_run.wait(timeout=60)
        has_run.set()

    thread = threading.Thread(target=run)
    thread.start()
    outputs = envs._new_outputs()
    interval = sys.getswitchinterval()
    # The other thread now runs only if this one gives up the GIL. NumPy may do so too, so only
    # the native step is called.
    sys.setswitchinterval(1000)
    try:
        may_run.set()
        for _ in range(1000):
            if not has_run.is_set():
                envs._vector.step(actions, True, *outputs[1:])
        assert has_run.is_set()
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def test_actions_may_be_words_and_letters() -> None:
    envs = Game2048VectorEnv(4)
    envs.reset(seed=0)
    by_number = copy.deepcopy(envs)
    assert_same(envs.step(["left", "D", "right", "Up"]), by_number.step([3, 2, 1, 0]))
    assert_same(envs.step(np.array(["down", 3, 1, "u"], object)), by_number.step([2, 3, 1, 0]))


def test_a_board_that_has_ended_ends_only_its_own_episode() -> None:
    envs = Game2048VectorEnv(2, "2x2")
    _, info = envs.reset(seed=0, options={"board": [[[2, 4], [4, 2]], [[2, 0], [0, 0]]]})
    assert info["action_mask"].tolist() == [[0, 0, 0, 0], [0, 1, 1, 0]]
    _, rewards, terminated, _, _ = envs.step([1, 1])
    assert (rewards.tolist(), terminated.tolist()) == ([0, 0], [True, False])
    assert envs.step([1, 1])[4]["action_mask"][0].any()


def test_it_renders_each_game() -> None:
    envs = Game2048VectorEnv(2, render_mode="ansi")
    envs.reset(seed=41)
    assert envs.render() == (f"{Game(41)}\n", f"{Game(42)}\n")


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        ([0, 1], ValueError, r"the shape \(3,\), not \(2,\)"),
        ([[0], [1], [2]], ValueError, r"the shape \(3,\), not \(3, 1\)"),
        ([0, 1, 4], ValueError, r"actions\[2\]: 4 is not an action"),
        ([0, -1, 2], ValueError, r"actions\[1\]: -1 is not an action"),
        ([0, 1, 256], ValueError, "256 is not an action"),
        ([0.0, 1.0, 2.0], TypeError, "whole numbers from 0 to 3, or words, not float64"),
        (["up", "up", "north"], ValueError, '"north" is not a'),
    ],
)
def test_bad_actions_change_no_game(actions: Any, error: type[Exception], cause: str) -> None:
    envs = Game2048VectorEnv(3)
    envs.reset(seed=0)
    untouched = copy.deepcopy(envs)
    with pytest.raises(error, match=cause):
        envs.step(actions)
    assert_same(envs.step(np.array([3, 9, 2, 9, 1], np.uint8)[::2]), untouched.step([3, 2, 1]))


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"seed": [1, 2]}, ValueError, "expected 3 seeds, not 2"),
        ({"seed": -1}, ValueError, "seed must be from 0"),
        ({"seed": 0.5}, TypeError, "seed must be a whole number"),
        ({"options": {"reset_mask": [1, 0, 0]}}, TypeError, "must hold booleans"),
        ({"options": {"reset_mask": [True]}}, ValueError, r"the shape \(3,\)"),
        ({"options": {"reset_mask": [True, False, True]}}, gym.error.ResetNeeded, "reset"),
        ({"options": {"board": np.zeros((2, 4, 4), int)}}, ValueError, "one board or 3"),
    ],
)
def test_a_bad_reset_names_its_cause(arguments: Any, error: type[Exception], cause: str) -> None:
    with pytest.raises(error, match=cause):
        Game2048VectorEnv(3).reset(**arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"num_envs": 0}, "num_envs must be from 1 to"),
        ({"num_envs": 10**12}, "num_envs must be from 1 to"),
        ({"autoreset_mode": "never"}, "one of 'NextStep', 'SameStep', 'Disabled', not 'never'"),
        ({"max_episode_steps": 0}, "max_episode_steps must be from 1"),
        ({"observation": "onehot"}, 'observation must be "exponents" or "one_hot"'),
        ({"blocked_reward": float("nan")}, "blocked_reward must be finite"),
        ({"end_at": 2000}, "end_at: 2000 is not a tile"),
        ({"end_at": 4}, "end_at must be 8 or more"),
    ],
)
def test_a_bad_argument_names_its_cause(arguments: dict[str, Any], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        Game2048VectorEnv(**arguments)


def test_a_tuple_of_the_masks_samples_legal_actions() -> None:
    envs = gym.make_vec(ID, num_envs=64)
    _, info = envs.reset(seed=0)
    masks = info["action_mask"]
    assert not masks.all()
    assert masks[np.arange(64), envs.action_space.sample(mask=tuple(masks))].all()
