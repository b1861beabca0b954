#!/usr/bin/env python3
"""Times the package on one core, on Expert, beside a plain numpy environment."""

import argparse
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import minesweeper

Array = NDArray[Any]
ROWS, COLUMNS, MINES = minesweeper.EXPERT
BATCH = 1024
random = np.random.default_rng(1)


def around(grid: Array) -> Array:
    """The sum over each square and its neighbours."""
    padded = np.zeros((ROWS + 2, COLUMNS + 2), np.int8)
    padded[1:-1, 1:-1] = grid
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:])


class PlainEnv:
    """The yardstick: one board in numpy, with a safe first click, and no checks."""

    def __init__(self) -> None:
        self.shown = np.zeros((ROWS, COLUMNS), bool)

    def deal(self, first: int) -> None:
        places = random.choice(ROWS * COLUMNS - 1, MINES, replace=False)
        self.mines = np.zeros((ROWS, COLUMNS), bool)
        self.mines.flat[places + (places >= first)] = True
        self.numbers = around(self.mines)

    def open(self, action: int) -> None:
        fresh = np.zeros_like(self.shown)
        fresh.flat[action] = self.shown.flat[action] = True
        while (zeros := fresh & (self.numbers == 0)).any():
            fresh = (around(zeros) > 0) & ~self.shown
            self.shown |= fresh

    def step(self, action: int) -> Array:
        if not self.shown.any():
            self.deal(action)
        self.open(action)
        view = np.where(self.shown, self.numbers, -1)
        if self.mines.flat[action] | (self.shown.sum() == ROWS * COLUMNS - MINES):
            self.shown[:] = False
        return view


def random_actions() -> Array:
    return random.integers(ROWS * COLUMNS, size=BATCH)


def step_alone(env: gymnasium.Env[Any, Any], action: int) -> None:
    if any(env.step(action)[2:4]):
        env.reset()


def mid_game_views() -> Array:
    """Positions in which the bot must guess, with 100 to 300 of the 381 safe squares open."""
    games = gymnasium.make_vec("minesweeper/Expert-v0", num_envs=128)
    views, found = games.reset(seed=1)[0], np.empty((0, ROWS, COLUMNS), np.int8)
    while len(found) < BATCH:
        moves, opened = minesweeper.bot_move(views, MINES, strength="fast"), (views >= 0).sum(axis=(1, 2))
        found = np.concatenate([found, views[(moves.risk > 0) & (opened >= 100) & (opened <= 300)]])
        views = games.step(moves.square @ (COLUMNS, 1))[0]
    return found[:BATCH]


def pace(batch: Callable[[], object], seconds: float) -> float:
    """Items a CPU-second."""
    began, items = time.process_time(), 0
    while time.process_time() - began < seconds:
        batch()
        items += BATCH
    return items / (time.process_time() - began)


def environments(**options: Any) -> Callable[[], object]:
    many = gymnasium.make_vec("minesweeper/Expert-v0", num_envs=BATCH, threads=1, **options)
    many.reset(seed=1)
    return lambda: many.step(random_actions())


def one_by_one(step: Callable[[int], object]) -> Callable[[], object]:
    return lambda: list(map(step, random_actions().tolist()))


def batches() -> dict[str, Callable[[], object]]:
    single, views = gymnasium.make("minesweeper/Expert-v0"), mid_game_views()
    single.reset(seed=1)
    return {
        "plain numpy environment, steps": one_by_one(PlainEnv().step),
        "gymnasium.make, steps": one_by_one(lambda action: step_alone(single, action)),
        "gymnasium.make_vec, steps": environments(),
        "gymnasium.make_vec with labels, steps": environments(labels=True),
        "risks, mid-game positions": lambda: minesweeper.risks(views, MINES, threads=1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="for each line")
    seconds = parser.parse_args().seconds
    paces = {name: pace(batch, seconds) for name, batch in batches().items()}
    for name, figure in paces.items():
        print(f"{name:40} {figure:12,.0f} a CPU-second {figure / next(iter(paces.values())):8.1f} x")


if __name__ == "__main__":
    main()
