"""A Numba type for one row of the expert's network, held whole in vector registers.

Numba's own loops would store and reload a running sum at every step, which is most of a small layer's cost.
Nothing here checks bounds.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from mantis.bots.network import WIDTH

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)
_MATRIX = types.Array(types.float32, 2, "C")


class _RowType(types.Type):
    pass


@register_model(_RowType)
class _RowModel(models.PrimitiveModel):
    def __init__(self, manager: Any, row_type: Any) -> None:
        super().__init__(manager, row_type, _VECTOR)  # type: ignore[no-untyped-call]


_ROW = _RowType("mantis_row")
_READABLE = _MATRIX.copy(readonly=True)


def _operation(signature: Any) -> Callable[[Callable[..., Any]], Any]:
    """Turns a function that emits LLVM instructions into one that compiled code can call."""

    def define(emit: Callable[..., Any]) -> Any:
        typed = signature, lambda context, builder, _, arguments: emit(context, builder, *arguments)
        # Numba counts an intrinsic's parameters.
        by_count = (lambda _: typed, lambda _, a: typed, lambda _, a, b: typed, lambda _, a, b, c: typed)
        return intrinsic(by_count[len(signature.args)])

    return define


def _address(context: Any, builder: Any, matrix: Any, index: Any) -> Any:
    cells = context.make_array(_MATRIX)(context, builder, matrix).data
    return builder.gep(builder.bitcast(cells, _VECTOR.as_pointer()), [index])


@_operation(_ROW())
def zeros(_: Any, builder: Any) -> Any:
    return _ZEROS


@_operation(_ROW(_READABLE, types.intp))
def row(context: Any, builder: Any, matrix: Any, index: Any) -> Any:
    return builder.load(_address(context, builder, matrix, index), align=4)


@_operation(types.void(_MATRIX, types.intp, _ROW))
def put(context: Any, builder: Any, matrix: Any, index: Any, values: Any) -> Any:
    builder.store(values, _address(context, builder, matrix, index), align=4)
    return context.get_dummy_value()


@_operation(_ROW(_ROW, _ROW))
def plus(_: Any, builder: Any, left: Any, right: Any) -> Any:
    return builder.fadd(left, right)


@_operation(_ROW(_ROW, types.float32, _ROW))
def plus_times(_: Any, builder: Any, total: Any, factor: Any, values: Any) -> Any:
    first = builder.insert_element(_ZEROS, factor, cgutils.int32_t(0))
    factors = builder.shuffle_vector(first, _ZEROS, ir.Constant(ir.VectorType(cgutils.int32_t, WIDTH), None))
    return builder.fadd(total, builder.fmul(factors, values, flags=["contract"]), flags=["contract"])


@_operation(_ROW(_ROW, _ROW))
def where_positive(_: Any, builder: Any, signs: Any, values: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", signs, _ZEROS), values, _ZEROS)


@_operation(types.uint64(_ROW))
def positive_bits(_: Any, builder: Any, values: Any) -> Any:
    return builder.bitcast(builder.fcmp_ordered(">", values, _ZEROS), ir.IntType(WIDTH))


@_operation(types.intp(types.uint64))
def lowest_bit(_: Any, builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, cgutils.true_bit)


@_operation(types.float32(_ROW, _ROW))
def dot(_: Any, builder: Any, left: Any, right: Any) -> Any:
    shape = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _VECTOR])
    total = builder.module.declare_intrinsic(f"llvm.vector.reduce.fadd.v{WIDTH}f32", fnty=shape)
    return builder.call(total, [ir.FloatType()(0), builder.fmul(left, right)], fastmath=["reassoc"])
