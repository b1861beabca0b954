#!/usr/bin/env python3
"""Teaches a small net each square's exact risk from the 7x7 squares around it, then benches it against the bot."""

import argparse
from typing import Any

import gymnasium
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

import minesweeper

Array = NDArray[Any]
OFF_BOARD, HIDDEN, RATE = 9, 64, 0.005


def features(views: Array) -> Array:
    """For each covered square, what each square of its window is: 0 to 8, off the board, or covered."""
    padded = np.pad(views, ((0, 0), (3, 3), (3, 3)), constant_values=OFF_BOARD)
    windows = sliding_window_view(padded, (7, 7), axis=(1, 2))[views < 0]
    return np.eye(11, dtype=np.float32).take(windows.ravel(), axis=0).reshape(len(windows), 49 * 11)


class Net:
    """One hidden layer, trained by RMSProp on the cross-entropy."""

    def __init__(self, random: np.random.Generator) -> None:
        self.weights = [random.normal(0, 0.1, shape).astype(np.float32) for shape in ((49 * 11, HIDDEN), HIDDEN)]
        self.squares = [np.zeros_like(weights) for weights in self.weights]

    def forward(self, inputs: Array) -> tuple[Array, Array]:
        hidden = np.maximum(inputs @ self.weights[0], 0)
        return hidden, 0.5 + 0.5 * np.tanh(hidden @ self.weights[1] / 2)

    def learn(self, views: Array, labels: Array, rate: float) -> None:
        inputs = features(views)
        hidden, risks = self.forward(inputs)
        error = (risks - labels[views < 0].astype(np.float32)) / len(inputs)
        slopes = inputs.T @ (np.outer(error, self.weights[1]) * (hidden > 0)), error @ hidden
        for weights, squares, slope in zip(self.weights, self.squares, slopes):
            squares += 0.01 * (slope**2 - squares)
            weights -= rate * slope / (np.sqrt(squares) + 1e-8)

    def safest(self, views: Array) -> Array:
        """For each view, the action with the least predicted risk."""
        risks = np.full(views.shape, np.inf)
        risks[views < 0] = self.forward(features(views))[1]
        return np.asarray(risks.reshape(len(views), -1).argmin(axis=1))


def train(steps: int, seed: int) -> Net:
    net = Net(np.random.default_rng(seed))
    games = gymnasium.make_vec("minesweeper/Beginner-v0", num_envs=32, labels=True, reward="luck-free")
    views, info = games.reset(seed=seed)
    for step in range(steps):
        net.learn(views, info["risks"], RATE * (1 - step / steps))
        views, _, _, _, info = games.step(net.safest(views))
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000, help="of training, each on 32 views")
    parser.add_argument("--games", type=int, default=2000, help="to bench")
    options = parser.parse_args()
    net = train(options.steps, seed=1)
    # The training's games came from the seeds 1 to 32, so these are new to it.
    result = minesweeper.bench(lambda view: divmod(net.safest(view[None])[0], 9), *minesweeper.BEGINNER,
                               games=options.games, seed=1000)
    for name, figure, (low, high) in (("the net", result.player.win_rate, result.player.interval),
                                      ("the bot", result.bot.win_rate, result.bot.interval),
                                      ("difference", result.difference, result.interval)):
        print(f"{name:10} {figure:6.1%} of {result.games} games (95% interval {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
