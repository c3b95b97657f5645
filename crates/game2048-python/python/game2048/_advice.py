"""What the coach says of a board, of many boards and of a game.

A *value* is on a `scale`: `"points"` to come, the chance of `"survival"` from 0 to 1, or
`"tidiness"` from 0 to 100 where no network applies. A *chance* is how often a player of the
`level` reaches the `milestone` tile. Its `basis` is `"exact"`, `"fitted"`, `"searched"`, or
`"rough"` where the coach has no chances and gives NaN. A
*verdict* is `"best"`, `"good"`, `"inaccuracy"`, `"mistake"` or `"blunder"`.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arguments import Direction
from ._record import Moves


@dataclass(frozen=True)
class Hint:
    """Advice on one board. The dictionaries have the legal moves only."""

    best: Direction | None
    """`None` if no move is legal."""
    action: int | None
    """The best move as an action."""
    values: dict[Direction, float]
    scale: str
    milestone: int
    chances: dict[Direction, float]
    basis: str
    verdicts: dict[Direction, str]
    reasons: dict[Direction, tuple[str, ...]]
    """What speaks against each move, the weightiest first."""
    level: str
    merit: str | None
    """Why the best move is best."""
    report: dict[str, Any] = field(repr=False, compare=False)
    """All that `game2048 hint --json` prints."""


@dataclass(frozen=True, eq=False)
class Hints:
    """Advice on an array of boards. A last axis of 4 is by action."""

    best: NDArray[np.int64]
    """The best action, or -1 if none is legal."""
    values: NDArray[np.float32]
    """Shape (…, 4), with NaN for a blocked action."""
    scales: NDArray[np.str_]
    milestones: NDArray[np.int64]
    chances: NDArray[np.float32]
    """Shape (…, 4), with NaN for a blocked action."""
    bases: NDArray[np.str_]
    verdicts: NDArray[np.str_]
    """Shape (…, 4), with "" for a blocked action."""
    levels: NDArray[np.str_]


@dataclass(frozen=True, eq=False)
class ReviewedMoves(Hints, Moves):
    """A row for each move of a game, as `game2048 review --moves` gives them."""


@dataclass(frozen=True)
class Judgement:
    """One move of a game."""

    index: int
    """The moves before it, so `Game.from_record(record, index)` is where it was played."""
    played: Direction
    best: Direction
    verdict: str
    reasons: tuple[str, ...]
    milestone: int
    chance_best: float
    chance_played: float
    spawn_gain: float
    """The chance that the move's new tile gave, or took if it is negative; NaN if unknown."""


@dataclass(frozen=True)
class Review:
    """How a game was played."""

    level: str
    accuracy: float | None
    """From 0 to 100; `None` if too little was at stake to tell."""
    luck: float | None
    """From 0 to 100, where 50 is ordinary."""
    basis: str | None
    """That of the least certain move."""
    turning_point: Judgement | None
    """The mistake by which a lost game ended."""
    mistakes: tuple[Judgement, ...] = field(repr=False)
    """Every inaccuracy, mistake and blunder, the worst first."""
    judgements: tuple[Judgement, ...] = field(repr=False)
    """Every move, in order."""
    report: dict[str, Any] = field(repr=False, compare=False)
    """All that `game2048 review --json` prints, but for the score."""
