"""The Gymnasium environments."""

import copy
import pickle
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from helpers import refused
from numpy.testing import assert_allclose, assert_array_equal

import minesweeper
from minesweeper.envs import MinesweeperEnv, MinesweeperVectorEnv

TINY: dict[str, Any] = {"rows": 3, "columns": 4, "mines": 2}


@pytest.mark.parametrize("name, options", [
    ("Beginner", {"render_mode": "ansi"}),
    ("Intermediate", {"labels": True, "reward": "risk"}),
    ("Expert", {"first_click": "opening", "reward": "luck-free"}),
    ("Custom", TINY),
])
def test_each_passes_gymnasiums_checker(name: str, options: dict[str, Any]) -> None:
    check_env(gymnasium.make(f"minesweeper/{name}-v0", **options).unwrapped)


def first_view(env: MinesweeperEnv, seed: int | None) -> Any:
    env.reset(seed=seed)
    return env.step(0)[0]


def test_a_seed_plays_the_layouts_of_bench() -> None:
    env, seeds = MinesweeperEnv(), minesweeper.bench(lambda view: (0, 0), 9, 9, 10, games=3, seed=4).seeds
    for seed, layout in zip((4, None, None), minesweeper.deal(9, 9, 10, seeds)):
        game = minesweeper.Game(layout)
        game.open(0, 0)
        assert_array_equal(first_view(env, seed), game.view)


def test_the_mask_and_the_labels_are_those_of_the_view() -> None:
    env = MinesweeperEnv(labels=True, reward="risk")
    env.reset(seed=2)
    view, _, _, _, info = env.step(40)
    assert_array_equal(info["action_mask"], view.ravel() < 0)
    assert_array_equal(env.action_masks(), view.ravel() < 0)
    assert_allclose(info["risks"], np.nan_to_num(minesweeper.risks(view, 10)))
    assert info["exact"] is True
    action = env.action_space.sample(info["action_mask"])
    assert env.step(action)[1] == -info["risks"].flat[action]


def test_without_luck_a_fifty_fifty_always_pays_a_half() -> None:
    games = MinesweeperVectorEnv(50, 1, 3, 1, reward="luck-free")
    games.reset(seed=1)
    games.step(np.full(50, 1))
    _, rewards, _, _, info = games.step(np.full(50, 0))
    assert_array_equal(rewards, 0.5)
    assert info["is_success"].all()


def unpickled(value: Any) -> Any:
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("copy_of", [copy.deepcopy, unpickled])
def test_a_copy_of_an_environment_plays_on_alone(copy_of: Any) -> None:
    env = copy_of(gymnasium.make("minesweeper/Beginner-v0"))
    env.reset(seed=1)
    assert_array_equal(copy_of(env).step(40)[0], env.step(40)[0])
    assert env.unwrapped.level == minesweeper.BEGINNER


@pytest.mark.parametrize("reward", ["win", "risk", "luck-free"])
def test_a_vector_that_is_pickled_at_every_step_plays_as_one_that_is_not(reward: Any) -> None:
    kept = MinesweeperVectorEnv(8, **TINY, first_click="unprotected", reward=reward, labels=True, render_mode="ansi")
    kept.reset(seed=2**64 - 3)
    restored = unpickled(kept)
    for actions in np.random.default_rng(1).integers(12, size=(60, 8)):
        assert_same_step(restored := unpickled(restored), kept, actions)


@pytest.mark.parametrize("copy_of", [copy.copy, copy.deepcopy, unpickled])
def test_a_copy_of_a_game_plays_on_alone(copy_of: Any) -> None:
    game = minesweeper.Game([[0, 0, 1, 0]])
    game.open(0, 0)
    assert (copy_of(game).open(0, 3), game.result) == (1, "unfinished")
    game.open(0, 2)
    assert (copy_of(game).result, str(copy_of(game))) == ("lost", str(game))


def test_a_step_needs_an_episode_and_a_square() -> None:
    env = MinesweeperEnv(1, 2, 1)
    with pytest.raises(ResetNeeded, match="first"):
        env.step(0)
    env.reset()
    with refused("an action is from 0 to 1"):
        env.step(-1)
    with refused("action must have shape ()"):
        env.step([0, 1])
    assert env.step(1)[1:4] == (1, True, False)
    with pytest.raises(ResetNeeded, match="has ended"):
        env.step(0)


@pytest.mark.parametrize("options, cause", [
    ({"reward": "points"}, "reward must be one of win, risk, luck-free"),
    ({"render_mode": "human"}, "render_mode must be"),
    ({"mines": 81}, "leaves room for 80"),
    ({"rows": 0}, "1 to 1000 rows"),
    ({"num_envs": 0}, "num_envs must be from 1"),
])
def test_bad_options_are_refused(options: dict[str, Any], cause: str) -> None:
    with refused(cause):
        MinesweeperVectorEnv(**options)


@pytest.mark.parametrize("options, cause", [
    ({"options": {"layout": 1}}, "no option 'layout'"),
    ({"options": {"reset_mask": [1, 0]}}, "reset_mask must be 2 bools"),
    ({"seed": [1]}, "a list of 2"),
])
def test_a_bad_reset_is_refused(options: dict[str, Any], cause: str) -> None:
    with refused(cause):
        MinesweeperVectorEnv(2).reset(**options)


def both_kinds(mode: AutoresetMode) -> tuple[Any, Any]:
    """Ours, and Gymnasium's own loop over single environments."""
    options: dict[str, Any] = TINY | {"num_envs": 5, "labels": True, "reward": "risk", "render_mode": "ansi"}
    return (gymnasium.make_vec("minesweeper/Custom-v0", autoreset_mode=mode, **options),
            gymnasium.make_vec("minesweeper/Custom-v0", vectorization_mode="sync",
                               vector_kwargs={"autoreset_mode": mode}, **options))


def assert_same_step(ours: Any, theirs: Any, actions: Any) -> Any:
    own, reference = ours.step(actions), theirs.step(actions)
    assert data_equivalence(own, reference), (own, reference)
    assert ours.render() == theirs.render()
    return own


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_the_vector_environment_does_just_what_gymnasiums_own_loop_does(mode: AutoresetMode) -> None:
    ours, theirs = both_kinds(mode)
    assert isinstance(ours, MinesweeperVectorEnv)
    assert data_equivalence(ours.reset(seed=3), theirs.reset(seed=3))
    for actions in np.random.default_rng(1).integers(12, size=(100, 5)):
        views = assert_same_step(ours, theirs, actions)[0]
    assert_array_equal(ours.action_masks(), views.reshape(5, 12) < 0)


def test_without_autoreset_the_caller_resets_those_that_ended() -> None:
    games = MinesweeperVectorEnv(2, 1, 3, 1, autoreset_mode="Disabled")
    games.reset(seed=[1, None])
    games.step([1, 1])
    games.step([0, 1])
    with pytest.raises(ResetNeeded, match="environment 0"):
        games.step([0, 0])
    assert games.reset(options={"reset_mask": np.array([True, False])})[0].tolist() == [[[-1] * 3], [[-1, 1, -1]]]
    assert games.render() is None
