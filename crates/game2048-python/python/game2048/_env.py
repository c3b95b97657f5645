"""One game as a Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _episodes, _native
from ._arguments import read_action, read_rules, read_seed
from ._game import Game


class Game2048Env(gymnasium.Env[NDArray[np.uint8], Any]):
    """Actions are 0 to 3: up, right, down, left. An observation is the board's exponents.

    The reward is the move's points. A blocked action changes nothing and earns 0. An episode ends
    when no move is left. `info` has `action_mask` and `score`.
    """

    metadata = {"render_modes": _episodes.RENDER_MODES, "render_fps": _episodes.RENDER_FPS}  # noqa: RUF012

    def __init__(
        self, size: str = "4x4", four_percent: int = 10, render_mode: str | None = None
    ) -> None:
        self._rules = read_rules(size, four_percent)
        self._game: Game | None = None
        self.render_mode = _episodes.read_render_mode(render_mode)
        self.observation_space = _episodes.observation_space(self._rules)
        self.action_space = gymnasium.spaces.Discrete(4)

    @property
    def game(self) -> Game:
        """The game in play. `game.record()` saves the episode."""
        if self._game is None:
            raise _episodes.not_yet_reset()
        return self._game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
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
        return self._game.observation, self._info()

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        game = self.game
        points = game._game.play(read_action(action))
        return game.observation, float(points or 0), game.is_over, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, as masked PPO asks for it."""
        return self.game.action_mask

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return _episodes.frame(self.render_mode, self.game.observation, self.game.score)

    def _info(self) -> dict[str, Any]:
        # `action_space.sample(mask=…)` takes nothing but int8.
        return {"action_mask": self.game.action_mask.view(np.int8), "score": self.game.score}
