"""The decorators that compile the simulator's functions."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from importlib.resources import files
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., object])

# Numba compiles a function again only when its own file changes, although the result also holds functions and
# constants from these. So their digest goes into the name that it is cached under.
_SHARED_SOURCES = (
    *(f"engine/{name}.py" for name in ("habits", "numbering", "observation", "rules", "state")),
    *(f"rl/{name}.py" for name in ("compiled", "observing", "simulator", "tails")),
)
_DIGEST = sha256(b"".join((files("liarsdice") / path).read_bytes() for path in _SHARED_SOURCES)).hexdigest()


def compiled(function: Function) -> Function:
    """Compiles a function with Numba when it is first called, and keeps the result on disk."""
    return _compile(function)


def in_place(function: Function) -> Function:
    """Like `compiled`, for a function that makes no array. It is faster, as it counts no references."""
    return _compile(function, _nrt=False)


def _compile(function: Function, **options: Any) -> Function:
    function.__qualname__ += f"_{_DIGEST[:8]}"
    dispatcher = njit(error_model="numpy", forceinline=True, **options)(function)
    with suppress(RuntimeError):  # No folder can be written to, so each process compiles for itself.
        dispatcher.enable_caching()
    return cast(Function, dispatcher)
