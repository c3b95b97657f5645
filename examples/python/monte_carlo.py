"""A Monte Carlo player, which knows nothing but the rules: `python monte_carlo.py --games 20`.

It takes the action after which random games score most. `rollouts` sees boards and never a seed,
so the player cannot know which tiles are coming.
"""

import argparse
from typing import Any

import numpy as np
from numpy.typing import NDArray

import game2048


def monte_carlo(rollouts: int, seed: int = 0) -> game2048.Policy:
    generator = np.random.default_rng(seed)

    def act(observations: NDArray[Any], masks: NDArray[np.bool_]) -> Any:
        points = game2048.rollouts(observations, games=rollouts, seed=generator)
        return np.nanargmax(points, axis=1)

    return act


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--rollouts", type=int, default=100, help="random games for each action")
    arguments = parser.parse_args()
    print(game2048.evaluate(monte_carlo(arguments.rollouts), games=arguments.games))
