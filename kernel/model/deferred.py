"""Frozen attrs classes that are built when they are first named.

attrs takes a third of a millisecond over a class, and most commands need few events or none.
"""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import attrs

if TYPE_CHECKING:
    from attrs import frozen as frozen
else:

    def frozen(declared):
        """Checkers see `attrs.frozen`, which `Deferred` applies later."""
        return declared


class Deferred(Sequence[Any]):
    """Takes declared classes out of a module, and puts each back built when it is asked for."""

    def __init__(self, namespace: dict[str, Any], names: Iterable[str]) -> None:
        self._namespace = namespace
        self._names = list(names)
        self._declared: dict[str, type] = {name: namespace.pop(name) for name in self._names}
        namespace["__getattr__"] = self.built
        namespace["__dir__"] = lambda: sorted({*namespace, *self._declared})

    def __len__(self) -> int:
        return len(self._names)

    def __getitem__(self, place: Any) -> Any:
        name = self._names[place]
        return self._namespace.get(name) or self.built(name)

    def built(self, name: str) -> Any:
        """Always the same class, even to threads that ask at once."""
        if name in self._namespace:
            return self._namespace[name]
        if name not in self._declared:
            module = self._namespace["__name__"]
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        declared = self._declared[name]
        if "__attrs_attrs__" in vars(declared):  # by `attrs.frozen` itself
            return self._namespace.setdefault(name, declared)
        bases = tuple(self.built(base.__name__) for base in declared.__bases__)
        body = {k: v for k, v in vars(declared).items() if k not in ("__dict__", "__weakref__")}
        body["__annotations__"] = declared.__annotations__
        return self._namespace.setdefault(name, attrs.frozen(type(name, bases, body)))
