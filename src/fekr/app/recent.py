"""A small memory that forgets what was used longest ago."""

from collections import OrderedDict
from threading import Lock
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Recent(Generic[Item]):
    """Safe to share between threads."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._items: OrderedDict[str, Item] = OrderedDict()
        self._lock = Lock()

    def get(self, name: str) -> Item | None:
        with self._lock:
            if name in self._items:
                self._items.move_to_end(name)
            return self._items.get(name)

    def drop(self, name: str) -> None:
        with self._lock:
            self._items.pop(name, None)

    def put(self, name: str, item: Item) -> Item:
        with self._lock:
            self._items[name] = item
            self._items.move_to_end(name)
            if len(self._items) > self._capacity:
                self._items.popitem(last=False)
        return item
