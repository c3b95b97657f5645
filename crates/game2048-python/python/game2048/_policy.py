"""The built-in players as policies."""

import os
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import MOST_THREADS, packed, read_rules, whole_number
from ._boards import BoardLike, read_boards
from ._coach import Coach
from ._random import RandomSource, random_words, read_generator
from ._rules import afterstates

ENGINE = ("ai", "expert")
PLAYERS = ("random", "greedy", "beginner", "casual", "keen", *ENGINE)


class BuiltInPolicy:
    """What `policy` gives. It can be pickled."""

    def __init__(
        self,
        name: str,
        generator: np.random.Generator,
        four_percent: int,
        coach: Coach | None,
        threads: int,
    ) -> None:
        self._name = name
        self._generator = generator
        self._four_percent = four_percent
        self._coach = coach
        self._threads = threads

    def __call__(self, observations: BoardLike, masks: ArrayLike | None = None) -> Any:
        """An action for each board: an `int64` array of their shape, or one number for one board.

        A game that has ended gets 0. Only `random` reads the masks, to spare looking at the boards.
        """
        if self._name == "random":
            return self._at_random(afterstates(observations).legal if masks is None else masks)

        read = read_boards(observations)
        rules = read_rules(read.size, self._four_percent)
        if self._coach is None:
            words = random_words(self._generator, len(read.exponents))
            actions = _native.choose(self._name, read.exponents, rules, words)
        else:
            actions = self._coach._coach.choose(read.exponents, rules, self._threads)
        return actions.reshape(read.layout)[()]

    def _at_random(self, masks: ArrayLike) -> NDArray[np.int64]:
        flags = np.asarray(masks)
        if flags.shape[-1:] != (4,):
            raise ValueError(f"masks must have the shape (…, 4), not {flags.shape}")
        if flags.dtype.kind not in "biu":
            raise TypeError(f"masks must hold booleans or whole numbers, not {flags.dtype}")
        flags = flags.view(np.uint8) if flags.itemsize == 1 else flags != 0
        words = random_words(self._generator, flags.size // 4)
        actions = _native.choose_at_random(packed(flags, np.uint8).reshape(-1), words)
        return actions.reshape(flags.shape[:-1])[()]

    def __repr__(self) -> str:
        return f"<policy {self._name}>"


def policy(
    name: str,
    seed: RandomSource = 0,
    *,
    four_percent: int = 10,
    coach: Coach | None = None,
    threads: int | None = None,
) -> BuiltInPolicy:
    """A built-in player, as a function `policy(observations, masks)` that gives the actions.

    Args:
        name: `"random"`, `"greedy"`, `"beginner"`, `"casual"`, `"keen"`, or `"ai"` for the engine,
            which is also `"expert"`.
        seed: A seed or a NumPy `Generator`, for the player's own choices. It decides no spawn.
        four_percent: The share of 4s that the engine reckons with.
        coach: Plays by this coach's engine, such as `Coach(depth=2)`, in place of the default one.
        threads: How many the engine shares a batch among; all cores if left out.
    """
    if not isinstance(name, str):
        raise TypeError(f"name must be text, not {type(name).__name__}")
    if name.lower() not in PLAYERS:
        raise ValueError(f"there is no player {name!r} (there are {', '.join(PLAYERS)})")
    name = name.lower()
    if not (coach is None or isinstance(coach, Coach)):
        raise TypeError(f"coach must be a Coach, not {type(coach).__name__}")
    if name not in ENGINE and not (coach is None and threads is None):
        raise ValueError(f'coach and threads go with "ai", not with {name!r}')
    if name in ENGINE and coach is None:
        coach = Coach()
    return BuiltInPolicy(
        name,
        read_generator("seed", seed),
        whole_number("four_percent", four_percent, 0, 100),
        coach,
        _cores() if threads is None else whole_number("threads", threads, 1, MOST_THREADS),
    )


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
