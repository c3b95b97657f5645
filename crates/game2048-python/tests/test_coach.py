"""Hints, reviews and exact odds."""

import csv
import pickle
from pathlib import Path
from typing import Any

import numpy as np
import pytest

from game2048 import DIRECTIONS, Coach, Game, Record, odds, odds_array, to_observation

AI_DATA = Path(__file__).parents[2] / "game2048-ai" / "tests" / "data"

CROWDED = [[1024, 512, 256, 0], [64, 128, 32, 16], [8, 16, 64, 32], [4, 4, 32, 64]]
OVER = [[2, 4, 2, 4], [4, 2, 4, 2], [2, 4, 2, 4], [4, 2, 4, 2]]


@pytest.fixture(scope="module")
def coach() -> Coach:
    return Coach(depth=2)


def test_a_hint_names_a_legal_move_or_none() -> None:
    game = Game(seed=42)
    assert Coach().hint(game.board).best in game.legal_moves
    assert Coach().hint(OVER).best is None


def test_a_hint_tells_what_each_move_is_worth(coach: Coach) -> None:
    hint = coach.hint(CROWDED)
    assert list(hint.values) == list(hint.chances) == ["up", "right", "left"]
    assert hint.best is not None
    assert hint.action == DIRECTIONS.index(hint.best)
    assert hint.values[hint.best] == max(hint.values.values())
    assert (hint.scale, hint.milestone, hint.verdicts[hint.best]) == ("points", 2048, "best")
    assert coach.hint(to_observation(CROWDED)) == hint
    large = coach.hint(Game(1, "5x5").board, goal=4096)
    assert (large.scale, large.milestone, large.basis) == ("tidiness", 4096, "rough")
    assert np.isnan(list(large.chances.values())).all()


def test_chances_are_those_of_a_level(coach: Coach) -> None:
    assert coach.hint(CROWDED).level == coach.hints([CROWDED]).levels[0] == "expert"
    casual, keen = coach.hint(CROWDED, level="casual"), coach.hint(CROWDED, level="keen")
    assert (casual.level, keen.level) == ("casual", "keen")
    assert max(casual.chances.values()) < max(keen.chances.values())
    record = Record(42, "LURD" * 5, skip_blocked=True)
    assert coach.review(record).level == "beginner"
    assert coach.review(record, level="expert").level == "expert"
    assert set(coach.review_moves(record, level="keen").levels) == {"keen"}
    with pytest.raises(ValueError, match="the levels are beginner"):
        coach.hint(CROWDED, level="master")


def test_the_best_move_is_the_levels_own() -> None:
    board = "2 8 16 128/2 32 64 8/8 16 32 4/16 4 4 2"
    hint = Coach().hint(board, level="beginner")
    assert hint.best in ("right", "up")
    assert hint.report["groups"][0]["moves"][0] == hint.best
    late = Coach().hint("0 8 512 8192/2 32 16 1024/8 4 8 16/4 2 4 2")
    assert (late.scale, late.values["left"]) == ("survival", 0)


def test_an_array_gets_the_hints_of_its_boards(coach: Coach) -> None:
    boards = np.array([[CROWDED, OVER, Game(7).board]] * 2)
    hints = coach.hints(boards, level="casual")
    assert np.array_equal(coach.values(boards), hints.values, equal_nan=True)
    for index in np.ndindex(2, 3):
        hint = coach.hint(boards[index], level="casual")
        assert hints.best[index] == (-1 if hint.action is None else hint.action)
        assert hints.milestones[index] == hint.milestone
        assert hints.scales[index] == hint.scale
        assert hints.bases[index] == hint.basis
        assert hints.verdicts[index].tolist() == [hint.verdicts.get(way, "") for way in DIRECTIONS]
        for found, expected in [(hints.values, hint.values), (hints.chances, hint.chances)]:
            by_action = np.array([expected.get(way, np.nan) for way in DIRECTIONS], np.float32)
            assert np.array_equal(found[index], by_action, equal_nan=True)
    assert coach.hints(boards[:0]).chances.shape == (0, 3, 4)


def test_a_review_tells_good_play_from_bad(coach: Coach) -> None:
    careless = Record(1, "LURD" * 500, skip_blocked=True)
    assert Game.from_record(careless).is_over
    review = coach.review(careless)
    assert "".join(move.played[0].upper() for move in review.judgements) == careless.moves
    worst = review.mistakes[0]
    assert worst.chance_played < worst.chance_best
    hint = coach.hint(Game.from_record(careless, worst.index).board, level=review.level)
    assert (worst.best, worst.chance_played) == (hint.best, hint.chances[worst.played])
    assert review.turning_point in review.mistakes
    faults = [move for move in review.judgements if move.verdict not in ("best", "good")]
    assert len(review.mistakes) == len(review.report["mistakes"]) == len(faults)

    careful = Game(1, board=Game.from_record(careless, len(careless) // 2).board)
    for _ in range(20):
        careful.play(coach.hint(careful.board, level="casual").best or "up")
    assert coach.review(careful, level="casual").mistakes == ()


def test_a_game_of_no_moves_has_an_empty_review(coach: Coach) -> None:
    assert coach.review(Game(1)).accuracy is None
    assert coach.review_moves(Game(1)).values.shape == (0, 4)


def test_reviewed_moves_have_a_value_for_each_legal_move(coach: Coach) -> None:
    record = Record(42, "LURD" * 5, skip_blocked=True)
    rows = coach.review_moves(record)
    assert np.array_equal(rows.afterstates, record.arrays().afterstates)
    assert np.array_equal(~np.isnan(rows.values), rows.legal)
    assert np.array_equal(rows.values, coach.values(rows.boards), equal_nan=True)


def test_a_pickled_coach_thinks_alike(coach: Coach) -> None:
    assert pickle.loads(pickle.dumps(coach)).hint(CROWDED) == coach.hint(CROWDED)
    assert Coach(depth=1).hint(CROWDED) != coach.hint(CROWDED)


def test_other_weights_give_other_values() -> None:
    trained = Coach(depth=1, weights=AI_DATA / "v1.weights")
    assert trained.hint(CROWDED).values != Coach(depth=1).hint(CROWDED).values


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"depth": 0}, ValueError, "depth must be from 1 to 8"),
        ({"depth": 2, "positions": 100}, ValueError, "not both"),
        ({"positions": 1e6}, TypeError, "positions must be a whole number"),
        ({"weights": "missing.weights"}, FileNotFoundError, "missing.weights"),
        ({"weights": __file__}, ValueError, "test_coach.py: "),
        ({"tables": __file__}, NotADirectoryError, "is not a folder"),
    ],
)
def test_a_bad_coach_names_its_cause(arguments: Any, error: type[Exception], cause: str) -> None:
    with pytest.raises(error, match=cause):
        Coach(**arguments)


def test_odds_are_the_published_ones() -> None:
    assert odds(size="2x2").value == pytest.approx(66.964149, abs=1e-6)
    assert odds(size="3x2", target=64).value == pytest.approx(0.939264, abs=1e-6)

    with (AI_DATA / "odds.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    small = [row for row in rows if to_observation(row["board"]).size <= 6]
    assert len(small) >= 4
    for row in small:
        expected = {way: float(row[way]) for way in DIRECTIONS if row[way] != "-"}
        found = odds(row["board"], int(row["target"]) or None)
        assert found.moves == pytest.approx(expected, abs=1e-6)
        assert found.best is not None
        assert (
            found.value
            == found.moves[found.best]
            == pytest.approx(max(expected.values()), abs=1e-6)
        )


def test_an_array_gets_the_odds_of_its_boards() -> None:
    found = odds_array([[[0, 4], [2, 8]], [[2, 4], [4, 2]]], target=16)
    assert np.allclose(found, [[0.9, np.nan, np.nan, 0.1], [np.nan] * 4], equal_nan=True)


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({}, TypeError, "a board or a size"),
        ({"size": "2x2", "target": 12}, ValueError, "target: 12 is not a tile"),
        ({"size": "2x2", "target": 4}, ValueError, "8 or more"),
        ({"size": "4x4", "memory": 2**20}, ValueError, "too large to solve"),
        ({"size": "2x2", "threads": 0}, ValueError, "threads must be from 1"),
    ],
)
def test_a_bad_problem_names_its_cause(arguments: Any, error: type[Exception], cause: str) -> None:
    with pytest.raises(error, match=cause):
        odds(**arguments)
