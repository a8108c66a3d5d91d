"""Python's values as the library's, and back."""

import ctypes
import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeAlias, TypeVar, get_type_hints

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _structs
from ._basics import Block, BlockPoint, Vec3, Vector
from ._library import call, checked, invoke
from .enums import Kind
from .errors import ArgumentError, ShortBufferError

THOUSANDTHS = 1000  # in a point of health, or of a counter

Table: TypeAlias = NDArray[np.void]
Bytes: TypeAlias = bytes | bytearray | memoryview
_Record = TypeVar("_Record")
_Struct = TypeVar("_Struct", bound=ctypes.Structure)


def text_in(text: str) -> tuple[bytes, int]:
    return bytes_in(str.encode(text))


def bytes_in(data: Bytes) -> tuple[bytes, int]:
    whole = data if isinstance(data, bytes) else memoryview(data).tobytes()
    return whole, len(whole)


def vector_in(vector: Vector) -> _structs.Vec3:
    numbers = [float(number) for number in vector]
    if len(numbers) != 3 or isinstance(vector, str):
        raise ArgumentError(f"expected three numbers, x, y and z, not {vector!r}")
    return _structs.Vec3(*numbers)


def vector_out(vector: _structs.Vec3) -> Vec3:
    return Vec3(vector.x, vector.y, vector.z)


def block_in(block: Block) -> _structs.BlockPoint:
    numbers = [checked(number, ctypes.c_int32) for number in block]
    if len(numbers) != 3:
        raise ArgumentError(f"expected three whole numbers, x, y and z, not {block!r}")
    return _structs.BlockPoint(*numbers)


def block_out(block: _structs.BlockPoint) -> BlockPoint:
    return BlockPoint(block.x, block.y, block.z)


def rows_in(rows: ArrayLike, width: int, name: str) -> NDArray[np.float32]:
    array = np.ascontiguousarray(rows, np.float32)
    if array.size and array.shape[1:] != (width,):
        raise ArgumentError(f"{name} has the shape {array.shape}; expected rows of {width} numbers")
    return array.reshape(-1, width)


def wholes_in(numbers: ArrayLike, dtype: type[np.uint8 | np.uint32], name: str) -> NDArray[Any]:
    """In one flat array. NumPy would silently wrap or truncate what does not fit."""
    array, most = np.asarray(numbers), np.iinfo(dtype).max
    if array.size and (array.dtype.kind not in "iu" or array.min() < 0 or array.max() > most):
        raise ArgumentError(f"expected {name} to hold whole numbers from 0 to {most}")
    return np.ascontiguousarray(array, dtype).ravel()


def structs_in(struct: type[_Struct], items: Sequence[_Struct]) -> tuple[object, int, int]:
    """The array, the size of one, and their count."""
    return (struct * len(items))(*items), ctypes.sizeof(struct), len(items)


def rounded(number: float) -> int:
    """To the nearest whole number, a half going up, as the library rounds."""
    if not math.isfinite(number):
        raise ArgumentError(f"expected a finite number, not {number}")
    return math.floor(number + 0.5)


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a {type(value).__name__} cannot be written as JSON")


def json_in(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=_plain)


@cache
def _field_types(struct: type[ctypes.Structure]) -> dict[str, Any]:
    return {field[0]: field[1] for field in struct._fields_}


def filled(struct: type[_Struct], **fields: object) -> _Struct:
    types = _field_types(struct)
    return struct(**{name: checked(value, types[name]) for name, value in fields.items()})


def sized(struct: ctypes.Structure) -> tuple[ctypes.Structure, int]:
    return struct, ctypes.sizeof(struct)


@cache
def _annotations(record: type) -> dict[str, Any]:
    return get_type_hints(record)


def _field_out(name: str, annotation: Any, value: Any) -> Any:
    if annotation is Vec3:
        return vector_out(value)
    if annotation is BlockPoint:
        return block_out(value)
    if annotation is str:
        return value.decode(errors="replace")
    if name == "kinds":
        return frozenset(kind for kind in Kind if value >> kind & 1)
    return value / THOUSANDTHS if name in _structs.POINT_FIELDS else annotation(value)


def record_of(record: type[_Record], struct: ctypes.Structure) -> _Record:
    kind: type = record
    fields = _annotations(kind).items()
    return record(*[_field_out(name, annotation, getattr(struct, name)) for name, annotation in fields])


def get_record(record: type[_Record], function: str, *arguments: object) -> _Record:
    struct = getattr(_structs, record.__name__)()
    call(function, *arguments, *sized(struct))
    return record_of(record, struct)


def get_value(ctype: Any, function: str, *arguments: object) -> Any:
    result = ctype()
    call(function, *arguments, result)
    return result.value


def get_array(dtype: Any, function: str, *arguments: object, guess: int = 0) -> NDArray[Any]:
    """Makes a call that ends in `items, [size,] capacity, count`, with more room until they fit."""
    dtype = np.dtype(dtype)
    is_sized = dtype.names is not None and "key" not in dtype.names
    count = ctypes.c_size_t(guess)
    while True:
        items = np.empty(count.value + 1, dtype)  # text needs one more, for its NUL
        try:
            call(function, *arguments, items, *[dtype.itemsize] * is_sized, len(items), count)
        except ShortBufferError:
            continue
        return items[: count.value]


def get_text(function: str, *arguments: object, guess: int = 255) -> str:
    return get_array(np.uint8, function, *arguments, guess=guess).tobytes().decode()


def get_points(function: str, *arguments: object) -> NDArray[np.float32]:
    return get_array((np.float32, 3), function, *arguments, guess=63)


def get_structs(struct: type[_Struct], function: str, *arguments: object) -> list[_Struct]:
    rows = get_array(dtype_of(struct), function, *arguments, guess=7)
    return [struct.from_buffer_copy(row.tobytes()) for row in rows]


def get_records(record: type[_Record], function: str, *arguments: object) -> list[_Record]:
    structs = get_structs(getattr(_structs, record.__name__), function, *arguments)
    return [record_of(record, struct) for struct in structs]


def get_stats(function: str, *arguments: object) -> dict[str, float]:
    rows = get_array(dtype_of(_structs.Stat), function, *arguments, guess=127)
    return {invoke("throng_stat_get_name", key).decode(): value for key, _, value in rows.tolist()}


@cache
def dtype_of(struct: type[ctypes.Structure], *as_floats: str) -> np.dtype[np.void]:
    """A vector is a row of three floats, and text is bytes. The int64s named in `as_floats` are doubles."""

    def format_of(name: str, ctype: Any) -> Any:
        if ctype is _structs.Vec3:
            return (np.float32, 3)
        if issubclass(ctype, ctypes.Array) and ctype._type_ is ctypes.c_char:
            return f"S{ctypes.sizeof(ctype)}"
        return np.float64 if name in as_floats else np.dtype(ctype)

    return np.dtype([(name, format_of(name, ctype)) for name, ctype in _field_types(struct).items()])
