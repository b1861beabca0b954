"""Risks, moves and samples, and the arrays that they take."""

import itertools
from typing import Any

import numpy as np
import pytest
from helpers import Array, refused, tangled_view
from numpy.lib.stride_tricks import sliding_window_view
from numpy.testing import assert_allclose, assert_array_equal

import minesweeper

VIEW = np.array([[1, -1, -1, -1], [-1, -1, 2, -1], [-1, -1, -1, -1]], np.int8)


def fits(layout: Array, view: Array) -> bool:
    numbers = sliding_window_view(np.pad(layout, 1), (3, 3)).sum(axis=(2, 3))
    return bool((np.where(layout, -1, numbers) == view)[view >= 0].all())


def risks_by_enumeration(view: Array, mines: int) -> Array:
    places = np.arange(view.size).reshape(view.shape)
    layouts = [np.isin(places, mined) for mined in itertools.combinations(range(view.size), mines)]
    return np.where(view < 0, np.mean([layout for layout in layouts if fits(layout, view)], axis=0), np.nan)


RISKS = risks_by_enumeration(VIEW, 3)


def test_risks_are_those_of_all_the_layouts_that_fit() -> None:
    assert_allclose(minesweeper.risks(VIEW, 3), RISKS)


def test_leading_axes_stay_and_totals_broadcast() -> None:
    found = minesweeper.risks(np.broadcast_to(VIEW, (5, 2, 3, 4)), [3, 4])
    assert found.shape == (5, 2, 3, 4)
    assert_allclose(found[4], [RISKS, risks_by_enumeration(VIEW, 4)])


@pytest.mark.parametrize("view", [
    VIEW.tolist(), VIEW.astype(">i4"), VIEW.astype(np.float16), VIEW.astype(np.longdouble), np.asfortranarray(VIEW),
    VIEW[::-1, ::-1].copy()[::-1, ::-1], VIEW.repeat(3, axis=1)[:, ::3], np.ma.array(VIEW),
    np.frombuffer(b"." + VIEW.astype(np.int64).tobytes(), np.int64, offset=1).reshape(3, 4),
])
def test_any_type_order_stride_or_alignment_gives_the_same_answer(view: Any) -> None:
    assert_allclose(minesweeper.risks(view, 3), RISKS)


def test_an_empty_batch_has_empty_answers() -> None:
    views = np.empty((2, 0, 3, 4))
    assert minesweeper.risks(views, 3).shape == (2, 0, 3, 4)
    assert minesweeper.bot_move(views, 3).square.shape == (2, 0, 2)
    assert minesweeper.sample(views, 3, 5).shape == (2, 0, 5, 3, 4)


@pytest.mark.parametrize("views, mines, cause", [
    (np.zeros(3), 1, "rows and columns"),
    (np.zeros((0, 3)), 0, "1 to 1000 rows, not 0"),
    (np.zeros((1, 1001)), 0, "1 to 1000 columns"),
    (np.empty((2**40, 0, 3)), 0, "an axis of views"),
    ([[0, 255]], 1, "views[0, 1] is 255"),
    (np.array([[1, 255]], np.uint8), 1, "views[0, 1] is 255"),
    ([[0.5, -1]], 1, "views[0, 0] is 0.5"),
    ([[np.nan, np.inf]], 1, "is nan"),
    ([[[1, -1]], [[-2, -1]]], 1, "views[1]: (0,0) holds -2"),
    ([[[[1, -1]], [[2, -1]]]], 1, "views[0, 1]: no layout fits"),
    (VIEW < 0, 3, "not bool"),
    (VIEW + 0j, 3, "not complex"),
    ([["1", "?"]], 1, "must hold whole numbers"),
    (None, 1, "not object: None"),
    (np.ma.masked_less(VIEW, 0), 3, "masked"),
    ([VIEW, np.ma.masked_less(VIEW, 0)], 3, "masked"),
    (VIEW, 13, "0 to 12 mines, not 13"),
    (VIEW, 2**32 + 3, "mines is 4294967299"),
    (VIEW, [3, 3], "mines has shape (2,)"),
])
def test_a_bad_array_is_refused_with_its_cause(views: Any, mines: Any, cause: str) -> None:
    for function in (minesweeper.risks, minesweeper.bot_move, minesweeper.sample):
        with refused(cause):
            function(views, mines)


def outcome_of(function: Any, *arguments: Any) -> str:
    try:
        function(*arguments)
    except ValueError:
        return "refused"
    return "answered"


@pytest.mark.parametrize("name", ["risks", "bot_move", "sample", "analyse"])
def test_random_numbers_are_answered_or_refused(name: str) -> None:
    random = np.random.default_rng(1)
    views = [np.maximum(random.integers(-9, 4, random.integers(1, 6, 2)), -1) for _ in range(300)]
    outcomes = {outcome_of(getattr(minesweeper, name), view, random.integers(view.size + 1)) for view in views}
    assert outcomes == {"answered", "refused"}


def test_estimates_are_marked() -> None:
    view, mines = tangled_view()
    views = [view, np.full_like(view, -1)]
    assert minesweeper.risks(views, mines, return_exact=True)[1].tolist() == [False, True]
    assert minesweeper.bot_move(views, mines).exact.tolist() == [False, True]
    with pytest.warns(minesweeper.EstimateWarning, match="1 of 2 views"):
        minesweeper.risks(views, mines)
    with pytest.raises(minesweeper.NoAnswer, match=r"views\[0\]"):
        minesweeper.sample(views, mines)


def test_the_bot_opens_a_safe_square_or_its_start_and_nothing_on_a_cleared_board() -> None:
    moves = minesweeper.bot_move([[[-1, 1, -1, -1]], [[-1] * 4], [[-1, 1, 0, 0]]], 1, start=(0, 2))
    assert moves.square.tolist() == [[0, 3], [0, 2], [-1, -1]]
    assert not moves.risk.any()


def test_a_guess_has_its_risk() -> None:
    square, risk, _ = minesweeper.bot_move(VIEW, 3, strength="max")
    assert risk == pytest.approx(RISKS[tuple(square)])


def test_samples_fit_and_are_uniform() -> None:
    layouts = minesweeper.sample(VIEW, 3, 4000, seed=1)
    assert all(fits(layout, VIEW) for layout in layouts[:200])
    assert_allclose(layouts.mean(axis=0), np.nan_to_num(RISKS), atol=0.03)


def test_threads_change_no_sample() -> None:
    views = np.broadcast_to(VIEW, (3000, 3, 4))
    alone = minesweeper.sample(views, 3, seed=1, threads=1)
    assert_array_equal(minesweeper.sample(views, 3, seed=1, threads=4), alone)
    assert len(np.unique(alone, axis=0)) > 10
