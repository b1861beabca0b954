"""Tells Gymnasium of the environments, where it is installed."""

from typing import Any

from ._boards import BEGINNER, EXPERT, INTERMEDIATE

LEVELS: dict[str, dict[str, Any]] = {
    "Beginner": BEGINNER._asdict(), "Intermediate": INTERMEDIATE._asdict(), "Expert": EXPERT._asdict(), "Custom": {},
}


def register_environments() -> None:
    try:
        import gymnasium
    except ImportError:
        return
    for name, level in LEVELS.items():
        gymnasium.register(f"minesweeper/{name}-v0", entry_point="minesweeper.envs:MinesweeperEnv",
                           vector_entry_point="minesweeper.envs:MinesweeperVectorEnv", kwargs=level)
