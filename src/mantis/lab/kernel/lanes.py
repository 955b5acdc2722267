"""Lanes: a Numba type that holds one 32-bit integer for each of several games, and computes on all at once.

It becomes LLVM's portable vectors, so each processor uses what it has (AVX, SSE, NEON). Code that keeps to
arithmetic, comparisons and `where` runs unchanged on lanes and on plain integers. On lanes, arithmetic wraps,
comparisons are signed, and `>>` shifts in zeros.
"""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls, allow-untyped-decorators

import operator
from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typeconv.castgraph import Conversion
from numba.extending import lower_builtin, lower_cast, models, register_model, type_callable
from numpy.typing import NDArray

LANES = 16

Ints: TypeAlias = Any
"""An integer, or lanes of them."""
Flags: TypeAlias = Any
"""A truth value, or lanes of them. Combine them with `&` and `|`."""
Rows: TypeAlias = Any
"""A list of `Ints`: a flat array, or the `rows` of an array that has a column for each lane."""

_INT = ir.IntType(32)
_VECTOR = ir.VectorType(_INT, LANES)


def where(condition: Flags, then: Ints, otherwise: Ints) -> Ints:
    return then if condition else otherwise


def spread(number: int) -> Ints:
    """The same number in every lane."""
    raise TypeError("lanes exist only in compiled code")


def in_any_lane(flags: Flags) -> bool:
    raise TypeError("lanes exist only in compiled code")


def total(lanes: Ints) -> int:
    raise TypeError("lanes exist only in compiled code")


def rows(array: Any) -> Rows:
    """An array from `new_rows`, which must outlive it.

    `rows[n]` is one row, `rows[lanes]` takes each lane from its own row, and `rows + n` starts at row `n`.
    """
    raise TypeError("lanes exist only in compiled code")


def new_rows(count: int) -> NDArray[np.int32]:
    """Zeros, with a column for each lane. They start on a cache line, so that no vector straddles two."""
    spare = np.zeros(count * LANES + 16, np.int32)
    start = -spare.ctypes.data % 64 // spare.itemsize
    return spare[start : start + count * LANES].reshape(count, LANES)


class _LaneType(types.Type):
    def __init__(self, name: str, scalar: type, bits: int) -> None:
        super().__init__(name)
        self.scalar, self.bits = scalar, bits

    def can_convert_from(self, context: Any, other: Any) -> Any:
        return Conversion.safe if isinstance(other, self.scalar) else None

    def unify(self, context: Any, other: Any) -> Any:
        return self if isinstance(other, self.scalar) else None


class _RowsType(types.Type):
    pass


_ints = _LaneType("int_lanes", types.Integer, 32)
_flags = _LaneType("flag_lanes", types.Boolean, 1)
_rows = _RowsType("lane_rows")


@register_model(_LaneType)
class _LaneModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lane_type: _LaneType) -> None:
        super().__init__(manager, lane_type, ir.VectorType(ir.IntType(lane_type.bits), LANES))


@register_model(_RowsType)
class _RowsModel(models.PrimitiveModel):
    def __init__(self, manager: Any, rows_type: _RowsType) -> None:
        super().__init__(manager, rows_type, _VECTOR.as_pointer())


@lower_cast(types.Integer, _LaneType)
@lower_cast(types.Boolean, _LaneType)
def _broadcast(context: Any, builder: Any, source: Any, target: _LaneType, value: Any) -> Any:
    if target is _ints:
        value = context.cast(builder, value, source, types.int32)
    vector = ir.Constant(context.get_value_type(target), None)
    first = builder.insert_element(vector, value, _INT(0))
    return builder.shuffle_vector(first, vector, ir.Constant(_VECTOR, None))


def _define(function: Callable[..., Any], signature: Any, emit: Callable[..., Any]) -> None:
    """Teaches Numba one operation. Scalars are broadcast, but operators on scalars alone stay Numba's own."""

    def typed(context: Any, *given: Any) -> Any:
        given = tuple(kind for kind in given if kind is not None)
        ours = function is spread or function is rows or any(kind in (_ints, _flags, _rows) for kind in given)
        fits = len(given) == len(signature.args) and all(map(context.can_convert, given, signature.args))
        return signature if ours and fits else None

    type_callable(function)(lambda context: lambda a, b=None, c=None: typed(context, a, b, c))
    lower_builtin(function, *signature.args)(lambda context, builder, _, values: emit(builder, *values))


for _name, _instruction in [
    ("add", "add"),
    ("sub", "sub"),
    ("mul", "mul"),
    ("and", "and_"),
    ("or", "or_"),
    ("xor", "xor"),
    ("lshift", "shl"),
    ("rshift", "lshr"),
]:
    for _operator in (getattr(operator, f"__{_name}__"), getattr(operator, f"__i{_name}__")):
        _define(_operator, _ints(_ints, _ints), getattr(ir.IRBuilder, _instruction))
_define(operator.and_, _flags(_flags, _flags), ir.IRBuilder.and_)
_define(operator.or_, _flags(_flags, _flags), ir.IRBuilder.or_)


def _comparison(symbol: str) -> Callable[..., Any]:
    return lambda builder, left, right: builder.icmp_signed(symbol, left, right)


for _name, _symbol in [("eq", "=="), ("ne", "!="), ("lt", "<"), ("le", "<="), ("gt", ">"), ("ge", ">=")]:
    _define(getattr(operator, _name), _flags(_ints, _ints), _comparison(_symbol))


def _any(builder: Any, flags: Any) -> Any:
    return cgutils.is_not_null(builder, builder.bitcast(flags, ir.IntType(LANES)))


def _first_row(builder: Any, array: Any) -> Any:
    data = builder.extract_value(array, 4)  # after Numba's owner, parent, size and item size
    return builder.bitcast(data, _VECTOR.as_pointer())


def _load(builder: Any, first_row: Any, index: Any) -> Any:
    return builder.load(builder.gep(first_row, [index]), align=4)


def _store(builder: Any, first_row: Any, index: Any, value: Any) -> None:
    builder.store(value, builder.gep(first_row, [index]), align=4)


def _cells(builder: Any, first_row: Any, indexes: Any) -> Iterator[tuple[Any, Any]]:
    """Each lane, and where it lies in the row that its index names."""
    first_cell = builder.bitcast(first_row, _INT.as_pointer())
    for lane in map(_INT, range(LANES)):
        start = builder.mul(builder.extract_element(indexes, lane), _INT(LANES))
        row = builder.gep(first_cell, [builder.zext(start, cgutils.intp_t)])
        yield lane, builder.gep(row, [lane])


def _gather(builder: Any, first_row: Any, indexes: Any) -> Any:
    values = ir.Constant(_VECTOR, None)
    for lane, cell in _cells(builder, first_row, indexes):
        values = builder.insert_element(values, builder.load(cell), lane)
    return values


def _scatter(builder: Any, first_row: Any, indexes: Any, values: Any) -> None:
    for lane, cell in _cells(builder, first_row, indexes):
        builder.store(builder.extract_element(values, lane), cell)


def _total(builder: Any, values: Any) -> Any:
    return reduce(builder.add, (builder.extract_element(values, _INT(lane)) for lane in range(LANES)))


_define(where, _ints(_flags, _ints, _ints), ir.IRBuilder.select)
_define(spread, _ints(_ints), lambda builder, value: value)
_define(in_any_lane, types.boolean(_flags), _any)
_define(total, types.int32(_ints), _total)
_define(rows, _rows(types.int32[:, ::1]), _first_row)
_define(operator.getitem, _ints(_rows, types.intp), _load)
_define(operator.setitem, types.none(_rows, types.intp, _ints), _store)
_define(operator.getitem, _ints(_rows, _ints), _gather)
_define(operator.setitem, types.none(_rows, _ints, _ints), _scatter)
_define(operator.add, _rows(_rows, types.intp), lambda builder, first_row, n: builder.gep(first_row, [n]))


@type_callable(where)
def _type_scalar_where(context: Any) -> Any:
    def typed(condition: Any, then: Any, otherwise: Any) -> Any:
        if isinstance(condition, types.Boolean) and _ints not in (then, otherwise):
            return types.int64(types.boolean, types.int64, types.int64)
        return None

    return typed


@lower_builtin(where, types.boolean, types.int64, types.int64)
def _scalar_where(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.select(*values)
