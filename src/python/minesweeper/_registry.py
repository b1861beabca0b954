"""Tells Gymnasium of the environments, where it is installed."""

import importlib.util
from typing import Any

from ._boards import BEGINNER, EXPERT, INTERMEDIATE

LEVELS: dict[str, dict[str, Any]] = {
    "Beginner": BEGINNER._asdict(), "Intermediate": INTERMEDIATE._asdict(), "Expert": EXPERT._asdict(), "Custom": {},
}


def register_environments() -> None:
    if importlib.util.find_spec("gymnasium") is None:
        return
    import gymnasium

    for name, level in LEVELS.items():
        gymnasium.register(f"minesweeper/{name}-v0", entry_point="minesweeper.envs:MinesweeperEnv",
                           vector_entry_point="minesweeper.envs:MinesweeperVectorEnv", kwargs=level)
