"""The coach: hints and reviews."""

import json
import math
import os
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._advice import Hint, Hints, Judgement, Review, ReviewedMoves
from ._arguments import DIRECTIONS, Direction, read_rules, whole_number
from ._boards import BoardLike, read_board, read_boards
from ._game import Game
from ._record import Record

DEEPEST = 8


class Coach:
    """The AI that the apps coach with. It sees a board, never a seed, and its answers repeat.

    Its methods release the GIL. For work in parallel, give each thread a coach of its own.

    Args:
        depth: Searches this many moves deep, from 1 to 8. 1 looks no further than the slide.
        positions: Searches as deep as about this many positions allow, which is the default way.
        weights: A file from `game2048 train`, in place of the built-in network.
        tables: The folder of the tables that `game2048 tables build` has solved.
    """

    def __init__(
        self,
        *,
        depth: int | None = None,
        positions: int | None = None,
        weights: str | os.PathLike[str] | None = None,
        tables: str | os.PathLike[str] | None = None,
    ) -> None:
        self._arguments = {
            "depth": depth,
            "positions": positions,
            "weights": weights,
            "tables": tables,
        }
        if depth is not None and positions is not None:
            raise ValueError("give depth or positions, not both")
        if depth is not None:
            depth = whole_number("depth", depth, 1, DEEPEST)
        if positions is not None:
            positions = whole_number("positions", positions, 1, 2**32 - 1)
        if tables is not None and not Path(tables).is_dir():
            raise NotADirectoryError(f"tables: {tables} is not a folder")

        contents = None if weights is None else Path(weights).read_bytes()
        try:
            self._coach = _native.Coach(depth, positions, contents, tables)
        except ValueError as error:
            raise ValueError(f"{weights}: {error}") from None

    def hint(
        self,
        board: BoardLike,
        *,
        level: str = "expert",
        four_percent: int = 10,
        goal: int | None = None,
    ) -> Hint:
        """The best move on one board, and what each move is worth.

        `level` is `"beginner"`, `"casual"`, `"keen"` or `"expert"`, whose move is the engine's.
        """
        read = read_board(board)
        rules = read_rules(read.size, four_percent, goal)
        (text,) = self._coach.advise(read.exponents, rules, level)
        report = json.loads(text)
        return Hint(
            best=report["best"],
            action=None if report["best"] is None else DIRECTIONS.index(report["best"]),
            values=_in_order(report["moves"]),
            scale=report["scale"],
            milestone=report["milestone"],
            chances={way: _or_nan(it) for way, it in _in_order(report["chances"]).items()},
            basis=report["basis"],
            verdicts=_in_order(report["verdicts"]),
            reasons={way: tuple(names) for way, names in _in_order(report["reasons"]).items()},
            level=report["level"],
            merit=report["merit"],
            report=report,
        )

    def hints(
        self,
        boards: BoardLike,
        *,
        level: str = "expert",
        four_percent: int = 10,
        goal: int | None = None,
    ) -> Hints:
        """As `hint`, for each board in an array."""
        read = read_boards(boards)
        texts = self._coach.advise(read.exponents, read_rules(read.size, four_percent, goal), level)
        rows = [json.loads(text) for text in texts]

        def column(name: str, dtype: type[np.generic]) -> NDArray[Any]:
            return np.array([row[name] for row in rows], dtype).reshape(read.layout)

        def by_action(name: str, dtype: type[np.generic], blocked: object) -> NDArray[Any]:
            items = [row[name].get(way, blocked) for row in rows for way in DIRECTIONS]
            return np.array(items, dtype).reshape(*read.layout, 4)

        best = [-1 if row["best"] is None else DIRECTIONS.index(row["best"]) for row in rows]
        return Hints(
            best=np.array(best, np.int64).reshape(read.layout),
            values=by_action("moves", np.float32, None),
            scales=column("scale", np.str_),
            milestones=column("milestone", np.int64),
            chances=by_action("chances", np.float32, None),
            bases=column("basis", np.str_),
            verdicts=by_action("verdicts", np.str_, ""),
            levels=column("level", np.str_),
        )

    def values(self, boards: BoardLike, *, four_percent: int = 10) -> NDArray[np.float32]:
        """The `values` of `hints` alone, which is much faster at a small depth."""
        read = read_boards(boards)
        values = self._coach.values(read.exponents, read_rules(read.size, four_percent))
        return values.reshape(*read.layout, 4)

    def rewards(self, boards: BoardLike, *, four_percent: int = 10) -> NDArray[np.float32]:
        """A reward for each action: 1 for the engine's, 0 for a certain loss, NaN if it is blocked.

        The shape is (…, 4). Unlike `values`, rewards mean the same on every board.
        """
        read = read_boards(boards)
        rewards = self._coach.rewards(read.exponents, read_rules(read.size, four_percent))
        return rewards.reshape(*read.layout, 4)

    def review(self, game: Game | Record, *, level: str | None = None) -> Review:
        """Judges every move of a game, by default at the level that the game shows."""
        report = json.loads(self._coach.review(_record_of(game)._record, level))
        judgements = tuple(map(_judgement, report.pop("judgements")))
        ending = report["turning_point"]
        return Review(
            level=report["level"],
            accuracy=report["accuracy"],
            luck=report["luck"],
            basis=report["basis"],
            turning_point=None if ending is None else judgements[ending["move"] - 1],
            mistakes=tuple(judgements[mistake["move"] - 1] for mistake in report["mistakes"]),
            judgements=judgements,
            report=report,
        )

    def review_moves(self, game: Game | Record, *, level: str | None = None) -> ReviewedMoves:
        """A game as a data set: `Record.arrays`, and the `hints` for its boards."""
        record = _record_of(game)
        moves = record.arrays()
        rules = record._record.rules
        if level is None:
            level = _native.Coach.level_of(record._record)
        hints = self.hints(
            moves.boards, level=level, four_percent=rules.four_percent, goal=rules.goal
        )
        return ReviewedMoves(**vars(moves), **vars(hints))

    def __getstate__(self) -> dict[str, Any]:
        return self._arguments

    def __setstate__(self, arguments: dict[str, Any]) -> None:
        Coach.__init__(self, **arguments)


def _in_order(by_move: dict[Direction, Any]) -> dict[Direction, Any]:
    return {way: by_move[way] for way in DIRECTIONS if way in by_move}


def _or_nan(chance: float | None) -> float:
    return math.nan if chance is None else chance


def _judgement(move: dict[str, Any]) -> Judgement:
    return Judgement(
        index=move["move"] - 1,
        played=move["played"],
        best=move["best"],
        verdict=move["verdict"],
        reasons=tuple(move["reasons"]),
        milestone=move["milestone"],
        chance_best=_or_nan(move["chance_best"]),
        chance_played=_or_nan(move["chance_played"]),
        spawn_gain=_or_nan(move["spawn_gain"]),
    )


def _record_of(game: Game | Record) -> Record:
    if isinstance(game, Game):
        return game.record()
    if isinstance(game, Record):
        return game
    raise TypeError(f"expected a Game or a Record, not {type(game).__name__}")
