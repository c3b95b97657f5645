"""Many games as a Gymnasium vector environment, stepped in native code."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _episodes, _native
from ._arguments import read_rules, read_seed, whole_number
from ._boards import read_boards

Flags: TypeAlias = NDArray[np.bool_]
Seeds: TypeAlias = int | Sequence[int | None] | NDArray[np.integer[Any]] | None


class _View(NamedTuple):
    """How the games stand."""

    observations: NDArray[np.uint8]
    action_masks: NDArray[np.uint8]
    figures: NDArray[np.uint64]
    """A row each of scores, moves, seeds and top tiles."""
    blocked: Flags

    def info(self, of: Flags) -> dict[str, Any]:
        """Gymnasium puts beside each entry the environments that it is given for."""
        signed = self.figures.view(np.int64)
        return {
            "action_mask": self.action_masks.view(np.int8),
            "_action_mask": of.copy(),
            "score": signed[0],
            "_score": of.copy(),
            "moves": signed[1],
            "_moves": of.copy(),
            "seed": self.figures[2],
            "_seed": of.copy(),
            "top_tile": signed[3],
            "_top_tile": of.copy(),
            "blocked": self.blocked,
            "_blocked": of.copy(),
        }


class _Outputs(NamedTuple):
    view: _View
    rewards: NDArray[np.float64]
    terminated: Flags
    truncated: Flags


class Game2048VectorEnv(VectorEnv[NDArray[Any], Any, NDArray[Any]]):
    """Plays as that many of `Game2048Env` would, step for step, and releases the GIL meanwhile.

    It takes the arguments of `Game2048Env`, and these.

    Args:
        autoreset_mode: One of Gymnasium's `AutoresetMode`s, or its value.
        max_episode_steps: Truncates episodes, as Gymnasium's `TimeLimit` does.
        copy: If false, each `step` writes over the arrays that the one before returned.
    """

    def __init__(
        self,
        num_envs: int = 1,
        size: str = "4x4",
        four_percent: int = 10,
        render_mode: str | None = None,
        *,
        observation: _episodes.ObservationKind = "exponents",
        blocked_reward: float = 0.0,
        end_on_blocked: bool = False,
        end_at: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        copy: bool = True,
    ) -> None:
        self.num_envs = whole_number("num_envs", num_envs, 1, _episodes.MOST_ENVS)
        self._rules = read_rules(size, four_percent)
        self.render_mode = _episodes.read_render_mode(render_mode)
        self.autoreset_mode = _read_autoreset_mode(autoreset_mode)
        self._encoding = _episodes.Encoding(observation, self._rules)
        options = _episodes.episode_options(
            blocked_reward, end_on_blocked, end_at, max_episode_steps
        )
        self.metadata = {
            "render_modes": _episodes.RENDER_MODES,
            "render_fps": _episodes.RENDER_FPS,
            "autoreset_mode": self.autoreset_mode,
        }

        self.single_observation_space = self._encoding.space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.single_action_space = gymnasium.spaces.Discrete(4)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

        self._vector = _native.Vector(self._rules, options, self.num_envs)
        self._is_reset = False
        self._all = np.ones(self.num_envs, np.bool_)
        self._reused = None if copy else self._new_outputs()

    @property
    def seeds(self) -> NDArray[np.uint64]:
        """The seed of each game in play. After a same-step autoreset, that is the new game's."""
        self._check_reset()
        return self._vector.seeds()

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Environment i plays `seed + i`, or the i-th of a list of seeds.

        `options` may have `reset_mask`, to reset only those environments, and `board`: one
        position for all to start from, or one for each.
        """
        known = _episodes.read_options(options, "reset_mask", "board")
        chosen = self._read_reset_mask(known.get("reset_mask"))
        boards = self._read_starts(known.get("board"), chosen)
        seeds = self._read_seeds(seed)
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))

        self._vector.reset(np.flatnonzero(chosen).astype(np.uintp), seeds[chosen], boards)
        self._is_reset = True
        view = self._observe()
        return self._shown(view), view.info(chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[Any], NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        self._check_reset()
        view, rewards, terminated, truncated = self._reused or self._new_outputs()
        restarts_first = self.autoreset_mode is AutoresetMode.NEXT_STEP
        actions = _episodes.read_action_array(actions, self.num_envs)
        finished = self._vector.step(actions, restarts_first, rewards, terminated, truncated)

        info = view.info(self._all)
        if finished and self.autoreset_mode is AutoresetMode.SAME_STEP:
            info |= self._restart_finished(finished, terminated | truncated)
        self._vector.observe(view)
        return self._shown(view), rewards, terminated, truncated, info

    def action_masks(self) -> Flags:
        """Whether each action is legal in each game. Shape (num_envs, 4)."""
        return self._observe().action_masks.view(np.bool_)

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        view = self._observe()
        games = zip(self._encoding.decode(view.observations), view.figures[0].tolist(), strict=True)
        return tuple(_episodes.frame(self.render_mode, board, score) for board, score in games)

    def _check_reset(self) -> None:
        if not self._is_reset:
            raise _episodes.not_yet_reset()

    def _new_view(self) -> _View:
        return _View(
            observations=np.empty((self.num_envs, *self._encoding.shape), np.uint8),
            action_masks=np.empty((self.num_envs, 4), np.uint8),
            figures=np.empty((4, self.num_envs), np.uint64),
            blocked=np.empty(self.num_envs, np.bool_),
        )

    def _shown(self, view: _View) -> NDArray[Any]:
        return view.observations.view(np.int8) if self._encoding.is_one_hot else view.observations

    def _new_outputs(self) -> _Outputs:
        return _Outputs(
            self._new_view(),
            rewards=np.empty(self.num_envs, np.float64),
            terminated=np.empty(self.num_envs, np.bool_),
            truncated=np.empty(self.num_envs, np.bool_),
        )

    def _observe(self) -> _View:
        self._check_reset()
        view = self._new_view()
        self._vector.observe(view)
        return view

    def _restart_finished(self, count: int, finished: Flags) -> dict[str, Any]:
        """Gives how those episodes ended, laid out as Gymnasium's own vector environments do."""
        final = _View(
            observations=np.empty((count, *self._encoding.shape), np.uint8),
            action_masks=np.zeros((self.num_envs, 4), np.uint8),
            figures=np.zeros((4, self.num_envs), np.uint64),
            blocked=np.zeros(self.num_envs, np.bool_),
        )
        indexes = self._vector.restart_finished(final)
        observations = np.empty(self.num_envs, object)
        observations[indexes] = np.fromiter(self._shown(final), object, count)
        return {
            "final_obs": observations,
            "_final_obs": finished.copy(),
            "final_info": final.info(finished),
            "_final_info": finished.copy(),
        }

    def _read_reset_mask(self, mask: ArrayLike | None) -> Flags:
        if mask is None:
            return self._all
        chosen = np.asarray(mask)
        if chosen.dtype != np.bool_:
            raise TypeError(f"reset_mask must hold booleans, not {chosen.dtype}")
        if chosen.shape != (self.num_envs,):
            raise ValueError(
                f"reset_mask must have the shape ({self.num_envs},), not {chosen.shape}"
            )
        if not chosen.all():
            self._check_reset()
        return chosen

    def _read_starts(self, boards: ArrayLike | None, chosen: Flags) -> NDArray[np.uint8] | None:
        if boards is None:
            return None
        starts = read_boards(boards)
        if starts.layout not in ((), (self.num_envs,)):
            raise ValueError(
                f"board must be one board or {self.num_envs} of them, "
                f"not an array of shape {starts.layout + starts.shape}"
            )
        each = np.broadcast_to(starts.exponents, (self.num_envs, *starts.shape))
        return _episodes.read_starts(each[chosen], self._rules).exponents

    def _read_seeds(self, seed: Seeds) -> NDArray[np.uint64]:
        if not (seed is None or isinstance(seed, Sequence | np.ndarray)):
            # As in a `Batch`, seeds wrap at 2**64.
            return np.arange(self.num_envs, dtype=np.uint64) + np.uint64(read_seed(seed))

        if self._is_reset:
            seeds = self._vector.next_seeds()
        else:
            seeds = _episodes.random_seeds(self.np_random, self.num_envs)
        if seed is None:
            return seeds
        if len(seed) != self.num_envs:
            raise ValueError(f"expected {self.num_envs} seeds, not {len(seed)}")
        for index, given in enumerate(seed):
            if given is not None:
                seeds[index] = read_seed(given)
        return seeds


def _read_autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        modes = ", ".join(repr(known.value) for known in AutoresetMode)
        raise ValueError(f"autoreset_mode must be one of {modes}, not {mode!r}") from None
