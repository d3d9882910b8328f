"""A game's house rules, as people read and set them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.declaration import Declaration
from bot.i18n import _
from rules.value import Value


@dataclass(frozen=True)
class Setting:
    field: str
    label: str
    source: str
    """Where its default comes from."""
    values: Callable[[], Mapping[str, Any]]
    """Each legal value, under its name in the reader's language."""

    def show(self, house: Value) -> str:
        value = getattr(house, self.field)
        return next((name for name, each in self.values().items() if each == value), str(value))


def on_or_off() -> Mapping[str, bool]:
    return {_("off"): False, _("on"): True}


_SETTINGS: dict[type[Value], Sequence[Setting]] = {}


def settings_of(house: Value | None) -> Sequence[Setting]:
    return _SETTINGS[type(house)] if house else ()


class HouseSettings(Declaration):
    """The settings that `/game rules` offers for one kind of house rules."""

    def __init__(self, kind: type[Value], *settings: Setting) -> None:
        self._kind, self.settings = kind, settings

    def install(self) -> None:
        _SETTINGS[self._kind] = self.settings
