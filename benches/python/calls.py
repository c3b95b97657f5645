"""The package's other calls, on small inputs and large, and the coach's rewards."""

import resource
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from measuring import Round, medians, shown, table, timed
from numpy.typing import NDArray

import game2048
from game2048 import Coach, Game, evaluate, odds_array, policy

ENDGAMES = [
    "16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2",
    "16384 8192 4096 2048/128 256 512 1024/4 2 0 0/2 0 0 0",
]


def boards_of(game: Game, player: str, most: int) -> NDArray[np.uint8]:
    """The boards that a player meets in a game."""
    act, boards = policy(player), list[NDArray[np.uint8]]()
    while len(boards) < most and not game.is_over:
        boards.append(game.observation)
        game.play(act(boards[-1], game.action_mask))
    return np.array(boards)


def one_and_many() -> str:
    boards = np.concatenate([boards_of(Game(seed), "casual", 500) for seed in range(10)])
    coach, shallow, generator = Coach(), Coach(depth=2), np.random.default_rng(0)
    calls: list[tuple[str, Callable[[Any], object], int]] = [
        ("`afterstates`", game2048.afterstates, 4000),
        ("`spawn`", lambda boards: game2048.spawn(boards, generator), 4000),
        ("`spawn_chances`", game2048.spawn_chances, 4000),
        ("`symmetries`", game2048.symmetries, 4000),
        ("`canonical`", game2048.canonical, 4000),
        ('`policy("casual")`', policy("casual"), 4000),
        ("`Coach(depth=2).values`", shallow.values, 4000),
        ("`rollouts`", game2048.rollouts, 400),
        ("`Coach().rewards`", coach.rewards, 400),
        ("`Coach().hints`", coach.hints, 400),
    ]
    return table(
        ("For each board", "All in one array", "One at a time", "Share of the speed"),
        [_one_and_many(name, call, boards[:count]) for name, call, count in calls],
    )


def _one_and_many(name: str, call: Callable[[Any], object], boards: Any) -> list[str]:
    # A quick call is repeated, or the first touch of its memory would be most of its time.
    repeats = len(boards) // 400
    many = timed(lambda: [call(boards) is None for _ in range(repeats)], repeats * len(boards))
    return _compared(name, many, timed(lambda: [call(board) for board in boards], len(boards)))


def _compared(name: str, usual: Round, other: Round, rounds: int = 5) -> list[str]:
    (first, _), (second, ratio) = medians({"usual": usual, "other": other}, rounds).values()
    return [name, shown(first), shown(second), f"{1 / ratio:.2f}"]


def shared_work(command: Path) -> str:
    games = np.array([boards_of(Game(0, board=start), "ai", 30) for start in ENDGAMES])
    late = boards_of(Game(0, "4x2", board="128 32 2 0/0 0 0 0"), "ai", 100)
    rows = [
        _compared(
            "Hints in two games' endgames: one game after the other, and in turn",
            timed(lambda: Coach().hints(games)),
            timed(lambda: Coach().hints(games.swapaxes(0, 1))),
            rounds=3,
        ),
        _compared(
            f"`odds_array` on 4x2: a game's first board, and {len(late)} of its boards",
            timed(lambda: odds_array(late[:1], threads=1)),
            timed(lambda: odds_array(late, threads=1)),
            rounds=3,
        ),
        _engine(command),
    ]
    return table(("Work", "The first way", "The second", "Share of the speed"), rows)


def _engine(command: Path, games: int = 16, moves: int = 1000) -> list[str]:
    def simulate(moves: int) -> float:
        options = f"simulate --player ai --threads 1 --games {games} --max-moves {moves}"
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([command, *options.split()], check=True, capture_output=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    act = policy("ai", threads=1)
    return _compared(
        'A move of the engine: in `simulate`, and as `policy("ai")` in `evaluate`',
        # Less the time that the command takes to start and to unpack its weights.
        lambda: (simulate(moves) - simulate(1)) / (games * (moves - 1)),
        timed(lambda: evaluate(act, games, max_episode_steps=moves, progress=False), games * moves),
        rounds=3,
    )


def rewards() -> str:
    players = {"random": 200, "beginner": 60, "casual": 20, "keen": 10, "ai": 4, None: 100}
    return table(
        ("Player", "Games", "Mean reward of a move", "Made 4096"),
        [_rewards_of(name, games) for name, games in players.items()],
    )


def _rewards_of(name: str | None, games: int) -> list[str]:
    """With no name, the player takes the highest reward."""
    coach, player, earned = Coach(), name and policy(name), []

    def act(observations: Any, masks: Any) -> Any:
        rewards = coach.rewards(observations)
        actions = player(observations, masks) if player else np.nanargmax(rewards, axis=1)
        earned.append(rewards[np.arange(len(actions)), actions])
        return actions

    made = evaluate(act, games, end_at=4096, progress=False).reached[4096]
    label = f"`{name}`" if name else "Always the highest reward"
    return [label, str(games), f"{np.concatenate(earned).mean():.2f}", f"{made:.0%}"]
