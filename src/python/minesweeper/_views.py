"""Answers about each of many views."""

import warnings
from typing import Literal, NamedTuple, SupportsIndex, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _core
from ._arguments import BoardStack, SquareLike, Strength

Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]


class EstimateWarning(UserWarning):
    """Some risks are estimates, as their layouts were too many to count within the work budget."""


class Moves(NamedTuple):
    """The bot's move in each view. The arrays have the views' leading axes."""

    square: NDArray[np.int64]
    """With a last axis of row and column. It is (-1, -1) where the board is cleared."""
    risk: Floats
    """0 unless the move is a guess."""
    exact: Bools
    """False where the risk is an estimate."""


@overload
def risks(views: ArrayLike, mines: ArrayLike, *, return_exact: Literal[False] = False,
          threads: int | None = None) -> Floats: ...


@overload
def risks(views: ArrayLike, mines: ArrayLike, *, return_exact: Literal[True],
          threads: int | None = None) -> tuple[Floats, Bools]: ...


@overload
def risks(views: ArrayLike, mines: ArrayLike, *, return_exact: bool,
          threads: int | None = None) -> Floats | tuple[Floats, Bools]: ...


def risks(views: ArrayLike, mines: ArrayLike, *, return_exact: bool = False,
          threads: int | None = None) -> Floats | tuple[Floats, Bools]:
    """Each covered square's chance of a mine, over all the layouts that fit its view; NaN for an open square.

    `mines` is the total, or an array of totals that broadcasts to the leading axes. A risk is 0 or 1 only where that
    is proved. A view that is too tangled to count gets estimates, and an EstimateWarning. With `return_exact`, there is
    no warning, and a second array says of each view whether its risks are exact.
    """
    stack = BoardStack(views, "views")
    found, exact = np.empty(stack.leading + stack.size), np.empty(stack.leading, np.bool_)
    _core.find_risks(stack.core, stack.totals(mines), _arguments.workers(threads), found, exact)
    if return_exact:
        return found, exact
    if not exact.all():
        warnings.warn(f"the risks of {np.count_nonzero(~exact)} of {exact.size} views are estimates; "
                      "return_exact=True says which", EstimateWarning, stacklevel=2)
    return found


def bot_move(views: ArrayLike, mines: ArrayLike, *, strength: Strength = "strong", start: SquareLike = (0, 0),
             threads: int | None = None) -> Moves:
    """The square that the bot opens in each view: one that is proved safe, or else its guess.

    Where nothing is open, it is `start`, which is not counted a guess.
    """
    stack = BoardStack(views, "views")
    moves = Moves(np.empty((*stack.leading, 2), np.int64), np.empty(stack.leading), np.empty(stack.leading, np.bool_))
    _core.find_moves(stack.core, stack.totals(mines), _arguments.strength(strength), _arguments.square(start, "start"),
                     _arguments.workers(threads), moves.square, moves.risk, moves.exact)
    return moves


def sample(views: ArrayLike, mines: ArrayLike, count: int = 1, *, seed: SupportsIndex | None = None,
           threads: int | None = None) -> Bools:
    """`count` layouts for each view, drawn independently and uniformly from all that fit it.

    The shape is (*leading axes, count, rows, columns). Raises NoAnswer for a view that is too tangled to count.
    """
    stack, count = BoardStack(views, "views"), _arguments.whole(count, "count", 0)
    layouts = np.empty((*stack.leading, count, *stack.size), np.bool_)
    _core.draw_samples(stack.core, stack.totals(mines), count, _arguments.one_seed(seed), _arguments.workers(threads),
                       layouts)
    return layouts
