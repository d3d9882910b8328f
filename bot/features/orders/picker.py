"""Menus for picking units and groups from an army, a page at a time."""

from collections.abc import Callable, Collection, Iterator, Sequence

from bot.features.orders.open_army import OpenArmy
from bot.i18n import _
from bot.message import MOST_OPTIONS, Button, Menu, shorten

MENUS = 3


class Picker:
    def __init__(self, side: OpenArmy, places: Sequence[int], page: int) -> None:
        size = MOST_OPTIONS * MENUS
        self._side, self._pages = side, max(-(-len(places) // size), 1)
        self._page = page % self._pages
        self._places = places[self._page * size :][:size]

    def menus(
        self, id_of: Callable[[int], str], picked: Collection[int] | None = None, hint: str = ""
    ) -> Iterator[Menu]:
        """This page's menus. If `picked` is given, they show it and take several choices."""
        labels, roster = self._side.labels, self._side.army.roster
        for start in range(0, len(self._places), MOST_OPTIONS):
            places = self._places[start : start + MOST_OPTIONS]
            span = f"{shorten(labels[places[0]], 18)} → {shorten(labels[places[-1]], 18)}"
            whole = _("Pick a unit or a group") if picked is None else _("Units and groups")
            yield Menu(
                id_of(start // MOST_OPTIONS),
                tuple((str(p), labels[p] if roster[p].arm else f"▸ {labels[p]}") for p in places),
                tuple(map(str, picked or ())),
                span if len(self._places) > MOST_OPTIONS or self._pages > 1 else hint or whole,
                several=picked is not None,
            )

    def more(self, id_of: Callable[[int], str]) -> Button | None:
        label = _("More units ({page} of {pages})", page=self._page + 1, pages=self._pages)
        return Button(label, id_of((self._page + 1) % self._pages)) if self._pages > 1 else None
