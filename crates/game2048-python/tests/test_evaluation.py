"""`evaluate`, beside the command and the environments."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import game2048
from game2048 import Game, Record, evaluate

ROOT = Path(__file__).parents[3]
LIKING = np.array([1, 2, 3, 4])


def corner(_: Any, masks: Any) -> Any:
    """Left, down, right, up: as `agent.py` and `own_player.rs` play."""
    return (masks * LIKING).argmax(axis=1)


def greedy(observations: Any, masks: Any) -> Any:
    return np.where(masks, game2048.afterstates(observations).points, -1).argmax(axis=1)


def simulate(*arguments: str) -> Any:
    """The command, which `cargo test` has built. Its players run in a `Simulation`."""
    command = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug" / "game2048"
    return json.loads(subprocess.check_output([command, "simulate", "--json", *arguments]))


def assert_same_summary(result: game2048.Evaluation, summary: Any) -> None:
    assert (result.mean_score, result.score_margin) == (
        summary["mean_score"],
        summary["score_margin"],
    )
    assert (len(result.scores), result.moves.sum()) == (summary["games"], summary["moves"])
    for name in ("reached", "reached_intervals", "survival"):
        assert json.loads(json.dumps(getattr(result, name))) == summary[name]


def test_python_an_agent_and_a_simulation_give_one_result(tmp_path: Path) -> None:
    agent = tmp_path / "greedy.py"
    agent.write_text(
        "import sys, numpy, game2048\n"
        "for board in sys.stdin:\n"
        "    slides = game2048.afterstates(board)\n"
        "    print(numpy.where(slides.legal, slides.points, -1).argmax(), flush=True)\n"
    )
    result, run = evaluate(greedy, games=30, seed=5, batch_size=8), ("--games=30", "--seed=5")
    assert_same_summary(result, simulate(*run, "--player=greedy"))
    assert_same_summary(result, simulate(*run, "--agent", shlex.join([sys.executable, str(agent)])))


def test_the_example_agent_plays_as_its_policy_does() -> None:
    agent = shlex.join([sys.executable, str(ROOT / "examples" / "python" / "agent.py")])
    assert_same_summary(evaluate(corner, games=20), simulate("--games=20", "--agent", agent))


@pytest.mark.parametrize("size", ["4x4", "3x2"])
@pytest.mark.parametrize("batch_size", [1, 7, 64, 4096])
def test_each_seed_is_played_to_its_end(size: str, batch_size: int, tmp_path: Path) -> None:
    def policy(observations: Any, masks: Any) -> Any:
        assert masks.dtype == np.bool_
        assert masks.any(axis=1).all()
        assert np.array_equal(masks, game2048.afterstates(observations).legal)
        return corner(observations, masks)

    file, first = tmp_path / "games.jsonl", 2**64 - 40
    result = evaluate(policy, 80, first, size=size, batch_size=batch_size, records=file)
    assert result.seeds.tolist() == [(first + number) % 2**64 for number in range(80)]
    for number, line in enumerate(file.read_text().splitlines()):
        game = Game(int(result.seeds[number]), size)
        while not game.is_over:
            game.play(corner(None, game.action_mask[np.newaxis])[0])
        found = (result.scores[number], result.moves[number], result.top_tiles[number])
        assert found == (game.score, game.move_count, game.top_tile)
        assert Game.from_record(Record.parse(line)) == game
    assert number == 79
    assert not result.cut_short.any()


def test_a_policy_that_keeps_choosing_a_blocked_action_is_cut_short() -> None:
    calls = []

    def left(_: Any, masks: Any) -> Any:
        calls.append(len(masks))
        return np.full(len(masks), 3)

    result = evaluate(left, games=1)
    assert result.cut_short.tolist() == [True]
    assert len(calls) == result.moves[0] + 100
    assert "Cut short   1" in str(result)


def test_games_can_end_at_a_tile_and_be_shown_one_hot() -> None:
    def decoded(observations: Any, masks: Any) -> Any:
        assert (observations.sum(axis=-1) == 1).all()
        return greedy(observations.argmax(axis=-1).astype(np.uint8), masks)

    result = evaluate(decoded, games=200, observation="one_hot", end_at=64)
    assert result.scores.tolist() == evaluate(greedy, games=200, end_at=64).scores.tolist()
    assert (result.reached[128], result.survival[256]) == (0, None)
    assert result.reached[64] > 0.9
    assert not result.cut_short.any()


def test_only_a_long_run_shows_its_progress(
    capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr("game2048._evaluation.SECONDS_BEFORE_PROGRESS", 1000)
    evaluate(corner, games=3)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr("game2048._evaluation.SECONDS_BEFORE_PROGRESS", 0)
    evaluate(corner, games=3)
    assert "0/3" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("policy", "arguments", "error", "cause"),
    [
        (None, {}, TypeError, "policy must be a function"),
        (corner, {"games": 0}, ValueError, "games must be from 1"),
        (corner, {"end_at": 100}, ValueError, "end_at: 100 is not a tile"),
        (corner, {"observation": "pixels"}, ValueError, "observation must be"),
        (lambda *_: 0, {}, ValueError, r"the shape \(1000,\), not \(\)"),
        (lambda _, masks: masks * 0.5, {}, ValueError, r"not \(1000, 4\)"),
        (lambda _, masks: np.full(len(masks), 4), {}, ValueError, "4 is not an action"),
        (pytest.fail, {"records": __file__}, FileExistsError, "is not a file of records"),
    ],
)
def test_a_bad_evaluation_names_its_cause(
    policy: Any, arguments: dict[str, Any], error: type[Exception], cause: str
) -> None:
    with pytest.raises(error, match=cause):
        evaluate(policy, **arguments)


@pytest.mark.parametrize("batch_size", [1, 3, 100])
def test_one_game_is_played_from_each_board(batch_size: int, tmp_path: Path) -> None:
    ended, made = "2 4 8/4 8 16", "64 2 0/0 0 0"
    boards = [game2048.to_board(text) for text in [ended, "2 2 0/0 4 8", made, "16 8 4/0 0 4"] * 3]
    path = tmp_path / "games.jsonl"
    result = evaluate(corner, seed=5, boards=boards, end_at=64, batch_size=batch_size, records=path)
    for number, board in enumerate(boards):
        game = Game(5 + number, board=board)
        while not game.is_over and game.top_tile < 64:
            game.play(corner(None, game.action_mask[np.newaxis])[0])
        figures = (result.scores[number], result.moves[number], result.top_tiles[number])
        assert figures == (game.score, game.move_count, game.top_tile)
        assert Game.from_record(Record.load(path, game=number + 1)) == game


def test_many_games_may_begin_on_one_board() -> None:
    board = "64 32 16 8/2 4 8 16/0 2 4 2/0 0 0 0"
    result = evaluate(greedy, games=50, boards=board)
    expected = simulate("--player", "greedy", "--games", "50", "--start", board)
    assert result.mean_score == pytest.approx(expected["mean_score"])
    with pytest.raises(ValueError, match="games is 3, but one is played from each of 2 boards"):
        evaluate(greedy, games=3, boards=[game2048.to_board(board)] * 2)
    with pytest.raises(ValueError, match="the board is 4x4, but size is 3x3"):
        evaluate(greedy, boards=board, size="3x3")
