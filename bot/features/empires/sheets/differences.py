"""How two versions of a sheet differ, a line for each row."""

from collections.abc import Iterable, Iterator, Mapping

from bot.features.empires.sheets.layouts import Layout
from bot.i18n import _
from rules.empires.sheets import Rows


def differences(layout: Layout, before: Rows, after: Rows) -> Iterator[str]:
    """Yield a line for each changed row, in the file's own words so that the reader can find it."""
    old, new = layout.keyed(before), layout.keyed(after)
    for key in old | new:
        if key not in old:
            yield _("added {row}", row=_cells(new[key].values()))
        elif key not in new:
            yield _("removed {row}", row=_cells(key))
        elif old[key] != new[key]:
            yield _("{row}: {changes}", row=_cells(key), changes=_changes(old[key], new[key]))


def _changes(old: Mapping[str, str], new: Mapping[str, str]) -> str:
    return ", ".join(
        f"`{column}` {old[column] or _('empty')} → **{cell or _('empty')}**"
        for column, cell in new.items()
        if cell != old[column]
    )


def _cells(cells: Iterable[str]) -> str:
    return "`{}`".format(", ".join(filter(None, cells)))
