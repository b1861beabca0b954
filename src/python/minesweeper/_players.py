"""Whole games, by the bot and by a Python function."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _core
from ._arguments import FirstClick, Square, SquareLike, Strength

Player = Callable[[NDArray[np.int8]], ArrayLike]


@dataclass(frozen=True, eq=False)
class Score:
    """One player's results."""

    wins: int
    win_rate: float
    interval: tuple[float, float]
    """Wilson's 95% interval for the win rate."""
    won: NDArray[np.bool_] = field(repr=False)
    """For each game."""


@dataclass(frozen=True, eq=False)
class Bench:
    """A player and the bot on the same layouts."""

    games: int
    seed: int
    player: Score
    bot: Score
    difference: float
    """The player's win rate minus the bot's."""
    interval: tuple[float, float]
    """The paired 95% interval for the difference."""
    illegal: int
    """The games that the player lost by a reply that opened nothing new, or named a square off the board."""
    seeds: NDArray[np.uint64] = field(repr=False)
    """Each game's own seed, from which `deal` gives its layout."""


def play(layouts: ArrayLike, *, start: SquareLike = (0, 0), strength: Strength = "strong",
         threads: int | None = None) -> NDArray[np.bool_]:
    """Lets the bot play each layout from `start`, and says whether it won."""
    stack = _arguments.layout_stack(layouts, "layouts")
    won = np.empty(stack.leading, np.bool_)
    _core.play_layouts(stack.core, _arguments.square(start, "start"), _arguments.strength(strength),
                       _arguments.workers(threads), won)
    return won


def _score(won: NDArray[np.bool_]) -> Score:
    wins = int(won.sum())
    return Score(wins, wins / won.size, _core.wilson(wins, won.size), won)


def _squares(reply: ArrayLike) -> list[Square]:
    squares = _arguments.numbers(reply, "the player's reply", np.int32)
    if squares.size > 0 and (squares.ndim, squares.shape[-1:]) not in ((1, (2,)), (2, (2,))):
        raise ValueError(f"the player must return (row, column), or a list of them, not {reply!r}")
    return [(row, column) for row, column in squares.reshape(-1, 2).tolist()]


def bench(player: Player, rows: int, columns: int, mines: int, *, games: int = 1000,
          seed: SupportsIndex | None = None, first_click: FirstClick = "safe", start: SquareLike | None = None,
          strength: Strength = "strong", threads: int | None = None) -> Bench:
    """Lets `player` and the bot each play the layouts of `minesweeper bench --seed`, and compares them.

    The first click is made for them. Then `player(view)` returns the (row, column) to open, or several to open in
    order. It is called on this thread, one game after another.
    """
    setup = _arguments.setup(rows, columns, mines, first_click, start)
    games, seed = _arguments.whole(games, "games", 1), _arguments.one_seed(seed)
    seeds, view = np.empty(games, np.uint64), np.empty((rows, columns), np.int8)
    won, bot_won, illegal = np.empty((3, games), np.bool_)
    bot_strength, workers = _arguments.strength(strength), _arguments.workers(threads)
    # The player goes first, so that a fault in it shows at once.
    _core.bench_policy(setup, seed, lambda: _squares(player(view.copy())), view, won, illegal)
    _core.bench_bot(setup, seed, bot_strength, workers, seeds, bot_won)
    difference, interval = _core.compare(games, int((won & ~bot_won).sum()), int((bot_won & ~won).sum()))
    return Bench(games, seed, _score(won), _score(bot_won), difference, interval, int(illegal.sum()), seeds)
