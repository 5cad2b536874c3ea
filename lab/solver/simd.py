"""A SIMD type for numba: one float for each of `WIDTH` hands, held in vector registers.

Numba vectorises a loop over so few floats badly: its overlap checks and leftover loop cost more than the
arithmetic. LLVM splits these vectors to fit whatever processor it compiles for.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

# Two AVX-512 registers. Wider wastes work on the 6 and 21 hands of one and two dice.
WIDTH = 32

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
# Numba passes the first argument itself, which its type hints do not say.
_instruction: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


class _LanesType(types.Type):
    pass


_LANES = _LanesType("Lanes")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)  # type: ignore[no-untyped-call]


def _row(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    row = context.cast(builder, args[1], signature.args[1], types.intp)
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [row])


@_instruction
def load(_typing: Any, rows: Any, row: Any) -> Any:
    """Read `rows[row]` from a contiguous float32 array that is `WIDTH` wide."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_row(context, builder, signature, args), align=4)

    return _LANES(rows, row), emit


@_instruction
def store(_typing: Any, rows: Any, row: Any, lanes: Any) -> Any:
    """Write `rows[row]`."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _row(context, builder, signature, args), align=4)

    return types.void(rows, row, lanes), emit


@_instruction
def broadcast(_typing: Any, number: Any) -> Any:
    """The same number in every lane."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        single = context.cast(builder, args[0], signature.args[0], types.float32)
        first = builder.insert_element(_VECTOR(ir.Undefined), single, ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), WIDTH)(None))

    return _LANES(number), emit


@_instruction
def if_above(_typing: Any, lanes: Any, limit: Any, then: Any, otherwise: Any) -> Any:
    """Lane by lane, `then if lanes > limit else otherwise`."""

    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", args[0], args[1]), args[2], args[3])

    return _LANES(lanes, limit, then, otherwise), emit


def _define(operation: Any, instruction: str) -> None:
    @type_callable(operation)
    def result_type(_context: Any) -> Any:
        return lambda left, right: _LANES if left == right == _LANES else None

    @lower_builtin(operation, _LanesType, _LanesType)  # type: ignore[no-untyped-call, untyped-decorator]
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return getattr(builder, instruction)(*args, flags=["contract"])


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")
