"""An exact, seeded and very fast 2048, with Gymnasium environments and a coach.

>>> game = Game(seed=42)
>>> game.play("left")
0
>>> game.board.tolist()
[[2, 0, 2, 0], [2, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]

Importing it registers `game2048/Game2048-v0` for `gymnasium.make` and `gymnasium.make_vec`.
"""

import gymnasium

from . import _native
from ._advice import Hint, Hints, Judgement, Review, ReviewedMoves
from ._arguments import DIRECTIONS, Direction
from ._boards import BoardLike, to_board, to_observation
from ._coach import Coach
from ._env import Game2048Env
from ._evaluation import Evaluation, Policy, evaluate
from ._game import BlockedMoveError, Game
from ._odds import Odds, odds, odds_array
from ._policy import policy
from ._record import Moves, Record
from ._rules import Afterstates, Symmetries, afterstates, canonical, spawn_chances, symmetries
from ._search import rollouts, spawn
from ._vector_env import Game2048VectorEnv

__version__: str = _native.VERSION

__all__ = [
    "DIRECTIONS",
    "Afterstates",
    "BlockedMoveError",
    "BoardLike",
    "Coach",
    "Direction",
    "Evaluation",
    "Game",
    "Game2048Env",
    "Game2048VectorEnv",
    "Hint",
    "Hints",
    "Judgement",
    "Moves",
    "Odds",
    "Policy",
    "Record",
    "Review",
    "ReviewedMoves",
    "Symmetries",
    "afterstates",
    "canonical",
    "evaluate",
    "odds",
    "odds_array",
    "policy",
    "rollouts",
    "spawn",
    "spawn_chances",
    "symmetries",
    "to_board",
    "to_observation",
]

gymnasium.register(
    "game2048/Game2048-v0",
    entry_point="game2048:Game2048Env",
    vector_entry_point="game2048:Game2048VectorEnv",
)
