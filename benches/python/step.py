"""Steps a second from Python, beside the baseline and others.

All play uniformly random legal moves in 4,096 games that restart by themselves, on one core, and
take turns. Only `step` is timed, in processor time, up to where its observations, rewards and
masks are NumPy arrays.
"""

import ctypes
import itertools
import platform
import subprocess
import tempfile
import time
from collections.abc import Callable
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeAlias

import gymnasium as gym
import numpy as np
from measuring import Round, medians, table
from numpy.typing import NDArray

import game2048

GAMES = 4096
# Ours get to where games end and restart. The others are too slow to, which can only favour them.
OUR_STEPS = 128
OTHERS_STEPS = 2

Step: TypeAlias = Callable[[NDArray[Any]], NDArray[Any]]
"""Takes actions, and gives the next action masks."""


def baseline(folder: Path) -> Round | None:
    """`None` unless this is x86-64 with AVX2 and BMI2."""
    if platform.machine() != "x86_64":
        return None
    library = folder / "baseline.so"
    source = Path(__file__).with_name("baseline.rs")
    options = ["--edition=2024", "--crate-type=cdylib", "-Copt-level=3"]
    subprocess.run(["rustc", *options, source, "-o", library], check=True)
    play = ctypes.CDLL(str(library)).play_baseline
    play.argtypes = [ctypes.c_uint64]
    play.restype = ctypes.c_uint64
    if play(1) == 0:
        return None

    def one_round() -> float:
        started = time.process_time()
        moves: int = play(5000)
        return moves / (time.process_time() - started)

    return one_round


def ours(**arguments: Any) -> Step:
    envs = gym.make_vec("game2048/Game2048-v0", GAMES, **arguments)
    envs.reset(seed=0)
    return lambda actions: envs.step(actions)[4]["action_mask"]


def with_pgx() -> Step:
    import jax
    import pgx
    from pgx.experimental import auto_reset

    env = pgx.make("2048")
    key = jax.random.PRNGKey(0)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(key, GAMES))

    def advance(state: Any, actions: Any, key: Any) -> Any:
        keys = jax.random.split(key, GAMES + 1)
        return jax.vmap(auto_reset(env.step, env.init))(state, actions, keys[1:]), keys[0]

    compiled = jax.jit(advance)

    def step(actions: NDArray[Any]) -> NDArray[Any]:
        nonlocal state, key
        state, key = compiled(state, actions, key)
        outputs = [state.observation, state.rewards, state.legal_action_mask]
        return [np.asarray(output) for output in outputs][-1]

    return step


def with_jumanji() -> Step:
    import jax
    import jumanji
    from jumanji.wrappers import AutoResetWrapper

    env = AutoResetWrapper(jumanji.make("Game2048-v1"))
    state, _ = jax.jit(jax.vmap(env.reset))(jax.random.split(jax.random.PRNGKey(0), GAMES))
    compiled = jax.jit(jax.vmap(env.step))

    def step(actions: NDArray[Any]) -> NDArray[Any]:
        nonlocal state
        state, result = compiled(state, actions)
        outputs = [result.observation.board, result.reward, result.observation.action_mask]
        return [np.asarray(output) for output in outputs][-1]

    return step


def with_envpool() -> Step:
    import envpool

    envs = envpool.make_gymnasium("Game2048-v1", num_envs=GAMES, num_threads=1, seed=0)
    envs.reset()
    return lambda actions: envs.step(actions)[0]["action_mask"]


def with_envpools_pgx() -> Step:
    import envpool

    envs = envpool.make_gymnasium("Play2048-v1", num_envs=GAMES, num_threads=1, seed=0)
    envs.reset()
    return lambda actions: envs.step(actions)[4]["legal_action_mask"]


def rounds_of(step: Step, steps: int = OUR_STEPS, action_type: type = np.int64) -> Round:
    act = game2048.policy("random")
    masks = np.ones((GAMES, 4), np.bool_)

    def play(steps: int) -> float:
        nonlocal masks
        spent = 0.0
        for _ in range(steps):
            actions = act(masks, masks).astype(action_type)
            started = time.process_time()
            masks = step(actions)
            spent += time.process_time() - started
        return steps * GAMES / spent

    # The first round is not counted, since it may compile.
    play(steps)
    return lambda: play(steps)


def evaluating() -> float:
    """With a policy that costs nothing: it hands back one of a few arrays in turn."""
    actions = itertools.cycle([np.full(GAMES, action) for action in (3, 2, 1, 2, 0)])
    steps = 0

    def policy(_: Any, masks: Any) -> Any:
        nonlocal steps
        steps += len(masks)
        return next(actions)[: len(masks)]

    started = time.process_time()
    game2048.evaluate(policy, games=16 * GAMES, batch_size=GAMES)
    return steps / (time.process_time() - started)


def copying_one_hot() -> Step:
    """Only copies arrays as large as a step's one-hot observations."""
    envs = gym.make_vec("game2048/Game2048-v0", GAMES, observation="one_hot")
    observations, info = envs.reset(seed=0)
    return lambda _: (observations.copy(), info["action_mask"])[1]


def choosing_at_random() -> float:
    act = game2048.policy("random")
    observations, info = gym.make_vec("game2048/Game2048-v0", GAMES).reset(seed=0)
    started = time.process_time()
    for _ in range(OUR_STEPS):
        act(observations, info["action_mask"])
    return OUR_STEPS * GAMES / (time.process_time() - started)


def tables() -> str:
    contenders = {
        "`step` on 4x4": rounds_of(ours()),
        "With `copy=False`": rounds_of(ours(copy=False)),
        "With 20% of 4s": rounds_of(ours(four_percent=20)),
        "With same-step autoreset": rounds_of(ours(autoreset_mode="SameStep")),
        **{f"On {size}": rounds_of(ours(size=size)) for size in ("3x3", "5x5", "8x8")},
        "With one-hot observations, 18 bytes a cell": rounds_of(ours(observation="one_hot")),
        "NumPy copying those arrays, and nothing else": rounds_of(copying_one_hot()),
        "`evaluate`, with a policy that costs nothing": evaluating,
        '`policy("random")` alone': choosing_at_random,
    }
    with tempfile.TemporaryDirectory() as folder:
        if play := baseline(Path(folder)):
            contenders["The baseline in the same process, with no observations"] = play
    others = [
        ("jumanji", ", with exponents as `int32`", with_jumanji),
        ("pgx", ", one-hot with 31 bytes a cell", with_pgx),
        ("envpool", ", Game2048", with_envpool),
        ("envpool", ", Play2048", with_envpools_pgx),
    ]
    for package, kind, make in others:
        if find_spec(package):
            name = f"{package} {version(package)}{kind}"
            contenders[name] = rounds_of(make(), OTHERS_STEPS, np.int32)

    rows = [
        (name, f"{rate / 1e6:.{int(rate < 1e7)}f}", f"{share:.2f}")
        for name, (rate, share) in medians(contenders, rounds=9).items()
    ]
    return table(("4,096 games", "Million steps a second", "Share of the first"), rows)
