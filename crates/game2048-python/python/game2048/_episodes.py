"""What the single environment and the vector one have in common."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import LARGEST_SEED
from ._boards import LARGEST_EXPONENT, BoardLike, Boards, face_values, read_boards
from ._drawing import as_picture, as_text
from ._rules import afterstates

RENDER_MODES = ["ansi", "rgb_array"]
RENDER_FPS = 8


def observation_space(rules: _native.Rules) -> gymnasium.Space[Any]:
    """A game builds no tile above 2^(cells + 1), so code that scales by the bound wastes little."""
    rows, columns = rules.shape
    return gymnasium.spaces.Box(0, _highest_exponent(rules), (rows, columns), np.uint8)


def _highest_exponent(rules: _native.Rules) -> int:
    rows, columns = rules.shape
    return min(rows * columns + 1, LARGEST_EXPONENT)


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
    """Boards that episodes can start from."""
    starts = read_boards(boards)
    starts.check_size(rules)
    if not afterstates(starts.exponents).legal.any(axis=-1).all():
        raise ValueError("an episode cannot start from a board that has no legal move")
    # A sum that a game could reach keeps every later tile within the observation space.
    ceiling = 2 ** (_highest_exponent(rules) + 1)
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
