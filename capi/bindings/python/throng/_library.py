"""Loading the shared library, owning its handles, and calling it."""

import ctypes
import operator
import os
import threading
from contextlib import ExitStack
from importlib.resources import files
from typing import Any, ClassVar, NoReturn, Self

import numpy as np

from . import _structs
from ._functions import PROTOTYPES
from .errors import ArgumentError, ClosedError, error_for

_RANGES: dict[object, range] = {
    ctypes.c_int32: range(-(2**31), 2**31),
    ctypes.c_uint32: range(2**32),
    ctypes.c_int64: range(-(2**63), 2**63),
    ctypes.c_uint64: range(2**64),
}


def _find_library() -> str:
    for suffix in ("so", "dylib", "dll"):
        if (carried := files("throng") / f"libthrong.{suffix}").is_file():
            return str(carried)
    if "THRONG_LIBRARY" in os.environ:
        return os.environ["THRONG_LIBRARY"]
    raise ImportError("this copy of throng has no library: install it with pip, or set THRONG_LIBRARY")


def _load() -> dict[str, Any]:
    path = _find_library()
    library = ctypes.CDLL(path)
    version = _structs.Version()
    library.throng_version_get(ctypes.byref(version), ctypes.c_size_t(ctypes.sizeof(version)), None)
    if version.abi != _structs.ABI_VERSION:
        raise ImportError(f"{path} has ABI {version.abi}; expected {_structs.ABI_VERSION}")
    loaded = {name: library[name] for name in PROTOTYPES}
    for name, function in loaded.items():
        function.restype, *function.argtypes = PROTOTYPES[name]
    return loaded


functions = _load()


class Handle:
    """Owns an object of the library until `close`, the end of a `with` block, or its collection.

    Python's lock is released during a call, so each call holds its handles' own.
    """

    _destroy: ClassVar[str]
    _pointer: int | None = None

    def _open(self, creator: str, *arguments: object, partner: "Handle | None" = None) -> None:
        """A `partner` counts as the same object for threads."""
        self._lock: threading.RLock = partner._lock if partner else threading.RLock()
        pointer = ctypes.c_void_p()
        call(creator, *arguments, pointer)
        self._pointer = pointer.value

    @classmethod
    def _made_by(cls, creator: str, *arguments: object, partner: "Handle | None" = None) -> Self:
        handle = cls.__new__(cls)
        handle._open(creator, *arguments, partner=partner)
        return handle

    @property
    def closed(self) -> bool:
        return self._pointer is None

    def close(self) -> None:
        """Frees it now. Closing twice is harmless; any other use raises ClosedError."""
        if self._pointer is not None:
            with self._lock:
                pointer, self._pointer = self._pointer, None
                self._release(pointer)

    # The default keeps the table within reach while the interpreter shuts down.
    def _release(self, pointer: int | None, table: dict[str, Any] = functions) -> None:
        table[self._destroy](pointer)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled")


def checked(value: Any, ctype: object) -> Any:
    """ctypes would silently wrap an integer that does not fit."""
    allowed = _RANGES.get(ctype)
    if allowed is None:
        return value
    number = int(operator.index(value))
    if number not in allowed:
        raise ArgumentError(f"{number} is out of range; expected {allowed.start} to {allowed.stop - 1}")
    return number


def _refuse_closed(handle: Handle) -> NoReturn:
    raise ClosedError(f"the {type(handle).__name__} is closed")


def _converted(value: Any, ctype: Any) -> Any:
    if isinstance(value, Handle):
        return _refuse_closed(value) if value.closed else value._pointer
    if isinstance(value, np.ndarray) and value.ndim:
        return value.ctypes.data_as(ctype)
    return checked(value, ctype)


def invoke(name: str, *arguments: object) -> Any:
    """Calls a function, and returns whatever it does."""
    function = functions[name]
    with ExitStack() as held:
        for lock in sorted((each._lock for each in arguments if isinstance(each, Handle)), key=id):
            held.enter_context(lock)
        return function(*[_converted(*pair) for pair in zip(arguments, function.argtypes, strict=True)])


def call(name: str, *arguments: object) -> int:
    """Calls a function that ends in an error record, and raises what it reports."""
    error = _structs.Error()
    status: int = invoke(name, *arguments, error)
    if status < 0:
        raise error_for(status, error.message.decode(errors="replace"))
    return status


def expect(handle: object, kind: type[Handle]) -> object:
    """The library cannot tell one kind of handle from another, and would crash."""
    if not isinstance(handle, kind):
        raise TypeError(f"expected a {kind.__name__}, not {type(handle).__name__}")
    return handle
