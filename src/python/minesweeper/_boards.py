"""Making layouts, and playing one by hand."""

import copy
from typing import Literal, NamedTuple, SupportsIndex, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _core
from ._arguments import FirstClick, Square, SquareLike

Result = Literal["unfinished", "won", "lost"]


class Level(NamedTuple):
    """A board's size and total, to unpack into a call: `deal(*EXPERT)`."""

    rows: int
    columns: int
    mines: int


BEGINNER = Level(9, 9, 10)
INTERMEDIATE = Level(16, 16, 40)
EXPERT = Level(16, 30, 99)


class Boards(NamedTuple):
    """Generated boards. The arrays have the seeds' axes."""

    layout: NDArray[np.bool_]
    start: Square
    """The square to open first, on all of them."""
    bbbv: NDArray[np.int32]
    """The 3BV: the fewest clicks that clear the board without chords."""
    grade: NDArray[np.str_]
    """The hardest kind of step that the board needs. Empty unless guesses were forbidden."""
    seed: NDArray[np.uint64]


def deal(rows: int, columns: int, mines: int, seed: ArrayLike | None = None, *, first_click: FirstClick = "safe",
         start: SquareLike | None = None, threads: int | None = None) -> NDArray[np.bool_]:
    """A layout, uniform among those that the first-click rule allows: the one that the program deals for `--seed`.

    An array of seeds gives a layout for each. `start` is (0, 0), or for an opening a little way in from that corner.
    """
    setup, seeds = _arguments.setup(rows, columns, mines, first_click, start), _arguments.seeds(seed)
    layouts = np.empty((*seeds.shape, rows, columns), np.bool_)
    _core.deal_layouts(setup, seeds, _arguments.workers(threads), layouts)
    return layouts


def _bbbv_range(bbbv: tuple[int, int]) -> tuple[int, int]:
    ends = _arguments.numbers(bbbv, "bbbv", np.int32)
    if ends.shape != (2,):
        raise ValueError(f"bbbv must be the least and the most, not {bbbv!r}")
    least = _arguments.whole(ends[0], "the least 3BV", 0)
    return least, _arguments.whole(ends[1], "the most 3BV", least)


def generate(rows: int, columns: int, mines: int, seed: ArrayLike | None = None, *, no_guess: bool = False,
             grade: Literal["clue", "clues", "count"] | None = None, bbbv: tuple[int, int] = (0, 1_000_000),
             first_click: FirstClick = "opening", start: SquareLike | None = None, budget: int | None = None,
             threads: int | None = None) -> Boards:
    """A board to order for each seed, as `minesweeper generate --seed` makes it.

    With `no_guess`, logic alone clears it from the start. `grade` also names the hardest kind of step that it needs:
    one number, several, or the total too. `bbbv` is a range, with both its ends. `budget` is the most layouts to look
    at for one board. Raises ValueError for a request that is impossible, and NoAnswer past the budget.
    """
    setup, seeds = _arguments.setup(rows, columns, mines, first_click, start), _arguments.seeds(seed)
    request = _core.request(setup, bool(no_guess), None if grade is None else str(grade), *_bbbv_range(bbbv),
                            _arguments.whole_or_none(budget, "budget", 1))
    layouts = np.empty((*seeds.shape, rows, columns), np.bool_)
    bbbvs, grades = np.empty(seeds.shape, np.int32), np.empty(seeds.shape, np.int32)
    _core.generate_layouts(request, seeds, _arguments.workers(threads), layouts, bbbvs, grades)
    return Boards(layouts, setup.start, bbbvs, np.array([*_core.grades(), ""])[grades, ...], seeds)


class Game:
    """One game on a layout, played a square at a time. `str(game)` draws it."""

    def __init__(self, layout: ArrayLike) -> None:
        stack = _arguments.layout_stack(layout, "layout")
        self._board, self._size = _core.board(stack.only()), stack.size

    def open(self, row: SupportsIndex, column: SupportsIndex) -> int:
        """Opens a square, and returns how many safe squares that uncovers. After the end it changes nothing."""
        return self._board.open((_arguments.whole(row, "row"), _arguments.whole(column, "column")))

    @property
    def view(self) -> NDArray[np.int8]:
        """What the player sees, as a new array."""
        cells = np.empty(self._size, np.int8)
        self._board.read_view(cells)
        return cells

    @property
    def mines(self) -> int:
        """The total."""
        return self._board.mines()

    @property
    def result(self) -> Result:
        """One of "unfinished", "won" and "lost"."""
        return cast(Result, self._board.result())

    def __copy__(self) -> "Game":
        """A game of its own, as a search that tries out a move needs."""
        return copy.deepcopy(self)

    def __str__(self) -> str:
        return self._board.picture()
