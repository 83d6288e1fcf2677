"""A `cached_property` with no lock. Python 3.11's own has a lock, which a fork can leave held."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

Value = TypeVar("Value")


class cached_property(Generic[Value]):
    """Two threads may both compute the value, and both then get the first that was stored."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute = compute
        self._name = compute.__name__

    def __get__(self, instance: object, owner: type | None = None) -> Value:
        if instance is None:
            return cast(Value, self)
        return cast(Value, vars(instance).setdefault(self._name, self._compute(instance)))
