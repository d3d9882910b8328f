"""Long lists, a page at a time."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from bot.i18n import _
from bot.message.note import Button, Note
from bot.message.text import small


@dataclass(frozen=True)
class Paging:
    """Which part of a long list a page shows. Page 0 holds the newest items."""

    items: int
    size: int
    wanted: int

    @property
    def pages(self) -> int:
        return max(math.ceil(self.items / self.size), 1)

    @property
    def page(self) -> int:
        return min(max(self.wanted, 0), self.pages - 1)

    @property
    def skip(self) -> int:
        return self.page * self.size

    def footer(self, id_of: Callable[[int], str], labels: tuple[str, str] | None = None) -> Note:
        """`labels` are for the next page and the one before, if the list is not by age."""
        page, pages = self.page, self.pages
        onward, back = labels or (_("Older"), _("Newer"))
        return Note(
            small(_("Page {page} of {pages}", page=page + 1, pages=pages)) if pages > 1 else None,
            Button(onward, id_of(page + 1)) if page + 1 < pages else None,
            Button(back, id_of(page - 1)) if page else None,
        )
