"""Records: made, saved, read and turned into arrays."""

import copy
import pickle
from pathlib import Path
from typing import Any

import numpy as np
import pytest

from game2048 import Game, Record

LURD = '{"version":1,"size":"4x4","seed":"42","moves":"LURD"}'


def test_a_game_is_saved_as_the_apps_read_it(tmp_path: Path) -> None:
    game = Game(seed=42)
    for move in "LURD":
        game.play(move)
    game.record().save(tmp_path / "game.json")
    assert (tmp_path / "game.json").read_text() == LURD + "\n"
    assert Game.from_record(Record.load(tmp_path / "game.json")) == game


def test_each_way_to_a_record_gives_the_same_one() -> None:
    record = Record(42, "LURD")
    assert (record.seed, record.size, record.moves, len(record)) == (42, "4x4", "LURD", 4)
    others = [
        Record(42, ["left", "up", "right", "down"]),
        Record(42, np.array([3, 0, 1, 2])),
        Record.parse(LURD),
        Record.parse(LURD.encode("utf-16")),
        Record.parse(record.link()),
        pickle.loads(pickle.dumps(record)),
        copy.deepcopy(record),
    ]
    assert {record, *others} == {record}
    assert record != Record(42, "LUR")


def test_blocked_moves_are_refused_or_left_out() -> None:
    with pytest.raises(ValueError, match=r"move 1 \(up\) moves nothing"):
        Record(1, "UD", board="2 4/0 0")
    assert Record(1, "UD", board="2 4/0 0", skip_blocked=True).moves == "D"


def test_a_game_goes_on_from_any_move_of_a_record() -> None:
    game = Game.from_record(Record(42, "LURD"), 2)
    game.play("down")
    assert (game.move_count, game.record().moves) == (3, "LUD")
    assert pickle.loads(pickle.dumps(game)).record() == Record(42, "LUD")
    with pytest.raises(ValueError, match="moves must be from 0 to 4"):
        Game.from_record(Record(42, "LURD"), 5)


def test_a_record_gives_a_row_for_each_move() -> None:
    record = Record(3, "LURD" * 10, size="5x3", skip_blocked=True)
    moves = record.arrays()
    assert moves.boards.shape == moves.afterstates.shape == (len(record), 3, 5)
    game = Game(3, "5x3")
    for number, action in enumerate(moves.actions):
        assert np.array_equal(moves.boards[number], game.board)
        assert np.array_equal(moves.legal[number], game.action_mask)
        assert moves.points[number] == game.play(action)
        spawned = game.board - moves.afterstates[number]
        assert spawned[spawned != 0].tolist() in ([2], [4])
    assert Record(3).arrays().boards.shape == (0, 4, 4)


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("", ValueError, "it is empty"),
        (LURD[:-9], ValueError, "cut short"),
        (LURD.replace('"version":1', '"version":99'), ValueError, "version 99"),
        (LURD.replace("LURD", "LX"), ValueError, "move 2"),
        (None, TypeError, "not NoneType"),
    ],
)
def test_a_bad_record_names_its_cause(text: Any, error: type[Exception], cause: str) -> None:
    with pytest.raises(error, match=cause):
        Record.parse(text)


def test_a_bad_file_is_named(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError, match="missing"):
        Record.load(tmp_path / "missing.json")
    (tmp_path / "empty.json").touch()
    with pytest.raises(ValueError, match=r"empty\.json: it is empty"):
        Record.load(tmp_path / "empty.json")


def test_one_game_is_picked_from_a_file_of_several(tmp_path: Path) -> None:
    path = tmp_path / "games.jsonl"
    path.write_text(f"{LURD}\n{Record(7).to_json()}\n")
    assert [Record.load(path, game=number).seed for number in (1, 2)] == [42, 7]
    with pytest.raises(ValueError, match=r"it holds 2 games \(pick one with game=N"):
        Record.load(path)
    with pytest.raises(ValueError, match="from 1 to 2"):
        Record.load(path, game=3)


def test_saving_replaces_only_a_record(tmp_path: Path) -> None:
    notes, game = tmp_path / "notes.txt", tmp_path / "game.json"
    notes.write_text("mine")
    with pytest.raises(FileExistsError, match=r"notes\.txt: it exists, and is not a file of"):
        Record(1).save(notes)
    assert notes.read_text() == "mine"
    for seed in (1, 2):
        Record(seed).save(game)
    assert Record.load(game).seed == 2


def test_a_log_of_boards_is_a_record() -> None:
    played = Record(7, "LURD" * 10, skip_blocked=True)
    rows, end = played.arrays(), Game.from_record(played).board
    boards = np.concatenate([rows.boards, [end]])
    assert Record.from_boards(boards, rows.actions).moves == played.moves
    assert np.array_equal(Game.from_record(Record.from_boards(boards)).board, end)
    assert len(Record.from_boards(rows.boards, rows.actions)) == len(played) - 1
    with pytest.raises(ValueError, match="row 4 cannot follow"):
        Record.from_boards(np.delete(boards, 3, axis=0))
    with pytest.raises(ValueError, match="boards take"):
        Record.from_boards(boards, "L")
    with pytest.raises(ValueError, match="a log has the shape"):
        Record.from_boards(end)
