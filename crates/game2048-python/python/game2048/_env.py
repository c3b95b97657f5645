"""One game as a Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _episodes, _native
from ._arguments import read_action, read_rules, read_seed
from ._game import Game


class _Seed(int):
    """Gymnasium's vector environments would put a plain `int` into an array too narrow for it."""

    __slots__ = ()


class Game2048Env(gymnasium.Env[NDArray[Any], Any]):
    """Actions are 0 to 3: up, right, down, left. The reward is the move's points.

    An episode ends when no move is left. A blocked action changes nothing, and 100 of them in a row
    truncate the episode. `info` has `action_mask`, `score`, `moves`, `seed`, `top_tile`, and
    whether the action was `blocked`.

    Args:
        observation: `"exponents"`, or `"one_hot"` for a last axis with a flag for each exponent.
        blocked_reward: What a blocked action earns.
        end_on_blocked: Whether a blocked action ends the episode.
        end_at: A tile that ends the episode.
    """

    metadata = {"render_modes": _episodes.RENDER_MODES, "render_fps": _episodes.RENDER_FPS}  # noqa: RUF012

    def __init__(
        self,
        size: str = "4x4",
        four_percent: int = 10,
        render_mode: str | None = None,
        *,
        observation: _episodes.ObservationKind = "exponents",
        blocked_reward: float = 0.0,
        end_on_blocked: bool = False,
        end_at: int | None = None,
    ) -> None:
        self._rules = read_rules(size, four_percent)
        self._encoding = _episodes.Encoding(observation, self._rules)
        self._options = _episodes.episode_options(blocked_reward, end_on_blocked, end_at)
        self._game: Game | None = None
        self._blocked_in_a_row = 0
        self.render_mode = _episodes.read_render_mode(render_mode)
        self.observation_space = self._encoding.space()
        self.action_space = gymnasium.spaces.Discrete(4)

    @property
    def game(self) -> Game:
        """The game in play. `game.record()` saves the episode."""
        if self._game is None:
            raise _episodes.not_yet_reset()
        return self._game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Starts `Game(seed)`. With no seed, it is the last game's plus 2**32, or at first random.

        `options={"board": board}` starts from that position.
        """
        seed = None if seed is None else read_seed(seed)
        board = _episodes.read_options(options, "board").get("board")
        if board is not None:
            _episodes.read_starts(board, self._rules)

        super().reset(seed=seed)
        if seed is None and self._game is not None:
            seed = _native.seed_after(self._game.seed)
        elif seed is None:
            seed = int(_episodes.random_seeds(self.np_random, 1)[0])
        self._game = Game(
            seed, self._rules.size, four_percent=self._rules.four_percent, board=board
        )
        self._blocked_in_a_row = 0
        return self._encoding.encode(self._game.observation), self._info()

    def step(self, action: SupportsIndex) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        game = self.game
        points = game._game.play(read_action(action))
        self._blocked_in_a_row = self._blocked_in_a_row + 1 if points is None else 0
        outcome = self._options.outcome(game._game, points or 0, self._blocked_in_a_row)
        return self._encoding.encode(game.observation), *outcome, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, as masked PPO asks for it."""
        return self.game.action_mask

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return _episodes.frame(self.render_mode, self.game.observation, self.game.score)

    def _info(self) -> dict[str, Any]:
        game = self.game
        return {
            # `action_space.sample(mask=…)` takes nothing but int8.
            "action_mask": game.action_mask.view(np.int8),
            "score": game.score,
            "moves": game.move_count,
            "seed": _Seed(game.seed),
            "top_tile": game.top_tile,
            "blocked": self._blocked_in_a_row > 0,
        }
