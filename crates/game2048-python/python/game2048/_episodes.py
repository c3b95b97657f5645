"""What the single environment, the vector one and `evaluate` have in common."""

import math
import numbers
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import LARGEST_SEED, packed, read_actions, read_tile, whole_number
from ._boards import BoardLike, Boards, face_values, highest_exponent, read_boards
from ._drawing import as_picture, as_text

RENDER_MODES = ["ansi", "rgb_array"]
RENDER_FPS = 8
MOST_ENVS = 2**22

ObservationKind: TypeAlias = Literal["exponents", "one_hot"]


class Encoding:
    """How a board is shown to an agent.

    A game builds no tile above 2^(cells + 1), so the bound on a cell is that tile's exponent. Flags
    are `int8`, so that they are never mistaken for exponents.
    """

    def __init__(self, kind: ObservationKind, rules: _native.Rules) -> None:
        if kind not in ("exponents", "one_hot"):
            raise ValueError(f'observation must be "exponents" or "one_hot", not {kind!r}')
        self.is_one_hot = kind == "one_hot"
        self._highest = highest_exponent(*rules.shape)
        self.shape = (*rules.shape, self._highest + 1) if self.is_one_hot else rules.shape
        self.dtype: type[np.integer[Any]] = np.int8 if self.is_one_hot else np.uint8

    def space(self) -> gymnasium.Space[Any]:
        return gymnasium.spaces.Box(
            0, 1 if self.is_one_hot else self._highest, self.shape, self.dtype
        )

    def encode(self, exponents: NDArray[np.uint8]) -> NDArray[Any]:
        return _flags(self._highest).take(exponents, axis=0) if self.is_one_hot else exponents

    def decode(self, observation: NDArray[Any]) -> NDArray[Any]:
        return observation.argmax(axis=-1).astype(np.uint8) if self.is_one_hot else observation


@cache
def _flags(highest: int) -> NDArray[np.int8]:
    """A row of flags for each exponent."""
    return np.eye(highest + 1, dtype=np.int8)


def episode_options(
    blocked_reward: float, end_on_blocked: bool, end_at: int | None, most_steps: int | None = None
) -> _native.Options:
    if not isinstance(blocked_reward, numbers.Real):
        raise TypeError(f"blocked_reward must be a number, not {type(blocked_reward).__name__}")
    if not math.isfinite(blocked_reward):
        raise ValueError(f"blocked_reward must be finite, not {blocked_reward}")
    if not isinstance(end_on_blocked, bool | np.bool_):
        raise TypeError(f"end_on_blocked must be a bool, not {type(end_on_blocked).__name__}")
    if most_steps is not None:
        most_steps = whole_number("max_episode_steps", most_steps, 1, 2**63)
    tile = read_tile("end_at", end_at)
    return _native.Options(float(blocked_reward), bool(end_on_blocked), tile, most_steps)


def read_action_array(actions: ArrayLike, count: int) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.shape != (count,):
        raise ValueError(f"actions must have the shape ({count},), not {array.shape}")
    if array.dtype.kind in "UO":
        # From the caller's own items, since NumPy turns the numbers of a mixed list into text.
        return read_actions(np.asarray(actions, object).tolist())
    if array.dtype.kind not in "iu":
        raise TypeError(f"actions must be whole numbers from 0 to 3, or words, not {array.dtype}")
    return packed(array, np.int64)


def read_render_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f'render_mode must be "ansi", "rgb_array" or None, not {render_mode!r}')
    return render_mode


def frame(render_mode: str, exponents: NDArray[np.uint8], score: int) -> str | NDArray[np.uint8]:
    return as_text(exponents, score) + "\n" if render_mode == "ansi" else as_picture(exponents)


def read_options(options: Mapping[str, Any] | None, *known: str) -> Mapping[str, Any]:
    if options is None:
        return {}
    if not isinstance(options, Mapping):
        raise TypeError(f"options must be a dict, not {type(options).__name__}")
    for name in options:
        if name not in known:
            raise ValueError(f"reset has no option {name!r} (it has {', '.join(map(repr, known))})")
    return options


def read_starts(boards: BoardLike, rules: _native.Rules) -> Boards:
    """Boards that episodes can start from. One with no legal move ends on its first step."""
    starts = read_boards(boards)
    starts.check_size(rules)
    # A sum that a game could reach keeps every later tile within the observation space.
    ceiling = 2 ** (highest_exponent(*rules.shape) + 1)
    if (face_values(starts.exponents).sum(axis=(1, 2), dtype=np.uint64) >= ceiling).any():
        raise ValueError(
            f"an episode cannot start from tiles that add up to {ceiling} or more: "
            f"on {rules.size}, they would outgrow the observation space"
        )
    return starts


def random_seeds(generator: np.random.Generator, count: int) -> NDArray[np.uint64]:
    return generator.integers(LARGEST_SEED, size=count, dtype=np.uint64, endpoint=True)


def not_yet_reset() -> gymnasium.error.ResetNeeded:
    return gymnasium.error.ResetNeeded("there is no game yet: call reset() first")
