"""A seeded game."""

import secrets
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import DIRECTIONS, Direction, read_action, read_seed, whole_number
from ._boards import BoardLike, face_values
from ._drawing import as_html, as_text
from ._record import Record, opening


class BlockedMoveError(ValueError):
    """A move that would move nothing. The game is unchanged."""


class Game:
    """A game in progress. Its seed decides every spawn, here as in Rust and in the apps.

    Args:
        seed: From 0 to 2**64 - 1; a random one if left out.
        size: `"WIDTHxHEIGHT"`, each from 2 to 8; 4x4, or the board's, if left out.
        four_percent: How many spawns in a hundred are 4s.
        goal: The tile that wins; 2048 if left out, or less on a small board.
        board: A position to start from, in place of the two opening tiles.
    """

    __slots__ = ("_game", "_shape")

    def __init__(
        self,
        seed: int | None = None,
        size: str | None = None,
        *,
        four_percent: int = 10,
        goal: int | None = None,
        board: BoardLike | None = None,
    ) -> None:
        seed = secrets.randbits(64) if seed is None else seed
        self._hold(_native.Game(opening(seed, size, four_percent, goal, board)))

    def _hold(self, game: _native.Game) -> "Game":
        self._game = game
        self._shape = game.rules.shape
        return self

    @classmethod
    def from_record(cls, record: Record, moves: int | None = None) -> "Game":
        """The recorded game after that many moves, or at its end. It can be played on."""
        if not isinstance(record, Record):
            raise TypeError(f"expected a Record, not {type(record).__name__}")
        moves = len(record) if moves is None else whole_number("moves", moves, 0, len(record))
        return cls.__new__(cls)._hold(_native.Game(record._record.truncated(moves)))

    def play(self, move: str | SupportsIndex) -> int:
        """Slides, spawns a tile and gives the points. A move is `"left"`, `"L"` or the action 3.

        Raises:
            BlockedMoveError: If nothing would move.
        """
        action = read_action(move)
        points = self._game.play(action)
        if points is None:
            raise BlockedMoveError(f"{DIRECTIONS[action]} moves nothing on this board")
        return points

    @property
    def board(self) -> NDArray[np.int64]:
        """A new array of face values by row and column, with 0 for an empty cell."""
        return face_values(self.observation)

    @property
    def observation(self) -> NDArray[np.uint8]:
        """A new array of exponents: 0 for an empty cell, 1 for a 2, 2 for a 4, …"""
        return self._game.exponents().reshape(self._shape)

    @property
    def legal_moves(self) -> list[Direction]:
        return [way for way, is_legal in zip(DIRECTIONS, self.action_mask, strict=True) if is_legal]

    @property
    def action_mask(self) -> NDArray[np.bool_]:
        """Whether each action is legal."""
        return self._game.action_mask()

    @property
    def score(self) -> int:
        return self._game.score

    @property
    def top_tile(self) -> int:
        return self._game.top_tile

    @property
    def move_count(self) -> int:
        return self._game.move_count

    @property
    def is_over(self) -> bool:
        """Whether no move is left."""
        return self._game.is_over

    @property
    def is_won(self) -> bool:
        """Whether the goal has been reached. Play may go on."""
        return self._game.is_won

    @property
    def seed(self) -> int:
        return self._game.seed

    @property
    def size(self) -> str:
        return self._game.rules.size

    @property
    def four_percent(self) -> int:
        return self._game.rules.four_percent

    @property
    def goal(self) -> int:
        return self._game.rules.goal

    def record(self) -> Record:
        """The game so far, to save, watch or review."""
        return Record._of(self._game.record())

    def copy(self) -> "Game":
        """A game that is played on apart from this one. The same moves bring the same tiles.

        So a search on copies sees the future. Search on `fork`s.
        """
        return self._like(self._game.copy())

    def fork(self, seed: int | None = None) -> "Game":
        """The same board, score and moves so far with another future, which `seed` decides.

        No seed brings this game's own tiles. If it is left out, it is a random one.
        """
        return self._like(
            self._game.fork(secrets.randbits(64) if seed is None else read_seed(seed))
        )

    def _like(self, game: _native.Game) -> "Game":
        other = type(self).__new__(type(self))
        other._game, other._shape = game, self._shape
        return other

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    # Pickles are kept in files, so they hold only a record and actions, which stay readable.

    def __getstate__(self) -> tuple[str, bytes]:
        start, actions = self._game.history()
        return start.to_json(), actions

    def __setstate__(self, state: tuple[str, bytes]) -> None:
        start, actions = state
        game = _native.Game(_native.Record(start.encode(), None))
        if game.play_all(np.frombuffer(actions, np.uint8).astype(np.int64), False) is not None:
            raise ValueError("the pickled game is damaged: one of its moves is blocked")
        self._hold(game)

    def __eq__(self, other: object) -> bool:
        """Games are equal if they have one board and score, and will play on alike."""
        return self._game == other._game if isinstance(other, Game) else NotImplemented

    def __str__(self) -> str:
        return as_text(self.observation, self.score)

    def __repr__(self) -> str:
        return (
            f"<Game size={self.size} seed={self.seed} moves={self.move_count} score={self.score}>"
        )

    def _repr_html_(self) -> str:
        ending = ", game over" if self.is_over else ""
        return as_html(self.observation, f"Score {self.score:,}{ending}")
