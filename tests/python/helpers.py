"""What the package's tests share."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from numpy.typing import NDArray

Array = NDArray[Any]
PROGRAM = os.environ.get("MINESWEEPER_PROGRAM", Path(__file__).parents[2] / "build/bin/minesweeper")


def answers_of_the_program(*arguments: object) -> list[Any]:
    output = subprocess.check_output([PROGRAM, *map(str, arguments), "--json"])
    return list(map(json.loads, output.splitlines()))


def mines_in(picture: list[str]) -> Array:
    return np.isin(list(map(list, picture)), "*")


def tangled_view() -> tuple[Array, int]:
    """A lattice of threes, which is past the budget for counting, and its total."""
    view = np.full((60, 60), -1)
    view[1::2, 1::2] = 3
    return view, 1200


def refused(cause: str) -> pytest.RaisesExc[ValueError]:
    return pytest.raises(ValueError, check=lambda error: cause in str(error))
