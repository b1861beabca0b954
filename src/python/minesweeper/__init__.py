"""Minesweeper for bots and learning agents: exact risks, a strong player, and Gymnasium environments.

A view is an array of rows and columns, with 0 to 8 for an open square and -1 for a covered one. A layout is such an
array of bool, true at the mines. A square is (row, column), from 0 at the top left. Bad input raises ValueError.

Functions that take `threads` work on arrays with any leading axes. They release the GIL, use every core unless
`threads` says otherwise, give the same answers on any number, and stop on Ctrl-C.
"""

from . import _core
from ._boards import BEGINNER, EXPERT, INTERMEDIATE, Boards, Game, Level, deal, generate
from ._core import NoAnswer
from ._players import Bench, Score, bench, play
from ._registry import register_environments
from ._reports import analyse, draw, review
from ._views import EstimateWarning, Moves, bot_move, risks, sample

__version__: str = _core.version
__all__ = [
    "BEGINNER", "EXPERT", "INTERMEDIATE", "Bench", "Boards", "EstimateWarning", "Game", "Level", "Moves", "NoAnswer",
    "Score", "analyse", "bench", "bot_move", "deal", "draw", "generate", "play", "review", "risks", "sample",
]

register_environments()
