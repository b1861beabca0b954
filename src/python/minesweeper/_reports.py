"""What the program says of a position or a game."""

import json
import numbers
import os
import warnings
from collections.abc import Iterable
from typing import Any, Literal, get_args

from numpy.typing import ArrayLike

from . import _arguments, _core
from ._arguments import BoardStack, SquareLike, Strength

Language = Literal["en", "es"]
Side = Literal["top", "right", "bottom", "left"]


def _sides(cut: str | Iterable[Side] | None) -> list[str]:
    if isinstance(cut, str):
        return list(get_args(Side)) if cut == "all" else cut.split(",")
    return [] if cut is None else list(map(str, cut))


def _density(density: object, is_used: bool) -> float:
    if not isinstance(density, numbers.Real):
        raise ValueError(f"density must be a number, not {density!r}")
    if not is_used:
        raise ValueError("density is only for a view with no total, or with a cut")
    return float(density)


def analyse(view: ArrayLike, mines: int | None, *, strength: Strength = "strong", guesses: int = 5,
            why: SquareLike | None = None, cut: str | Iterable[Side] | None = None, density: float | None = None,
            language: Language = "en") -> dict[str, Any]:
    """All that follows from one view, as `minesweeper analyse --json` has it: risks, proofs in steps, ranked guesses.

    `why` names a square to explain. `cut` names the sides beyond which the board goes on, unseen: as a list, or as
    "top,left" or "all". With a cut, or with `mines` None, the proofs hold whatever the total, and the other risks are
    estimates at `density` (0.2 by default). The key "exact" is false wherever they are estimates.
    """
    total, sides = _arguments.whole_or_none(mines, "mines", 0), _sides(cut)
    density = None if density is None else _density(density, total is None or bool(sides))
    line = _core.analyse(BoardStack(view, "view").only(), total, _arguments.strength(strength),
                         _arguments.whole(guesses, "guesses"), _arguments.square_or_none(why, "why"), sides, density,
                         str(language))
    return dict(json.loads(line))


def review(path: str | bytes | os.PathLike[Any], *, language: Language = "en",
           threads: int | None = None) -> list[dict[str, Any]]:
    """Each game of a replay, command file or log, as `minesweeper review --json` has it: risks and verdicts.

    Raises ValueError for a file that is missing or damaged, and warns of a flaw that can be read past.
    """
    lines, flaws = _core.review(os.fsencode(path), str(language), _arguments.workers(threads))
    for flaw in flaws:
        warnings.warn(flaw, stacklevel=2)
    return list(map(json.loads, lines))


def draw(view: ArrayLike) -> str:
    """One view as lines of text."""
    return _core.draw(BoardStack(view, "view").only())
