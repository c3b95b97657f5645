"""Timing, and the manual's tables."""

import statistics
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias

Round: TypeAlias = Callable[[], float]
"""Works for a while, and gives a figure."""


def medians(contenders: Mapping[str, Round], rounds: int) -> dict[str, tuple[float, float]]:
    """The median of each one's figure, and of its ratio to the first one's in the same round.

    They take turns, so that a busy spell slows them all.
    """
    taken = [[play() for play in contenders.values()] for _ in range(rounds)]
    return {
        name: (
            statistics.median(figures[place] for figures in taken),
            statistics.median(figures[place] / figures[0] for figures in taken),
        )
        for place, name in enumerate(contenders)
    }


def timed(call: Callable[[], object], each_of: int = 1) -> Round:
    """Gives the processor time of the call, for each of so many things that it does."""

    def one_round() -> float:
        started = time.process_time()
        call()
        return (time.process_time() - started) / each_of

    return one_round


def shown(seconds: float) -> str:
    units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")]
    size, unit = next(((size, unit) for size, unit in units if seconds >= size), (1e-9, "ns"))
    return f"{seconds / size:.{int(seconds / size < 10)}f} {unit}"


def table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    first, *rest = (f"| {' | '.join(cells)} |" for cells in (heading, *rows))
    return "\n".join([first, "|" + "---|" * len(heading), *rest])
