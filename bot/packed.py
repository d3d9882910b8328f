"""Long lists of JSON, such as a game's log, kept compressed and read a little at a time."""

import asyncio
import json
import zlib
from collections.abc import AsyncIterable, Iterable, Iterator
from typing import Any

# A batch is also what an import writes in one transaction.
_BATCH_ITEMS, _BATCH_BYTES = 200, 2**18


class PackedList:
    """A list of JSON values that takes about as much memory as its zipped file would."""

    def __init__(self, items: Iterable[Any] = ()) -> None:
        self.size = 0
        """The length of all its items as JSON."""
        self._count = self._loose_size = 0
        self._batches: list[bytes] = []
        self._loose: list[str] = []
        self.extend(items)

    @classmethod
    async def of_pages(cls, pages: AsyncIterable[Iterable[Any]]) -> "PackedList":
        packed = cls()
        async for page in pages:
            await asyncio.to_thread(packed.extend, page)  # zlib lets the event loop run.
        return packed

    def extend(self, items: Iterable[Any]) -> None:
        for item in items:
            self._add(json.dumps(item))

    def _add(self, line: str) -> None:
        self._loose.append(line)
        self._count += 1
        self.size += len(line)
        self._loose_size += len(line)
        if len(self._loose) >= _BATCH_ITEMS or self._loose_size >= _BATCH_BYTES:
            self._batches.append(zlib.compress("\n".join(self._loose).encode(), 3))
            self._loose, self._loose_size = [], 0

    def _lines(self) -> Iterator[list[str]]:
        yield from (zlib.decompress(batch).decode().split("\n") for batch in self._batches)
        yield from [self._loose] if self._loose else ()

    def batches(self) -> Iterator[list[Any]]:
        return (list(map(json.loads, lines)) for lines in self._lines())

    def __iter__(self) -> Iterator[Any]:
        return (json.loads(line) for lines in self._lines() for line in lines)

    def __len__(self) -> int:
        return self._count

    def tail(self, size: float) -> "PackedList":
        """As many of the last items as fit in this size."""
        if self.size <= size:
            return self
        kept, left = PackedList(), self.size
        for line in (line for lines in self._lines() for line in lines):
            if left <= size:
                kept._add(line)
            left -= len(line)
        return kept


def json_pieces(value: Any, *, sort_keys: bool = False, ensure_ascii: bool = True) -> Iterator[str]:
    """The text that `json.dumps` would give, in pieces, for dicts that may hold packed lists."""
    encode = json.JSONEncoder(sort_keys=sort_keys, ensure_ascii=ensure_ascii).encode

    def pieces(node: Any) -> Iterator[str]:
        if isinstance(node, PackedList):
            yield "["
            yield from (", " * bool(n) + encode(item) for n, item in enumerate(node))
            yield "]"
        elif isinstance(node, dict):
            yield "{"
            for n, key in enumerate(sorted(node) if sort_keys else node):
                yield f"{', ' * bool(n)}{encode(key)}: "
                yield from pieces(node[key])
            yield "}"
        else:
            yield encode(node)

    return pieces(value)
