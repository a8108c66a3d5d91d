"""The library's statuses, as exceptions. A call that raises one has changed nothing."""

from typing import ClassVar

from .enums import StatusCode


class Error(Exception):
    """The base of them all."""

    status: ClassVar[StatusCode] = StatusCode.ERROR_INTERNAL


class ArgumentError(Error, ValueError):
    """NaN, a value out of range, or a malformed command."""

    status = StatusCode.ERROR_ARGUMENT


class InputError(Error, ValueError):
    """A mistake in JSON or SNBT text."""

    status = StatusCode.ERROR_INPUT


class NotFoundError(Error, LookupError):
    """No such id or name."""

    status = StatusCode.ERROR_NOT_FOUND


class LimitError(Error, ValueError):
    """Past a documented limit."""

    status = StatusCode.ERROR_LIMIT


class FileError(Error, ValueError):
    """Saved bytes are damaged, cut short or not ours."""

    status = StatusCode.ERROR_FILE


class NewerFileError(FileError):
    """Saved bytes need a later release."""

    status = StatusCode.ERROR_NEWER_FILE


class StateError(Error, RuntimeError):
    """The call makes no sense for this object now."""

    status = StatusCode.ERROR_STATE


class ClosedError(StateError):
    """The object has been closed."""


class ShortBufferError(Error, ValueError):
    """The array that was given is too short."""

    status = StatusCode.ERROR_SHORT_BUFFER


class OutOfMemoryError(Error, MemoryError):
    """An allocation failed. The call may be tried again."""

    status = StatusCode.ERROR_MEMORY


class TornError(Error, RuntimeError):
    """A tick failed halfway. Restore the world or close it."""

    status = StatusCode.ERROR_TORN


class MismatchError(Error):
    """A result differs from the one on record."""

    status = StatusCode.ERROR_MISMATCH


class InternalError(Error, RuntimeError):
    """A bug in the library."""


class EventsDropped(RuntimeWarning):
    """The queue was full, so some events were lost. Poll more often, or raise `event_limit`."""

    def __init__(self, count: int) -> None:
        super().__init__(count)
        self.count = count

    def __str__(self) -> str:
        return f"{self.count} events did not fit in the queue"


_BY_STATUS = {int(kind.status): kind for kind in (*Error.__subclasses__(), NewerFileError)}


def error_for(status: int, message: str) -> Error:
    return _BY_STATUS.get(status, Error)(message)
