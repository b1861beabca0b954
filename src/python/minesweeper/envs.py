"""Gymnasium environments: `gymnasium.make` or `make_vec` of minesweeper/Beginner-v0, Intermediate, Expert or Custom.

An observation is a view, and the action `row * columns + column` opens that square. The layout is dealt at the first
action, so `first_click` holds wherever that falls. Opening an open square changes nothing, and an episode is truncated
after as many steps as the board has squares.

`reward` is one of these:

- "win": 1 for the step that wins.
- "risk": minus the risk of each square opened, whatever it held, and -1 for truncation. The mean return is the win rate
  less 1.
- "luck-free": a guess never loses, as the mines are redrawn so that it is safe. The step that wins gets the chance
  that all the guesses were safe. The mean return is the win rate.

`info` has "action_mask", which is 1 for each covered square, and "is_success". With `labels`, it also has "risks", the
chance that each square loses (0 if it is open), and "exact", which is false where those are estimates.
"""

from collections.abc import Sequence
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _core
from ._arguments import FirstClick
from ._boards import Level

__all__ = ["MinesweeperEnv", "MinesweeperVectorEnv"]

Reward = Literal["win", "risk", "luck-free"]
Views = NDArray[np.int8]
Bools = NDArray[np.bool_]
Info = dict[str, Any]

_METADATA: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 4}


class _Episodes:
    """`_core.Environments`, with the arrays for it to fill."""

    def __init__(self, count: int, rows: int, columns: int, mines: int, first_click: str, reward: str, labels: bool,
                 threads: int | None) -> None:
        size = _arguments.whole(rows, "rows"), _arguments.whole(columns, "columns")
        self.level = Level(*size, _arguments.whole(mines, "mines"))
        task = _core.Task(*self.level, str(first_click), str(reward), bool(labels))
        self.core, self.threads = _core.Environments(task, count), _arguments.thread_count(threads)
        self.count, self.size, self.labels = count, size, labels
        self.observation_space = Box(-1, 8, size, np.int8)
        self.action_space: Discrete[np.int64] = Discrete(size[0] * size[1])
        self.seeded, self.begun, self.ended = np.zeros((3, count), np.bool_)

    def reset(self, seeds: Sequence[int | None], chosen: Bools) -> None:
        for index in np.flatnonzero(chosen).tolist():
            self._seed(index, seeds[index])
        self.core.restart(chosen)
        self.begun |= chosen
        self.ended &= ~chosen

    def _seed(self, index: int, seed: int | None) -> None:
        if seed is not None or not self.seeded[index]:
            self.core.seed(index, _arguments.one_seed(seed))
            self.seeded[index] = True

    def require_begun(self) -> None:
        if not self.begun.all():
            raise ResetNeeded("call reset() first, and again after a step that was interrupted")

    def require_unfinished(self) -> None:
        if self.ended.any():
            raise ResetNeeded(f"the episode of environment {self.ended.argmax()} has ended: call reset()")

    def step(self, actions: ArrayLike, shape: tuple[int, ...]) -> tuple[NDArray[np.float64], Bools, Bools]:
        self.require_begun()
        checked, rewards = _arguments.numbers(actions, "action", np.int64), np.empty(self.count)
        if checked.shape != shape:
            raise ValueError(f"action must have shape {shape}, not {checked.shape}")
        self._step_all(checked, rewards)
        terminated, truncated, _ = self._ends()
        self.ended = terminated | truncated
        return rewards, terminated, truncated

    def _step_all(self, actions: NDArray[np.int64], rewards: NDArray[np.float64]) -> None:
        try:
            self.core.step(actions, _arguments.workers(self.threads), rewards)
        except KeyboardInterrupt:
            # Only some have stepped, and their rewards are lost.
            self.begun[:] = False
            raise

    def _ends(self) -> tuple[Bools, Bools, Bools]:
        terminated, truncated, won = np.empty((3, self.count), np.bool_)
        self.core.read_ends(terminated, truncated, won)
        return terminated, truncated, won

    def views(self) -> Views:
        views = np.empty((self.count, *self.size), np.int8)
        self.core.read_views(views)
        return views

    def masks(self, views: Views) -> Bools:
        return views.reshape(self.count, -1) < 0

    def observe(self) -> tuple[Views, Info]:
        views = self.views()
        info: Info = {"action_mask": self.masks(views).view(np.int8), "is_success": self._ends()[2]}
        if self.labels:
            info |= {"risks": np.empty(views.shape), "exact": np.empty(self.count, np.bool_)}
            self.core.read_risks(info["risks"], info["exact"])
        return views, info


def _render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise ValueError(f'render_mode must be "ansi" or None, not {mode!r}')
    return mode


def _known_options(options: Info | None, *known: str) -> Info:
    given = options or {}
    if unknown := set(given).difference(known):
        raise ValueError(f"reset() has no option {unknown.pop()!r}")
    return given


def _first(values: NDArray[Any]) -> Any:
    return values[0] if values.ndim > 1 else values[0].item()


class MinesweeperEnv(gymnasium.Env[Views, Any]):
    """One game after another. After `reset(seed=N)`, they have the seeds of the games of `bench --seed N`."""

    metadata = _METADATA

    def __init__(self, rows: int = 9, columns: int = 9, mines: int = 10, *, first_click: FirstClick = "safe",
                 reward: Reward = "win", labels: bool = False, render_mode: str | None = None) -> None:
        self._episodes = _Episodes(1, rows, columns, mines, first_click, reward, labels, threads=1)
        self.observation_space, self.action_space = self._episodes.observation_space, self._episodes.action_space
        self.level = self._episodes.level
        self.render_mode = _render_mode(render_mode)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Views, Info]:
        """Begins the next game."""
        _known_options(options)
        self._episodes.reset([seed], np.ones(1, np.bool_))
        super().reset(seed=None if seed is None else int(seed))
        return self._observe()

    def step(self, action: Any) -> tuple[Views, float, bool, bool, Info]:
        """Opens the square `row * columns + column`."""
        self._episodes.require_unfinished()
        reward, terminated, truncated = map(_first, self._episodes.step(action, ()))
        view, info = self._observe()
        return view, reward, terminated, truncated, info

    def action_masks(self) -> Bools:
        """True for each action that opens a covered square."""
        return self._episodes.masks(self._episodes.views()).ravel()

    def render(self) -> Any:
        """The board as text, under the render mode "ansi"."""
        return self._episodes.core.picture(0) if self.render_mode else None

    def _observe(self) -> tuple[Views, Info]:
        views, info = self._episodes.observe()
        return views[0], {key: _first(values) for key, values in info.items()}


def _with_presence(info: Info, present: Bools) -> Info:
    """Gymnasium's vector environments say, under "_key", which environments have a value for "key"."""
    return info | {f"_{key}": present.copy() for key in info}


def _final_views(views: Views, ended: Bools) -> NDArray[np.object_]:
    final = np.full(len(views), None, object)
    for index in np.flatnonzero(ended):
        final[index] = views[index]
    return final


def _final_info(info: Info, ended: Bools) -> Info:
    for values in info.values():
        values[~ended] = 0
    return _with_presence(info, ended)


class MinesweeperVectorEnv(VectorEnv[Views, Any, Any]):
    """Many games, stepped in C++. After `reset(seed=N)`, the ith plays as a MinesweeperEnv with the seed N + i.

    All three of Gymnasium's autoreset modes work. The default restarts an episode at the step after its last.
    """

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, rows: int = 9, columns: int = 9, mines: int = 10, *,
                 first_click: FirstClick = "safe", reward: Reward = "win", labels: bool = False,
                 render_mode: str | None = None, autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
                 threads: int | None = None) -> None:
        self.num_envs = _arguments.whole(num_envs, "num_envs", 1)
        self._episodes = _Episodes(self.num_envs, rows, columns, mines, first_click, reward, labels, threads)
        self.level = self._episodes.level
        self._everyone = np.ones(self.num_envs, np.bool_)
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = _METADATA | {"autoreset_mode": self._mode}
        self.render_mode = _render_mode(render_mode)
        self.single_observation_space = self._episodes.observation_space
        self.single_action_space = self._episodes.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: Info | None = None) -> tuple[Views, Info]:
        """Begins the next game of each environment, or of those that the option "reset_mask" marks."""
        chosen = np.asarray(_known_options(options, "reset_mask").get("reset_mask", self._everyone))
        if (chosen.dtype, chosen.shape) != (np.bool_, (self.num_envs,)):
            raise ValueError(f"reset_mask must be {self.num_envs} bools, not {chosen.dtype} of shape {chosen.shape}")
        self._episodes.reset(self._seeds(seed), chosen != 0)
        return self._observe()

    def step(self, actions: ArrayLike) -> tuple[Views, NDArray[np.float64], Bools, Bools, Info]:
        """Opens one square in each environment."""
        if self._mode == AutoresetMode.DISABLED:
            self._episodes.require_unfinished()
        rewards, terminated, truncated = self._episodes.step(actions, (self.num_envs,))
        final = self._restart_ended() if self._mode == AutoresetMode.SAME_STEP else {}
        views, info = self._observe()
        return views, rewards, terminated, truncated, info | final

    def action_masks(self) -> Bools:
        """For each environment, true for each action that opens a covered square."""
        return self._episodes.masks(self._episodes.views())

    def render(self) -> Any:
        """Each board as text, under the render mode "ansi"."""
        return tuple(map(self._episodes.core.picture, range(self.num_envs))) if self.render_mode else None

    def _seeds(self, seed: Any) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        return self._listed_seeds(list(seed)) if np.iterable(seed) else self._seeds_from(_arguments.one_seed(seed))

    def _seeds_from(self, first: int) -> list[int]:
        super().reset(seed=first)
        return [(first + index) % 2**64 for index in range(self.num_envs)]

    def _listed_seeds(self, seeds: list[Any]) -> list[int | None]:
        if len(seeds) != self.num_envs:
            raise ValueError(f"seed must be one number, or a list of {self.num_envs}, not of {len(seeds)}")
        return seeds

    def _observe(self) -> tuple[Views, Info]:
        views, info = self._episodes.observe()
        return views, _with_presence(info, self._everyone)

    def _restart_ended(self) -> Info:
        """Returns the last observation and info of those that it restarts."""
        ended = self._episodes.ended.copy()
        if not ended.any():
            return {}
        views, info = self._episodes.observe()
        self._episodes.reset(self._seeds(None), ended)
        return _with_presence({"final_obs": _final_views(views, ended), "final_info": _final_info(info, ended)}, ended)
