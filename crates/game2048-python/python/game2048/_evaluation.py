"""Measuring a policy on a run of seeds."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from tqdm import tqdm

from . import _episodes, _native
from ._arguments import read_rules, read_seed, whole_number
from ._boards import BoardLike, read_boards

Policy: TypeAlias = Callable[[NDArray[Any], NDArray[np.bool_]], ArrayLike]
"""Takes observations and action masks, with a row for each game in play, and gives the actions."""

USUAL_GAMES = 1000
MOST_GAMES = 10**8
SECONDS_BEFORE_PROGRESS = 2


@dataclass(frozen=True, eq=False, repr=False)
class Evaluation:
    """What a policy's games came to. The arrays have an item for each game, in the seeds' order."""

    mean_score: float
    score_margin: float | None
    """Half the width of the mean's 95% confidence interval; `None` for one game."""
    reached: dict[int, float]
    """For each tile, the share of games that made it."""
    reached_intervals: dict[int, tuple[float, float]]
    """The 95% confidence interval of each share."""
    survival: dict[int, float | None]
    """For each tile, the share that made it of the games that made half of it, if any did."""
    seeds: NDArray[np.uint64]
    scores: NDArray[np.int64]
    moves: NDArray[np.int64]
    top_tiles: NDArray[np.int64]
    cut_short: NDArray[np.bool_]
    """Whether the game was truncated. It counts with the score that it had."""

    def __repr__(self) -> str:
        margin = "" if self.score_margin is None else f" ± {self.score_margin:,.0f}"
        lines = [f"Games       {len(self.scores):,}", f"Mean score  {self.mean_score:,.0f}{margin}"]
        if self.cut_short.any():
            lines.append(f"Cut short   {self.cut_short.sum():,} (blocked actions, or too long)")
        lines += ["", "    Tile  Reached   95% interval  Survival"]
        for tile, share in self.reached.items():
            if self.top_tiles.min() <= tile <= self.top_tiles.max():
                interval = "\u2013".join(f"{100 * end:.2f}" for end in self.reached_intervals[tile])
                lines.append(f"{tile:8}  {share:7.2%}  {interval:>13}  {self.survival[tile]:8.1%}")
        return "\n".join(lines)


def evaluate(
    policy: Policy,
    games: int | None = None,
    seed: int = 0,
    *,
    boards: BoardLike | None = None,
    size: str | None = None,
    four_percent: int = 10,
    observation: _episodes.ObservationKind = "exponents",
    end_at: int | None = None,
    max_episode_steps: int = 1_000_000,
    batch_size: int = 4096,
    records: str | os.PathLike[str] | None = None,
    progress: bool = True,
) -> Evaluation:
    """Plays the seeds from `seed` up, each to its end, so that short games are not favoured.

    `policy(observations, masks)` gets up to `batch_size` games at a time. The masks are booleans,
    and each has a legal action. A row does not stay with one game from call to call.

    Args:
        games: How many to play: 1,000 if left out, or one from each of `boards`.
        boards: Positions to start from, each with a score of 0. With a single board, `games` may
            ask for many games from it. A board that has ended is a game of no moves.
        size: 4x4 if left out, or that of the `boards`.
        records: A file to save the games in, one record a line.
        progress: Whether a long run shows a progress bar.

    The other arguments are as for the environments.
    """
    if not callable(policy):
        raise TypeError(f"policy must be a function, not {type(policy).__name__}")
    seed = read_seed(seed)
    games = None if games is None else whole_number("games", games, 1, MOST_GAMES)
    if boards is None:
        rules = read_rules("4x4" if size is None else size, four_percent)
        games, starts = games or USUAL_GAMES, None
    else:
        rules = read_rules(read_boards(boards).size if size is None else size, four_percent)
        starts = _read_starts(boards, rules, games)
        games = len(starts)
    encoding = _episodes.Encoding(observation, rules)
    options = _episodes.episode_options(0.0, False, end_at, max_episode_steps)
    at_once = whole_number("batch_size", batch_size, 1, _episodes.MOST_ENVS)
    run = _native.Evaluation(rules, options, seed, games, starts, at_once, records)

    delay = SECONDS_BEFORE_PROGRESS
    with tqdm(total=games, unit="game", delay=delay, leave=False, disable=not progress) as bar:
        while count := run.in_play:
            observations = np.empty((count, *encoding.shape), np.uint8)
            masks = np.empty((count, 4), np.uint8)
            run.observe(observations, masks)
            actions = policy(observations.view(encoding.dtype), masks.view(np.bool_))
            bar.update(run.step(_episodes.read_action_array(actions, count)))

    figures = np.empty((4, games), np.uint64)
    mean_score, score_margin, stages = run.finish(figures)
    scores, moves, top_tiles, cut_short = figures.view(np.int64)
    return Evaluation(
        mean_score,
        score_margin,
        reached={tile: stage[0] for tile, stage in stages.items()},
        reached_intervals={tile: stage[1] for tile, stage in stages.items()},
        survival={tile: stage[2] for tile, stage in stages.items()},
        seeds=np.arange(games, dtype=np.uint64) + np.uint64(seed),
        scores=scores,
        moves=moves,
        top_tiles=top_tiles,
        cut_short=cut_short != 0,
    )


def _read_starts(boards: BoardLike, rules: _native.Rules, games: int | None) -> NDArray[np.uint8]:
    """A board for each game."""
    starts = _episodes.read_starts(boards, rules).exponents
    if len(starts) == 0:
        raise ValueError("boards is empty, so there is no game to play")
    if games is None or games == len(starts):
        return starts
    if len(starts) > 1:
        raise ValueError(f"games is {games}, but one is played from each of {len(starts)} boards")
    return np.repeat(starts, games, axis=0)
