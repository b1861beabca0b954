"""Turns what a caller passes into the exact types that `_core` takes. No value is ever changed by that."""

import operator
import reprlib
import secrets
import threading
from typing import Any, Literal, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core

FirstClick = Literal["unprotected", "safe", "opening"]
Strength = Literal["fast", "strong", "max"]
Square = tuple[int, int]
SquareLike = tuple[SupportsIndex, SupportsIndex] | NDArray[np.integer[Any]]
Integer = TypeVar("Integer", bound=np.integer[Any])

LARGEST = 2**31 - 1
LARGEST_SEED = 2**64 - 1


def _index(value: Any, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise ValueError(f"{name} must be a whole number, not {value!r}") from None


def whole(value: Any, name: str, least: int = -LARGEST, most: int = LARGEST) -> int:
    number = _index(value, name)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def whole_or_none(value: Any, name: str, least: int = -LARGEST) -> int | None:
    return None if value is None else whole(value, name, least)


def square(value: Any, name: str) -> Square:
    pair = numbers(value, name, np.int32)
    if pair.shape != (2,):
        raise ValueError(f"{name} must be a row and a column, not {value!r}")
    return int(pair[0]), int(pair[1])


def square_or_none(value: Any, name: str) -> Square | None:
    return None if value is None else square(value, name)


def _unmasked(values: ArrayLike, name: str) -> ArrayLike:
    if any(map(np.ma.is_masked, values if isinstance(values, (list, tuple)) else [values])):
        raise ValueError(f"{name} has masked values")
    return values


def _of_kind(values: ArrayLike, name: str, kinds: str) -> NDArray[Any]:
    array = np.asarray(_unmasked(values, name))
    if array.dtype.kind not in kinds:
        raise ValueError(f"{name} must hold whole numbers, not {array.dtype}: {reprlib.repr(values)}")
    return array


def _place(name: str, index: tuple[Any, ...]) -> str:
    return f"{name}[{', '.join(map(str, index))}]" if index else name


def numbers(values: ArrayLike, name: str, dtype: type[Integer], kinds: str = "iuf") -> NDArray[Integer]:
    """A contiguous copy, which no other thread can change while `_core` reads it."""
    array = _of_kind(values, name, kinds)
    with np.errstate(invalid="ignore", over="ignore"):
        copy = array.astype(dtype, order="C")
        if array.dtype != dtype and (changed := copy != array).any():
            index = np.unravel_index(changed.argmax(), array.shape)
            raise ValueError(f"{_place(name, index)} is {array[index]}, which is out of range or no whole number")
    return copy


def _boards(cells: NDArray[np.int8], name: str) -> _core.BoardArray:
    return _core.BoardArray(name, [whole(length, f"an axis of {name}") for length in cells.shape], cells)


class BoardStack:
    """Views or layouts, with any leading axes."""

    def __init__(self, values: ArrayLike, name: str, kinds: str = "iuf") -> None:
        cells = numbers(values, name, np.int8, kinds)
        self.name = name
        self.core = _boards(cells, name)
        self.leading: tuple[int, ...] = cells.shape[:-2]
        self.size: tuple[int, ...] = cells.shape[-2:]

    def only(self) -> _core.BoardArray:
        if self.leading:
            raise ValueError(f"{self.name} must be one board of rows and columns, not {self.leading + self.size}")
        return self.core

    def totals(self, mines: ArrayLike) -> NDArray[np.int32]:
        given = numbers(mines, "mines", np.int32)
        try:
            return np.broadcast_to(given, self.leading).flatten()
        except ValueError:
            raise ValueError(f"mines has shape {given.shape}, but the leading axes are {self.leading}") from None


def layout_stack(values: ArrayLike, name: str) -> BoardStack:
    return BoardStack(values, name, "biuf")


def one_seed(seed: Any) -> int:
    return secrets.randbits(64) if seed is None else whole(seed, "seed", 0, LARGEST_SEED)


def seeds(seed: ArrayLike | None) -> NDArray[np.uint64]:
    if isinstance(seed, np.ndarray):
        return numbers(seed, "seed", np.uint64, "iu")
    # Left to itself, numpy would round a list of large seeds to floats.
    given = np.array(seed, dtype=object)
    return np.array(list(map(one_seed, given.flat)), np.uint64).reshape(given.shape)


def setup(rows: int, columns: int, mines: int, first_click: str, start: SquareLike | None) -> _core.Setup:
    level = whole(rows, "rows"), whole(columns, "columns"), whole(mines, "mines")
    return _core.setup(*level, str(first_click), square_or_none(start, "start"))


def strength(name: str) -> _core.Strength:
    return _core.strength(str(name))


def thread_count(threads: int | None) -> int | None:
    return None if threads is None else whole(threads, "threads", 1, 1024)


def workers(threads: int | None) -> _core.Workers:
    return _core.workers(thread_count(threads), threading.current_thread() is threading.main_thread())
