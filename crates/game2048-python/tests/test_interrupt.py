"""Ctrl-C stops long calls. Left alone, each of these would take minutes at least."""

import signal
import threading
from collections.abc import Callable

import numpy as np
import pytest

from game2048 import Coach, Game, Record, odds, odds_array, policy, rollouts

OPEN_BOARD = Game(1, "8x8").board
SLOW_GAME = Record(1, "LURD" * 100, size="8x8", skip_blocked=True)


def interrupt(call: Callable[[], object]) -> None:
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    # A shell starts background jobs with the signal ignored.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        timer.start()
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize(
    "call",
    [
        lambda coach: coach.hint(OPEN_BOARD),
        lambda coach: coach.hints(np.array([OPEN_BOARD] * 1000)),
        lambda coach: coach.values(np.array([OPEN_BOARD] * 1000)),
        lambda coach: coach.rewards(np.array([OPEN_BOARD] * 1000)),
        lambda coach: policy("ai", coach=coach, threads=2)(np.array([OPEN_BOARD] * 1000)),
        lambda coach: coach.review(SLOW_GAME),
    ],
)
def test_the_coach_stops_and_can_be_asked_again(call: Callable[[Coach], object]) -> None:
    coach = Coach(depth=8)
    board = "2 4/0 8"
    before = coach.hint(board)
    interrupt(lambda: call(coach))
    # This waits for the interrupted search, so it also shows that it has ended.
    assert coach.hint(board) == before


def test_a_solve_stops() -> None:
    interrupt(lambda: odds(size="3x3", threads=1))
    interrupt(lambda: odds_array([Game(1, "3x3").board] * 2, threads=1))


def test_many_quick_searches_stop() -> None:
    interrupt(lambda: Coach(depth=2).values(np.broadcast_to(OPEN_BOARD, (10**6, 8, 8))))
    interrupt(lambda: rollouts(OPEN_BOARD, games=10**9))
