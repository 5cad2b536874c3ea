"""The decorator that compiles the simulator's functions."""

from collections.abc import Callable
from typing import TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function) -> Function:
    """Compiles a function with Numba when it is first called, and keeps the result on disk."""
    return cast(Function, njit(cache=True, error_model="numpy", forceinline=True)(function))
