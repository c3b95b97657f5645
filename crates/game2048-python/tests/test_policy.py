"""The built-in players as policies, and the coach's rewards."""

import pickle
from typing import Any

import numpy as np
import pytest

import game2048
from game2048 import Coach, Game, Game2048Env, evaluate, policy

PLAYERS = ["random", "greedy", "beginner", "casual", "keen", "ai"]


def boards_and_rewards(name: str, coach: Coach, moves: int, games: int = 8) -> tuple[Any, Any]:
    """What the player met in a few games, and the reward of each action that it took."""
    act, boards, rewards = policy(name), [], []

    def noting(observations: Any, masks: Any) -> Any:
        actions = act(observations, masks)
        boards.append(observations)
        rewards.append(coach.rewards(observations)[np.arange(len(actions)), actions])
        return actions

    evaluate(noting, games=games, max_episode_steps=moves)
    return np.concatenate(boards), np.concatenate(rewards)


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("random", 1050, 1140),
        ("greedy", 2900, 3300),
        ("beginner", 3000, 5000),
        ("casual", 1e4, 2e4),
    ],
)
def test_a_player_scores_what_it_does_in_the_command(name: str, least: int, most: int) -> None:
    assert least < evaluate(policy(name), games=1000).mean_score < most


@pytest.mark.parametrize("name", PLAYERS)
def test_a_player_acts_in_any_environment_and_repeats(name: str) -> None:
    env = Game2048Env(size="3x4")
    observation, info = env.reset(seed=0)
    act = policy(name, seed=5)
    for _ in range(10):
        observation, *_, info = env.step(act(observation, info["action_mask"]))
    assert info["moves"] == 10

    boards = np.broadcast_to(observation, (5, 4, 4, 3))
    again = pickle.loads(pickle.dumps(act))
    assert act(boards).tolist() == again(boards, game2048.afterstates(boards).legal).tolist()
    assert act("2 4/4 2") == 0
    assert act(np.zeros((0, 4, 4), np.uint8)).shape == (0,)


def test_random_is_even_over_each_mask() -> None:
    for mask in np.ndindex(2, 2, 2, 2):
        if any(mask):
            actions = policy("random")(Game(0).board, np.tile(mask, (12_000, 1)))
            shares = np.bincount(actions, minlength=4) / 12_000
            assert np.allclose(shares, np.divide(mask, sum(mask)), atol=0.015)


@pytest.mark.parametrize("coach", [Coach(), Coach(depth=3)])
def test_the_engine_plays_the_hint_on_any_number_of_threads(coach: Coach) -> None:
    boards = boards_and_rewards("casual", Coach(depth=1), 400)[0][::40]
    best = coach.hints(boards).best
    for threads in (1, 3):
        assert np.array_equal(policy("ai", coach=coach, threads=threads)(boards), best)


def test_rewards_run_from_a_certain_loss_to_the_best_action() -> None:
    coach = Coach()
    rewards = coach.rewards("512 256 64 8/16 128 32 4/2 8 16 2/0 4 2 8")
    assert np.array_equal(rewards, [np.nan, np.nan, 0, 1], equal_nan=True)
    assert np.isnan(coach.rewards("2 4/4 2")).all()

    boards = boards_and_rewards("beginner", Coach(depth=1), 400)[0][::10]
    rewards = coach.rewards(boards)
    assert np.array_equal(np.isnan(rewards), ~game2048.afterstates(boards).legal)
    assert (rewards[np.arange(len(boards)), coach.hints(boards).best] == 1).all()
    assert 0 <= np.nanmin(rewards) <= np.nanmax(rewards) <= 1


def test_a_stronger_player_earns_more() -> None:
    coach = Coach()
    games = {"random": 60, "beginner": 30, "casual": 4, "keen": 4, "ai": 2}
    means = [boards_and_rewards(name, coach, 400, games[name])[1].mean() for name in games]
    assert means == sorted(set(means))
    assert means[-1] == 1


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"name": "master"}, ValueError, "no player 'master' .there are random, greedy"),
        ({"name": 3}, TypeError, "name must be text"),
        ({"name": "keen", "threads": 2}, ValueError, 'go with "ai"'),
        ({"name": "ai", "coach": 2}, TypeError, "coach must be a Coach"),
        ({"name": "random", "seed": "a"}, TypeError, "seed must be a NumPy Generator"),
    ],
)
def test_a_bad_policy_names_its_cause(arguments: Any, error: type[Exception], cause: str) -> None:
    with pytest.raises(error, match=cause):
        policy(**arguments)
