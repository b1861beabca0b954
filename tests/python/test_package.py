"""The package as a whole: its threads, its documentation and what it depends on."""

import importlib
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from helpers import tangled_view

import minesweeper
from minesweeper import EXPERT
from minesweeper.envs import MinesweeperVectorEnv

ROOT = Path(__file__).parents[2]
VIEW, MINES = tangled_view()
LONG_BATCHES: dict[str, Callable[[], object]] = {
    "risks": lambda: minesweeper.risks([VIEW] * 3000, MINES),
    "bot_move": lambda: minesweeper.bot_move([VIEW] * 3000, MINES),
    "generate": lambda: minesweeper.generate(*EXPERT, np.arange(100_000), no_guess=True),
    "bench": lambda: minesweeper.bench(lambda view: (0, 0), *EXPERT, games=2000, strength="max"),
}


@pytest.mark.parametrize("name", LONG_BATCHES)
def test_a_batch_lets_other_threads_run_and_stops_on_ctrl_c(name: str) -> None:
    # A shell has its background jobs ignore the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    began = time.monotonic()
    threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        LONG_BATCHES[name]()
    assert time.monotonic() - began < 30


def test_a_step_that_was_interrupted_is_not_played_on_from() -> None:
    games, actions = MinesweeperVectorEnv(20_000, *EXPERT, first_click="opening", labels=True), np.full(20_000, 100)
    games.reset(seed=1)
    # A timer of CPU time falls within the step, however busy the machine is.
    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
    with pytest.raises(KeyboardInterrupt):
        games.step(actions)
    with pytest.raises(ResetNeeded, match="interrupted"):
        games.step(actions)


@pytest.mark.parametrize("call", [
    "risks([[-1, 1, -1]], 1)",
    "play(deal(*EXPERT, range(1000)))",
    "bench(lambda view: time.sleep(0.001) or (0, 0), *BEGINNER)",
])
def test_python_exits_cleanly_while_a_daemon_thread_is_in_a_call(call: str) -> None:
    program = (f"import threading, time\nfrom minesweeper import *\ndef feed():\n while True: {call}\n"
               "threading.Thread(target=feed, daemon=True).start()\ntime.sleep(0.2)")
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")


def test_gymnasium_is_optional(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    assert importlib.reload(minesweeper).risks([[-1]], 1) == 1


def test_the_wheel_has_the_version_of_the_project() -> None:
    assert f'\nversion = "{minesweeper.__version__}"\n' in (ROOT / "pyproject.toml").read_text()


@pytest.mark.parametrize("name", minesweeper.__all__)
def test_each_name_has_a_docstring_and_is_in_the_manual(name: str) -> None:
    assert getattr(minesweeper, name).__doc__
    assert f"`{name}" in (ROOT / "docs/python.md").read_text()


def test_the_code_of_the_manual_runs() -> None:
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    assert blocks
    exec("".join(blocks), {})
