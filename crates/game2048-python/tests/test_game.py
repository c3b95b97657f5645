"""Games, and the errors that they raise."""

import copy
import csv
import doctest
import pickle
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import game2048
from game2048 import BlockedMoveError, Game

CORE_DATA = Path(__file__).parents[2] / "game2048-core" / "tests" / "data"


def rows(name: str) -> list[dict[str, str]]:
    with (CORE_DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def as_lists(text: str) -> list[list[int]]:
    return [[int(cell) for cell in row.split()] for row in text.split("/")]


def played(moves: str, **arguments: Any) -> Game:
    game = Game(**arguments)
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize("row", rows("games.tsv"), ids=lambda row: f"{row['size']}-{row['seed']}")
def test_a_seed_gives_its_published_game(row: dict[str, str]) -> None:
    game = Game(seed=int(row["seed"]), size=row["size"])
    assert game.board.tolist() == as_lists(row["start"])
    points = sum(game.play(move) for move in row["moves"])
    assert game.board.tolist() == as_lists(row["final"])
    assert game.score == points == int(row["score"])
    assert game.is_over == (row["over"] == "true")
    assert game.move_count == len(row["moves"])


def test_slides_match_the_original_game() -> None:
    slides = rows("slides.tsv")
    assert len(slides) == 400
    for row in slides:
        board, direction, result, points, _ = row.values()
        action = "URDL".index(direction[0].upper())
        found = game2048.afterstates(as_lists(board))
        assert found.boards[action].tolist() == as_lists(result)
        assert found.points[action] == int(points)
        assert found.legal[action] == (result != board)


def test_the_front_page_example_holds() -> None:
    assert doctest.testmod(game2048) == (0, 3)


def test_a_move_is_a_word_a_letter_or_an_action() -> None:
    for move in ("left", "Left", "l", 3, np.int8(3), np.array(3)):
        game = Game(seed=42)
        game.play(move)
        assert game == played("L", seed=42)


def test_a_blocked_move_changes_nothing() -> None:
    game = Game(seed=1, board="2 4/0 0")
    before = game.copy()
    assert game.legal_moves == ["down"]
    with pytest.raises(BlockedMoveError, match="up moves nothing"):
        game.play("up")
    assert game == before
    assert game.move_count == 0


def test_other_rules_are_kept() -> None:
    game = Game(seed=7, size="5x3", four_percent=100, goal=4)
    assert (game.size, game.four_percent, game.goal, game.seed) == ("5x3", 100, 4, 7)
    assert game.board.shape == (3, 5)
    assert (game.board.sum(), game.top_tile, game.is_won) == (8, 4, True)


def test_games_with_no_seed_differ() -> None:
    assert Game().seed != Game().seed


def test_changing_a_board_leaves_its_game_alone() -> None:
    game = Game(seed=42)
    game.board[:] = 0
    game.observation[:] = 0
    assert game.board.sum() == 4


@pytest.mark.parametrize(
    "duplicate",
    [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
@pytest.mark.parametrize(
    "start", [{}, {"size": "5x3", "four_percent": 50}, {"board": "0 2 8/4 0 0"}]
)
def test_a_copy_plays_on_alike_and_apart(duplicate: Any, start: dict[str, Any]) -> None:
    game = Game(seed=2**64 - 1, **start)
    game.play(game.legal_moves[0])
    twin = duplicate(game)
    assert twin == game
    move = game.legal_moves[0]
    twin.play(move)
    assert twin != game
    game.play(move)
    assert twin == game
    assert twin.record() == game.record()


def test_the_first_pickles_keep_opening() -> None:
    pickled = (
        b"\x80\x02cgame2048._game\nGame\n)\x81X1\x00\x00\x00"
        b'{"version":1,"size":"4x4","seed":"42","moves":""}C\x04\x03\x00\x01\x02\x86b.'
    )
    assert pickle.loads(pickled) == played("LURD", seed=42)


def test_a_game_draws_itself() -> None:
    game = Game(seed=0, board="2 0/1024 1048576")
    assert str(game).split() == ["2", ".", "1024", "1048576", "score", "0"]
    assert repr(game) == "<Game size=2x2 seed=0 moves=0 score=0>"
    page = game._repr_html_()
    assert page.count("<td") == 4
    assert ">1024</td>" in page
    assert ">2^20</td>" in page


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"seed": -1}, ValueError, "seed must be from 0 to"),
        ({"seed": 2**64}, ValueError, "seed must be from 0 to"),
        ({"seed": 1.0}, TypeError, "seed must be a whole number, not float"),
        ({"seed": "42"}, TypeError, "seed must be a whole number, not str"),
        ({"size": "9x9"}, ValueError, "each side from 2 to 8"),
        ({"size": ""}, ValueError, "WIDTHxHEIGHT"),
        ({"size": (4, 4)}, TypeError, "size must be text"),
        ({"four_percent": 101}, ValueError, "four_percent must be from 0 to 100"),
        ({"four_percent": 0.1}, TypeError, "four_percent must be a whole number"),
        ({"goal": 100}, ValueError, "goal: 100 is not a tile"),
        ({"size": "4x4", "board": "2 0/0 0"}, ValueError, "the board is 2x2, but size is 4x4"),
        ({"board": np.zeros((3, 4, 4), int)}, ValueError, "expected one board"),
    ],
)
def test_a_bad_start_names_its_cause(
    arguments: dict[str, Any], error: type[Exception], cause: str
) -> None:
    with pytest.raises(error, match=cause):
        Game(**arguments)


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        ("sideways", ValueError, '"sideways" is not a direction'),
        (4, ValueError, "from 0 to 3, not 4"),
        (-1, ValueError, "from 0 to 3, not -1"),
        (2**70, ValueError, "from 0 to 3"),
        (None, TypeError, "not NoneType"),
        (1.0, TypeError, "not float"),
        (True, TypeError, "not bool"),
    ],
)
def test_a_bad_move_names_its_cause(move: Any, error: type[Exception], cause: str) -> None:
    with pytest.raises(error, match=cause):
        Game(seed=42).play(move)
