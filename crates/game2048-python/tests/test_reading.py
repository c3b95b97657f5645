"""Boards and games in every form that they are given in, and what is never misread or lost."""

import json
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest

from game2048 import Coach, Game, Game2048Env, Record, afterstates, to_board


def test_face_values_as_uint8_are_refused() -> None:
    faces = np.array([[2, 4, 8, 16], [0, 0, 2, 32], [0] * 4, [0] * 4], np.uint8)
    with pytest.raises(ValueError, match=r"32 at \[1, 3\] is not an exponent from 0 to 17"):
        to_board(faces)
    assert to_board(faces.clip(max=17)).max() == 2**17
    assert Record(0, "L", board=[[0, 1024], [0, 0]]).arrays().afterstates.max() == 1024


@pytest.mark.parametrize("size", ["2x2", "4x4", "5x3"])
def test_a_one_hot_observation_is_a_board(size: str) -> None:
    env = Game2048Env(size, observation="one_hot")
    flags, _ = env.reset(seed=3)
    for given in (flags, flags.astype(np.float32), flags.astype(np.bool_)):
        slides = afterstates(np.stack([given, given])).boards
        assert (slides.shape, slides.dtype) == ((2, 4, *flags.shape), given.dtype)
        assert np.array_equal(to_board(slides)[1], afterstates(env.game.board).boards)
    coach = Coach(depth=1)
    assert coach.hint(flags).best == coach.hint(env.game.board).best
    with pytest.raises(ValueError, match=r"not a tile|2 to 8 rows"):
        to_board(np.ones_like(flags))


def test_a_seed_in_info_is_json_and_fits_gymnasiums_vector_environment() -> None:
    seed = 2**64 - 2
    assert json.dumps(Game2048Env().reset(seed=seed)[1]["seed"]) == str(seed)
    _, info = gymnasium.vector.SyncVectorEnv([Game2048Env] * 2).reset(seed=[1, seed])
    assert info["seed"].tolist() == [1, seed]


def test_times_survive_a_file_a_link_a_pickle_and_a_game(tmp_path: Path) -> None:
    plain = Record(42, "LLL", board="2 2 4 8/0 0 0 0")
    timed = plain.with_times([0, 250, 1500])
    assert (plain.times, plain.duration_ms, plain.splits) == (None, None, None)
    assert (timed.times, timed.duration_ms, timed.splits) == ([0, 250, 1500], 1750, {16: 1750})
    timed.save(tmp_path / "game.json")
    assert Record.load(tmp_path / "game.json") == Record.parse(timed.link()) == timed != plain
    assert pickle.loads(pickle.dumps(timed)) == Game.from_record(timed).record() == timed
    assert Game.from_record(timed, moves=2).record().times == [0, 250]
    with pytest.raises(ValueError, match="3 moves take 3 times, not 1"):
        plain.with_times([5])


def test_a_file_of_records_gives_each_in_turn(tmp_path: Path) -> None:
    path, records = tmp_path / "games.jsonl", [Record(42, "LU"), Record(7)]
    path.write_text("\n".join(record.to_json() for record in records))
    assert list(Record.load_all(path)) == records
    path.write_text(path.read_text().replace("LU", "LX"))
    games = Record.load_all(path)
    with pytest.raises(ValueError, match="game 1: move 2"):
        next(games)
    assert list(games) == records[1:]


@pytest.mark.parametrize("version", [1, 9])
def test_saving_replaces_only_what_opens_as_records(tmp_path: Path, version: int) -> None:
    path, other = tmp_path / "model.json", json.dumps({"version": version, "size": 512, "seed": 7})
    path.write_text(other)
    with pytest.raises(FileExistsError):
        Record(42).save(path)
    assert path.read_text() == other
