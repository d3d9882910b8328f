"""One menu of our scenarios and the server's, a page at a time."""

from collections.abc import Sequence

from bot.engine import Saved
from bot.features.ccn.board import scenarios
from bot.features.ccn.board.setup.draft import Challenge
from bot.i18n import _
from bot.message import MOST_OPTIONS, Menu, shorten

SAVED, PAGE = "saved/", "page/"
"""How a value begins, unless it is the key of a shipped scenario."""
_ON_A_PAGE = MOST_OPTIONS - 2  # Which leaves room for the ways back and on.

_Option = tuple[str, str]


def scenario_menu(id: str, offer: Challenge, library: Sequence[Saved], page: int | None) -> Menu:
    """Without a `page`, it shows the one that has the chosen scenario."""
    options = [(key, each.title) for key, each in scenarios.shipped().items()]
    options += [(SAVED + each.key, _label(each)) for each in library]
    size = MOST_OPTIONS if len(options) <= MOST_OPTIONS else _ON_A_PAGE
    pages = [options[start : start + size] for start in range(0, len(options), size)]
    picked = offer.key or SAVED + offer.saved_as
    home = next((n for n, each in enumerate(pages) if picked in dict(each)), 0)
    page = home if page is None else min(page, len(pages) - 1)
    shown = [
        *([_way_to("←", pages, page - 1)] if page else []),
        *pages[page],
        *([_way_to("→", pages, page + 1)] if pages[page + 1 :] else []),
    ]
    if picked in dict(shown):
        return Menu(id, tuple(shown), (picked,))
    numbered = _("Scenarios, page {page} of {pages}", page=page + 1, pages=len(pages))
    return Menu(id, tuple(shown), hint=numbered if pages[1:] else _("Another scenario"))


def _label(saved: Saved) -> str:
    return f"{saved.title} · {saved.saver_name or _('a former player')}"


def _way_to(arrow: str, pages: Sequence[Sequence[_Option]], page: int) -> _Option:
    first = shorten(pages[page][0][1], 24)
    return f"{PAGE}{page}", _(
        "{arrow} Page {page}, from {title}", arrow=arrow, page=page + 1, title=first
    )
