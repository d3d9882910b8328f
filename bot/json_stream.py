"""Parses an export or a dice record as it is unzipped, in bounded memory and time."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import IO, Any

import ijson

from bot.decoding import decode
from bot.errors import Refused
from bot.i18n import _
from bot.packed import PackedList

MIB = 2**20
MAX_UNZIPPED = 128 * MIB

_FIELDS = {"format", "version", "dice", "checksum"}
_FIELDS |= {"exported_at", "kind", "name", "names", "log", "game", "pictures"}
_LONG_LISTS = {("log",), ("dice", "open", "links"), ("dice", "hidden", "links")}
_SMALL_FILE = 4 * MIB
_LONGEST_STRING = 5 * MIB  # A picture, in base64.

# Parsed JSON can take 30 times the room of its text, so these limits are on memory, in bytes.
_MAX_HELD = 40 * MIB
_MAX_ITEM = 16 * MIB
_MAX_PICTURES = 48 * MIB
_MAX_IN_ALL = 1536 * MIB
_COPIES = 4  # Of each string, on its way to the database.
_VALUE, _STRING, _CONTAINER, _LEAST_ITEM = 40, 30, 160, 2000


def parse(data: bytes) -> dict[str, Any]:
    """The file's JSON, in which the log and each stream's rolls are a `PackedList`."""
    try:
        return _Parser(_text_of(data)).document()
    except (ijson.JSONError, ValueError, RecursionError, EOFError, OSError, zlib.error):
        raise Refused(_unreadable()) from None


def decode_json(data: bytes) -> str:
    """A JSON file's text, not yet parsed. Refuses a file that is not text."""
    not_text = _("The file is not JSON in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")
    return decode(data, refusal=not_text).text


def not_ours() -> Refused:
    return Refused(_("The file is not one that Umpire wrote."))


def _unreadable() -> str:
    return _("The file is cut short or damaged, or is another kind of file.")


def _too_large() -> Refused:
    return Refused(_("The file holds more than an export ever does, so I stopped reading it."))


def _text_of(data: bytes) -> IO[str]:
    """Open a file, zipped or not. Guessing an encoding takes it all, so a large one is Unicode."""
    file: Any = io.BytesIO(data)
    if data.startswith(b"\x1f\x8b"):
        file = gzip.GzipFile(fileobj=file)
    start = file.read(_SMALL_FILE)
    if len(start) < _SMALL_FILE:
        return io.StringIO(decode(start, refusal=_unreadable()).text)
    file.seek(0)
    is_wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(file, "utf-16" if is_wide else "utf-8-sig")


def _cost(text: str) -> int:
    """JSON writes an accented letter as six characters."""
    return _STRING + _COPIES * len(text) * (1 if text.isascii() else 6)


class _Parser:
    def __init__(self, text: IO[str]) -> None:
        self._text = text
        self._keys: dict[str, str] = {}
        """One copy of each key, for all the objects that have it."""
        self._spent, self._allowed = 0, _MAX_HELD
        self._length = self._length_at_last_value = self._spent_at_last_read = 0
        self._events = ijson.basic_parse(self)

    def read(self, size: int) -> bytes:
        """Feed ijson, which would gather a string of any length before it gave an event."""
        if self._spent != self._spent_at_last_read:
            self._spent_at_last_read, self._length_at_last_value = self._spent, self._length
        data = self._text.read(size).encode()
        self._length += len(data)
        if self._length > MAX_UNZIPPED:
            limit = MAX_UNZIPPED // MIB
            raise Refused(_("The file is over the limit of {limit} MiB.", limit=limit))
        is_endless = self._length - self._length_at_last_value > _LONGEST_STRING
        if is_endless or self._spent > min(self._allowed, _MAX_IN_ALL):
            raise _too_large()
        return data

    def document(self) -> dict[str, Any]:
        if next(self._events)[0] != "start_map":
            raise not_ours()
        found = self._outer_object(())
        next(self._events, None)  # Which raises if anything follows.
        return found

    def _outer_object(self, path: tuple[str, ...]) -> dict[str, Any]:
        """An object on the way to a long list."""
        found: dict[str, Any] = {}
        while (key := next(self._events)[1]) is not None:
            if not path and key not in _FIELDS and found.get("format") != "umpire":
                raise not_ours()
            (event, value), place = next(self._events), (*path, key)
            self._spent += _CONTAINER + _cost(key)
            if event == "start_array" and place in _LONG_LISTS:
                found[key] = self._long_list()
            elif event == "start_map" and any(each[: len(place)] == place for each in _LONG_LISTS):
                found[key] = self._outer_object(place)
            elif place == ("pictures",):
                with self._allowance(_MAX_PICTURES):
                    found[key] = self._value(event, value)
            else:
                found[key] = self._value(event, value)
        return found

    def _long_list(self) -> PackedList:
        """Pack each item as it is read, so that its memory is free again for the next."""
        items = PackedList()
        for event, value in self._events:
            if event == "end_array":
                break
            if event != "start_map":
                raise not_ours()
            with self._allowance(_MAX_ITEM):
                item = self._value(event, value)
                self._spent += _LEAST_ITEM
            items.extend([item])
            self._keys.clear()
        return items

    @contextmanager
    def _allowance(self, size: int) -> Iterator[None]:
        """Give a part a limit of its own, and leave the rest of the file what it had."""
        left, self._allowed = self._allowed - self._spent, self._spent + size
        yield
        if self._spent > self._allowed:
            raise _too_large()
        self._allowed = self._spent + left

    def _value(self, event: str, value: Any) -> Any:
        self._spent += _VALUE
        if event == "string":
            self._spent += _cost(value)
        elif event == "start_map":
            return self._object()
        elif event == "start_array":
            return self._array()
        return float(value) if type(value) is Decimal else value

    def _object(self) -> dict[str, Any]:
        self._spent += _CONTAINER
        found, events, keys = {}, self._events, self._keys
        while (key := next(events)[1]) is not None:
            if key not in keys:
                keys[key] = key
                self._spent += _VALUE + _cost(key)
            found[keys[key]] = self._value(*next(events))
        return found

    def _array(self) -> list[Any]:
        self._spent += _CONTAINER
        found = []
        for event, value in self._events:
            if event == "end_array":
                break
            found.append(self._value(event, value))
        return found
