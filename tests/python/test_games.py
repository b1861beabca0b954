"""Dealing, generating, playing, benching and reporting: each as the program does it."""

from pathlib import Path
from typing import Any

import numpy as np
import pytest
from helpers import Array, answers_of_the_program, mines_in, refused
from numpy.testing import assert_array_equal

import minesweeper
from minesweeper import BEGINNER


def test_a_seed_deals_the_layout_of_the_program() -> None:
    seed = 2**64 - 1
    end = answers_of_the_program("--bot", "--first-click", "safe", "--strength", "fast", "--seed", seed)[-1]
    assert_array_equal(minesweeper.deal(*BEGINNER, seed), mines_in(end["layout"]))
    assert_array_equal(minesweeper.deal(*BEGINNER, [[1, seed]])[0, 1], mines_in(end["layout"]))


def test_without_a_seed_each_deal_differs() -> None:
    assert (minesweeper.deal(*BEGINNER) != minesweeper.deal(*BEGINNER)).any()


@pytest.mark.parametrize("options, cause", [
    ({"seed": -1}, "seed must be from 0"),
    ({"seed": 1.5}, "seed must be a whole number"),
    ({"seed": np.array([1, -1])}, "seed[1] is -1"),
    ({"rows": 2**40}, "rows must be from"),
    ({"rows": -3}, "1 to 1000 rows, not -3"),
    ({"mines": 81}, "leaves room for"),
    ({"first_click": "lucky"}, "first_click must be one of unprotected, safe, opening"),
    ({"start": (9, 0)}, "(9,0) is off the board"),
    ({"start": 3}, "start must be a row and a column"),
    ({"threads": 0}, "threads must be from 1"),
])
def test_a_bad_setup_is_refused(options: dict[str, Any], cause: str) -> None:
    for function in (minesweeper.deal, minesweeper.generate):
        with refused(cause):
            function(**(BEGINNER._asdict() | options))


def test_a_seed_generates_the_board_of_the_program() -> None:
    [board] = answers_of_the_program("generate", "--grade", "clues", "--bbbv", "10-20", "--seed", 7)
    made = minesweeper.generate(*BEGINNER, 7, grade="clues", bbbv=(10, 20))
    assert_array_equal(made.layout, mines_in(board["layout"]))
    assert (list(made.start), int(made.bbbv), str(made.grade)) == (board["start"], board["bbbv"], "clues")
    assert minesweeper.generate(*BEGINNER, np.arange(2)).grade.tolist() == ["", ""]


def test_the_bot_wins_every_board_that_needs_no_guess() -> None:
    boards = minesweeper.generate(*BEGINNER, np.arange(20).reshape(4, 5), no_guess=True)
    assert_array_equal(minesweeper.play(boards.layout, start=boards.start), np.ones((4, 5), bool), strict=True)


def test_no_board_that_misses_the_request_is_served() -> None:
    with pytest.raises(minesweeper.NoAnswer, match="seed 1 made no such board"):
        minesweeper.generate(16, 30, 170, 1, no_guess=True, budget=1)
    with refused("the most 3BV must be from 9"):
        minesweeper.generate(*BEGINNER, bbbv=(9, 5))
    with refused("bbbv must be the least and the most"):
        minesweeper.generate(*BEGINNER, bbbv=9)  # type: ignore[arg-type]


def test_a_game_is_played_a_square_at_a_time() -> None:
    game = minesweeper.Game(mines_in(["..*."]))
    assert (game.open(0, 0), game.result, game.mines) == (2, "unfinished", 1)
    assert game.view.tolist() == [[0, 1, -1, -1]]
    assert str(game) == minesweeper.draw(game.view)
    with refused("(1,0) is off the board"):
        game.open(1, 0)
    assert (game.open(*np.unravel_index(3, game.view.shape)), str(game.result)) == (1, "won")


def test_a_layout_is_one_board_of_zeros_and_ones() -> None:
    with refused("(0,1) holds 2"):
        minesweeper.Game([[0, 2]])
    with refused("layout must be one board"):
        minesweeper.Game(np.zeros((1, 2, 2)))


def test_the_bot_as_a_function_ties_with_itself_on_the_layouts_of_bench() -> None:
    [summary] = answers_of_the_program("bench", "--games", 40, "--seed", 3, "--strength", "fast")
    result = minesweeper.bench(lambda view: minesweeper.bot_move(view, 10, strength="fast").square, *BEGINNER,
                               games=40, seed=3, strength="fast")
    assert (result.player.wins, result.difference, result.illegal) == (summary["wins"], 0, 0)
    assert result.bot.interval == pytest.approx(summary["interval"], abs=1e-3)
    assert_array_equal(minesweeper.play(minesweeper.deal(*BEGINNER, result.seeds), strength="fast"), result.bot.won)


def test_a_reckless_player_is_clearly_worse() -> None:
    result = minesweeper.bench(lambda view: np.argwhere(view < 0), *BEGINNER, games=30, seed=1, strength="fast")
    assert result.interval[0] <= result.difference == -result.bot.win_rate < result.interval[1] < 0


@pytest.mark.parametrize("reply", [(0, 0), (9, 9), []])
def test_an_illegal_reply_loses_and_is_counted(reply: Any) -> None:
    assert minesweeper.bench(lambda view: reply, *BEGINNER, games=3, seed=1, strength="fast").illegal == 3


def test_a_player_that_is_broken_ends_the_bench() -> None:
    def broken(view: Array) -> Any:
        raise KeyError("my fault")

    with pytest.raises(KeyError, match="my fault"):
        # The bot would take hours over so many.
        minesweeper.bench(broken, *minesweeper.EXPERT, games=10**6, seed=1, strength="max")
    with refused("must return (row, column)"):
        minesweeper.bench(lambda view: 5, *BEGINNER, games=1, seed=1)


@pytest.mark.parametrize("options, flags", [
    ({"mines": 2, "why": (0, 1), "language": "es"}, "--mines 2 --why 0,1 --language es"),
    ({"mines": None, "density": 0.3}, "--density 0.3"),
    ({"mines": 9, "cut": "top"}, "--mines 9 --cut top"),
    ({"mines": None, "cut": "all"}, "--cut all"),
    ({"mines": None, "cut": "top,left"}, "--cut top,left"),
    ({"mines": None, "cut": ["left", "right"], "guesses": 2}, "--cut left,right --guesses 2"),
])
def test_an_analysis_is_that_of_the_program(options: dict[str, Any], flags: str, tmp_path: Path) -> None:
    (path := tmp_path / "position.txt").write_text("HHH\n121\n")
    assert [minesweeper.analyse([[-1] * 3, [1, 2, 1]], **options)] == answers_of_the_program("analyse", path,
                                                                                             *flags.split())


@pytest.mark.parametrize("options, cause", [
    ({"density": 0.3}, "density is only for"),
    ({"density": "0.3", "cut": "top"}, "density must be a number"),
    ({"cut": "up"}, "must be one of top"),
    ({"why": (5, 5)}, "off the board"),
    ({"guesses": 0}, "guesses must be from 1 to 100"),
    ({"strength": "weak"}, "strength must be one of"),
])
def test_a_bad_question_is_refused(options: dict[str, Any], cause: str) -> None:
    with refused(cause):
        minesweeper.analyse([[-1, 1, -1]], 1, **options)


def test_a_review_is_that_of_the_program(tmp_path: Path) -> None:
    (path := tmp_path / "game.txt").write_text("1 4\n.*.*\nopen 0 0\nopen 0 1\n")
    assert minesweeper.review(path) == answers_of_the_program("review", path)


def test_a_file_that_cannot_be_reviewed_is_refused(tmp_path: Path) -> None:
    with refused("missing.avf"):
        minesweeper.review(tmp_path / "missing.avf")
    with refused("cannot be read"):
        minesweeper.review(bytes(tmp_path) + b"/\xff")
    with refused("null character"):
        minesweeper.review("a\0b")


def test_a_flaw_that_can_be_read_past_is_a_warning(tmp_path: Path) -> None:
    (path := tmp_path / "game.rawvf").write_text(
        "RawVF_Version: Rev5\nWidth: 3\nHeight: 1\nMines: 2\nMarks: Maybe\nBoard:\n*0*\n"
        "Events:\n0.0 lc 2 1 (24 8)\n0.1 lr 2 1 (24 8)\n")
    with pytest.warns(UserWarning, match="neither On nor Off"):
        assert minesweeper.review(path)[0]["result"] == "won"
