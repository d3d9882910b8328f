"""The menus that ask which column is the name or the arm, and what an unknown arm means."""

from collections.abc import Callable, Iterator

from bot.features.orders.armies.oob import untitled
from bot.features.orders.armies.oob_words import meaning_text
from bot.i18n import _, ngettext
from bot.message import MOST_OPTIONS, Menu, Note, labelled, plain, shorten, small
from rules.orders.model.roster import Arm
from rules.orders.oob.doubts import Column, Doubts
from rules.orders.oob.hints import MEANINGS, NoArm

ARMS_ASKED = 3
_LABEL = 60


def column_menus(doubts: Doubts, id_of: Callable[[str, int], str]) -> Note | None:
    if not doubts.columns:
        return None
    return Note(
        _("**Which column has the names?**"),
        *_column_menus(doubts, "name", id_of),
        _("**Which column has the arms?**"),
        *_column_menus(doubts, "arm", id_of),
    )


def _column_menus(doubts: Doubts, meaning: str, id_of: Callable[[str, int], str]) -> Iterator[Menu]:
    for start in range(0, len(doubts.columns), MOST_OPTIONS):
        columns = doubts.columns[start : start + MOST_OPTIONS]
        yield Menu(
            id_of(meaning, start),
            tuple((str(column.at), _label(column)) for column in columns),
            tuple(str(column.at) for column in columns if column.at == doubts.taken.get(meaning)),
            _("Column of names") if meaning == "name" else _("Column of arms"),
        )


def _label(column: Column) -> str:
    text = labelled(column.heading or untitled(column.at + 1), ", ".join(column.samples))
    return shorten(" ".join(text.split()), _LABEL)


def arm_menus(doubts: Doubts, id_of: Callable[[int], str]) -> Note:
    """Ask about the first few unknown arms. Each answer makes room for the next."""
    blocks: list[str | Menu] = []
    for part, typed in enumerate(doubts.arms[:ARMS_ASKED]):
        options = tuple((f"{key}:{typed}", meaning_text(each)) for key, each in MEANINGS.items())
        blocks += [
            _("**What is “{typed}”?**", typed=plain(typed)),
            Menu(id_of(part), options, hint=typed),
        ]
    if later := len(doubts.arms[ARMS_ASKED:]):
        blocks.append(small(ngettext("{n} more arm follows.", "{n} more arms follow.", later)))
    return Note(*blocks)


def read_arm_option(value: str) -> tuple[str, Arm | NoArm]:
    """The word that a menu asked about, and the meaning that was picked."""
    key, typed = value.split(":", 1)
    return typed, MEANINGS[key]
