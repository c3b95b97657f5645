"""Whole games, as the apps read and write them."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import DIRECTIONS, read_actions, read_rules, read_seed, whole_number
from ._boards import BoardLike, face_values, read_board, read_boards
from ._rules import afterstates


@dataclass(frozen=True, eq=False)
class Moves:
    """A game as a data set, with a row for each move. Boards are face values."""

    boards: NDArray[np.int64]
    """Before the move. Shape (moves, rows, columns)."""
    actions: NDArray[np.int64]
    points: NDArray[np.int64]
    afterstates: NDArray[np.int64]
    """After the slide and before the spawn."""
    legal: NDArray[np.bool_]
    """The actions that were legal. Shape (moves, 4)."""


def opening(
    seed: int, size: str | None, four_percent: int, goal: int | None, board: BoardLike | None
) -> _native.Record:
    """The record of a game that has no moves yet."""
    if board is None:
        rules = read_rules("4x4" if size is None else size, four_percent, goal)
        return _native.Record.opening(rules, read_seed(seed), None)
    start = read_board(board)
    rules = read_rules(start.size if size is None else size, four_percent, goal)
    start.check_size(rules)
    return _native.Record.opening(rules, read_seed(seed), start.exponents)


def _read_game_number(game: int | None) -> int | None:
    return None if game is None else whole_number("game", game, 1, 2**32 - 1)


class Record:
    """A game from its start, which the apps can replay and review. It never changes.

    It is made from a seed and moves: letters (`"LURD"`), directions or actions. The other arguments
    are as for `Game`. With `skip_blocked`, moves that change nothing are left out, so a log of an
    environment's actions will do.
    """

    __slots__ = ("_record",)

    def __init__(
        self,
        seed: int,
        moves: str | Iterable[str | SupportsIndex] = "",
        *,
        size: str | None = None,
        four_percent: int = 10,
        goal: int | None = None,
        board: BoardLike | None = None,
        skip_blocked: bool = False,
    ) -> None:
        game = _native.Game(opening(seed, size, four_percent, goal, board))
        actions = read_actions(moves)
        blocked = game.play_all(actions, skip_blocked)
        if blocked is not None:
            raise ValueError(
                f"move {blocked + 1} ({DIRECTIONS[actions[blocked]]}) moves nothing on this board "
                "(skip_blocked=True leaves such moves out)"
            )
        self._record = game.record()

    @classmethod
    def _of(cls, record: _native.Record) -> "Record":
        made = cls.__new__(cls)
        made._record = record
        return made

    @classmethod
    def from_boards(
        cls, boards: BoardLike, actions: str | Iterable[str | SupportsIndex] | None = None
    ) -> "Record":
        """The game that passes through a log of boards, of the shape (boards, rows, columns).

        Each move is worked out from the next board. Where two fit, `actions` decides: it has the
        action taken on each board, and the last board needs none. A board that repeats is a blocked
        action, and is left out. An error names a board as a row, counting from 1.
        """
        log = read_boards(boards)
        if len(log.layout) != 1:
            shape = log.layout + log.shape
            raise ValueError(f"a log has the shape (boards, rows, columns), not {shape}")
        taken, count = read_actions("" if actions is None else actions), log.layout[0]
        if actions is not None and len(taken) not in (count - 1, count):
            raise ValueError(f"{count} boards take {count - 1} actions, not {len(taken)}")
        return cls._of(_native.Record.from_boards(log.exponents, taken))

    @classmethod
    def parse(cls, text: str | bytes, game: int | None = None) -> "Record":
        """Reads whatever the apps open: a record, a link, a board or another program's game.

        `game` picks one of several games, counting from 1.
        """
        if not isinstance(text, str | bytes):
            raise TypeError(f"a record is read from str or bytes, not {type(text).__name__}")
        contents = text.encode() if isinstance(text, str) else text
        return cls._of(_native.Record(contents, _read_game_number(game)))

    @classmethod
    def load(cls, path: str | os.PathLike[str], game: int | None = None) -> "Record":
        """Reads a file, as `parse` reads text."""
        number = _read_game_number(game)
        try:
            return cls._of(_native.Record.load(path, number))
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None

    @classmethod
    def load_all(cls, path: str | os.PathLike[str]) -> Iterator["Record"]:
        """Each game in a file of records or a log of boards, made as it is asked for."""
        try:
            games = _native.Games(path)
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None

        def game(number: int) -> "Record":
            try:
                return cls._of(games.game(number))
            except ValueError as error:
                raise ValueError(f"{path}, game {number}: {error}") from None

        return map(game, range(1, len(games) + 1))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file for `game2048 replay` and `game2048 review`, or to drop on the window.

        It replaces a file of records that open, and raises `FileExistsError` for any other file.
        """
        self._record.save(path)

    def to_json(self) -> str:
        """The record on one line."""
        return self._record.to_json()

    def link(self) -> str:
        """What follows the web page's address in a link to this game's replay."""
        return self._record.link()

    @property
    def seed(self) -> int:
        return self._record.seed

    @property
    def size(self) -> str:
        return self._record.rules.size

    @property
    def moves(self) -> str:
        """A letter a move: U, R, D or L."""
        return self._record.moves

    @property
    def times(self) -> list[int] | None:
        """The milliseconds that each move took, or `None` if the game was not timed."""
        return self._record.times

    @property
    def duration_ms(self) -> int | None:
        return self._record.duration_ms

    @property
    def splits(self) -> dict[int, int] | None:
        """For each new top tile, the milliseconds on the clock when it was made."""
        return self._record.splits

    def with_times(self, times: Iterable[SupportsIndex]) -> "Record":
        """This game with the milliseconds that each move took."""
        checked = [whole_number("a time", time, 0, 2**32 - 1) for time in times]
        if len(checked) != len(self):
            raise ValueError(f"{len(self)} moves take {len(self)} times, not {len(checked)}")
        return self._of(self._record.with_times(checked))

    def arrays(self) -> Moves:
        """The game as a data set. `Coach.review` adds what each move was worth."""
        boards = np.empty((len(self), *self._record.rules.shape), np.uint8)
        actions = np.empty(len(self), np.int64)
        self._record.write_moves(boards.ravel(), actions)
        faces = face_values(boards)
        slides = afterstates(faces)
        played = (np.arange(len(self)), actions)
        return Moves(
            boards=faces,
            actions=actions,
            points=slides.points[played],
            afterstates=slides.boards[played],
            legal=slides.legal,
        )

    def __len__(self) -> int:
        return len(self._record)

    def __eq__(self, other: object) -> bool:
        return self._record == other._record if isinstance(other, Record) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.seed, self.size, len(self)))

    def __repr__(self) -> str:
        return f"<Record size={self.size} seed={self.seed} moves={len(self)}>"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).parse, (self.to_json(),)
