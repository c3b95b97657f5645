"""Random words from a caller's generator or seed."""

from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._arguments import read_seed

RandomSource: TypeAlias = np.random.Generator | SupportsIndex


def read_generator(name: str, source: RandomSource) -> np.random.Generator:
    if isinstance(source, np.random.Generator):
        return source
    try:
        return np.random.default_rng(read_seed(source))
    except TypeError:
        raise TypeError(
            f"{name} must be a NumPy Generator or a whole number, not {type(source).__name__}"
        ) from None


def random_words(generator: np.random.Generator, count: int) -> NDArray[np.uint32]:
    # Doubles are the quickest thing to ask of any generator, and scaling them is exact.
    return (generator.random(count) * 2.0**32).astype(np.uint32)
