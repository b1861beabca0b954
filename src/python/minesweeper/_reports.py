"""What the program says of a position or a game."""

import json
import os
import warnings
from collections.abc import Iterable
from typing import Any, Literal

from numpy.typing import ArrayLike

from . import _arguments, _core
from ._arguments import BoardStack, Square, Strength

Language = Literal["en", "es"]
Side = Literal["top", "right", "bottom", "left"]


def _sides(cut: Side | Iterable[Side]) -> list[str]:
    return [cut] if isinstance(cut, str) else list(map(str, cut))


def analyse(view: ArrayLike, mines: int | None, *, strength: Strength = "strong", guesses: int = 5,
            why: Square | None = None, cut: Side | Iterable[Side] = (), density: float | None = None,
            language: Language = "en") -> dict[str, Any]:
    """All that follows from one view, as `minesweeper analyse --json` has it: risks, proofs in steps, ranked guesses.

    `why` names a square to explain. `cut` names the sides beyond which the board goes on, unseen. With a cut, or with
    `mines` None, the proofs hold whatever the total, and the other risks are estimates at `density` (0.2 by default).
    The key "exact" is false wherever they are estimates.
    """
    total, sides = _arguments.whole_or_none(mines, "mines", 0), _sides(cut)
    _check_density_is_used(density, total is None or bool(sides))
    line = _core.analyse(BoardStack(view, "view").only(), total, _arguments.strength(strength),
                         _arguments.whole(guesses, "guesses"), _arguments.square_or_none(why, "why"), sides, density,
                         str(language))
    return dict(json.loads(line))


def _check_density_is_used(density: float | None, is_used: bool) -> None:
    if density is not None and not is_used:
        raise ValueError("density is only for a view with no total, or with a cut")


def review(path: str | bytes | os.PathLike[Any], *, language: Language = "en",
           threads: int | None = None) -> list[dict[str, Any]]:
    """Each game of a replay, command file or log, as `minesweeper review --json` has it: risks and verdicts.

    Raises ValueError for a file that is missing or damaged, and warns of a flaw that can be read past.
    """
    name = os.fsencode(path)
    if b"\0" in name:
        raise ValueError("path holds a null character")
    lines, flaws = _core.review(name, str(language), _arguments.workers(threads))
    for flaw in flaws:
        warnings.warn(flaw, stacklevel=2)
    return list(map(json.loads, lines))


def draw(view: ArrayLike) -> str:
    """One view as lines of text."""
    return _core.draw(BoardStack(view, "view").only())
