"""The words for the problems and notes found in an order of battle."""

from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple

from bot.i18n import N_, _, composed
from bot.message import Words
from rules.orders.model.roster import Arm
from rules.orders.oob.hints import NoArm
from rules.orders.oob.remarks import Aside, Fault, Remark
from rules.orders.oob.vocabulary import ARMS, FORMATIONS, LEVELS
from rules.refusals import Refusal

_NO_COLUMN = N_("The header in row {row} has no “{name}” column.")
_FAULT_WORDS = Words(
    {
        Fault.EMPTY: N_("The file is empty."),
        Fault.NO_HEADER: N_(
            "I found no header row. Put one above the units, with at least “Name” and “Arm” "
            "(or “Nom” and “Arme”), separated by commas, semicolons or tabs."
        ),
        Fault.NO_NAME_COLUMN: _NO_COLUMN,
        Fault.NO_ARM_COLUMN: _NO_COLUMN,
        Fault.NO_UNITS: N_("There are no units under the header in row {row}."),
        Fault.UNKNOWN_ARM: N_("I don't know the arm “{typed}”."),
        Fault.UNKNOWN_FORMATION: N_("I don't know the formation “{typed}”."),
        Fault.UNKNOWN_LEVEL: N_("I don't know the level “{typed}”."),
        Fault.BAD_RATING: N_("A command rating is a whole number from 0 to 5, not “{typed}”."),
        Fault.NO_ARM: N_(
            "“{name}” has no arm. Give one such as infantry, or “general” for a commander. "
            "For a heading, give its level, such as “brigade”."
        ),
        Fault.NO_NAME: N_("This row has no name."),
        Fault.LONG_NAME: N_("“{name}” is over {limit} characters long."),
        Fault.ERROR_FOR_NAME: N_("“{name}” is a spreadsheet error, not a name."),
        Fault.DATE_FOR_NAME: N_(
            "The spreadsheet seems to have turned a name into the date “{name}”. Was it {names}? "
            "Format the column as text, and type the name again."
        ),
        Fault.SECOND_ARMY: N_("“{name}” is a second army. Give each its own file."),
        Fault.SECOND_COMMANDER: N_(
            "“{second}” would command the same troops as “{first}”. Say what each commands."
        ),
        Fault.SECOND_RATING: N_("An earlier row rates the same commander {rating}."),
        Fault.AMBIGUOUS_PARENT: N_(
            "The parent “{name}” could be row {first} or row {second}. Rename one of them."
        ),
        Fault.PARENT_IS_UNIT: N_("The parent “{name}” is a unit, so nothing can be under it."),
        Fault.UNKNOWN_PARENT: N_("The parent “{name}” has no row of its own."),
        Fault.UNDER_ITSELF: N_("Through its parents, this row is under itself."),
        Fault.TOO_DEEP: N_("This row is over {limit} levels deep."),
    }
)
_ASIDE_WORDS = Words(
    {
        Aside.OTHER_SHEETS: N_(
            "Read the sheet “{title}” and not {others}. To read another, move it to the front."
        ),
        Aside.NAMED_BY_OTHER_COLUMN: N_(
            "There is no “Name” column, so “{heading}” gives the names."
        ),
        Aside.EXTRA_COLUMNS: N_("Kept as extra columns: {columns}."),
        Aside.UNKNOWN_COLUMN: N_("I don't know the column “{heading}”."),
        Aside.SKIPPED_HEADER: N_("Skipped a repeat of the header."),
        Aside.SKIPPED_TOTAL: N_("Skipped a total."),
        Aside.SKIPPED_NO_UNIT: N_("Skipped a row that names no unit."),
        Aside.SKIPPED_EMPTY_BODY: N_("Skipped “{name}”, which has no units."),
        Aside.BLANK_IS_AS_ABOVE: N_("A blank “{column}” is read as the one above. Put - for none."),
        Aside.BLANK_IS_NONE: N_("A blank “{column}” is read as none, not as the one above."),
        Aside.OUTSIDE_BODY: N_(
            "“{name}” is read as outside {body}. If it belongs there, write that in its row."
        ),
        Aside.TWIN_BODIES: N_(
            "“{name}” is also under another command, so there are two. Is a cell blank?"
        ),
        Aside.TWIN_UNITS: N_("“{name}” is also in row {row}, in the same command. Both are kept."),
        Aside.NOT_A_UNIT: N_("“{name}” has rows under it, so it is not a unit."),
        Aside.PLAIN_LIST: N_(
            "With no Parent or Brigade column, each row is under the heading above it."
        ),
        Aside.READ_AS_GENERAL: N_(
            "Read “{commander}” as the general of {body}, not the commander of one unit."
        ),
        Aside.DATE_RESTORED: N_("Read the date “{date}” as the name {name}."),
        Aside.HEADER_GUESSED: N_("Read this row as the header."),
        Aside.NO_HEADER_ROW: N_("There is no header, so the list begins with this row."),
        Aside.ZERO_IS_NONE: N_("A 0 under “{column}” is read as none."),
        Aside.ARM_FROM_SIZE: N_("“{typed}” names no arm, so it is read as {arm}."),
        Aside.ARM_AS_TOLD: N_("Read “{typed}” as {arm}, as you said."),
        Aside.SKIPPED_AS_TOLD: N_("Skipped this row of “{typed}”, as you said."),
        Aside.ONE_UNIT: N_("“{typed}” is read as one unit, not as a heading."),
        Aside.READ_AS_HEADING: N_("“{name}” has no level, so it is read as a heading: {level}."),
        Aside.ENDS_BRIGADE: N_(
            "“{name}” is read as outside {body}. If it belongs there, move it up the list."
        ),
        Aside.EMPTY_BODY: N_("“{name}” has no units. It is kept."),
        Aside.READ_AS_OFFICER: N_("Read “{commander}” as the general of {body}."),
    }
)
# Looked up here and not by `name`, because `umpire oob` installs no declarations.
_MESSAGES = _FAULT_WORDS.by_member | _ASIDE_WORDS.by_member
USUAL_WORDS = {
    word: composed("in a spreadsheet", word)
    for vocabulary in (ARMS, FORMATIONS, LEVELS)
    for word in vocabulary.usual
}
"""The message for each word that is offered in place of an unknown one."""


class RowRemark(NamedTuple):
    row: int
    text: str
    """Translated, and not escaped."""


def worded(remarks: Iterable[Remark]) -> tuple[RowRemark, ...]:
    """Put remarks into words, in the order of their rows."""
    return tuple(sorted({RowRemark(r.row, _text(r.reason, dict(r.facts))) for r in remarks}))


def meaning_text(meaning: Arm | NoArm) -> str:
    """The words for what an unknown arm may be said to mean."""
    if meaning is NoArm.GENERAL:
        return _("a general")
    if meaning is NoArm.SKIP:
        return _("not a unit: skip these rows")
    return _(USUAL_WORDS[meaning.replace("_", " ")])


def refusal_text(refusal: Refusal) -> str:
    return _text(refusal.reason, dict(refusal.facts))


def _text(reason: Enum, facts: dict[str, Any]) -> str:
    """The sentence for a reason, and after it any advice that the facts hold."""
    messages = [_MESSAGES[reason]]
    match reason:
        case Fault.NO_NAME_COLUMN | Fault.NO_ARM_COLUMN:
            facts["name"] = _("Name") if reason is Fault.NO_NAME_COLUMN else _("Arm")
            if "heading" in facts:
                messages.append(N_("Is “{heading}” meant to be it?"))
        case Fault.DATE_FOR_NAME:
            facts["names"] = _(" or ").join(facts["names"])
        case Aside.OTHER_SHEETS:
            facts["others"] = ", ".join(_("“{text}”", text=title) for title in facts["others"])
        case Aside.READ_AS_GENERAL | Aside.READ_AS_OFFICER:
            facts["body"] = facts["body"] or _("the army")
        case Aside.ARM_FROM_SIZE | Aside.ARM_AS_TOLD:
            facts["arm"] = meaning_text(facts["arm"])
        case Aside.READ_AS_HEADING:
            facts["level"] = _(USUAL_WORDS[facts["level"]])
        case _ if "known" in facts:
            facts["known"] = ", ".join(_(USUAL_WORDS[word]) for word in facts["known"])
            messages.append(N_("Use one of: {known}."))
        case _ if "suggestion" in facts:
            messages.append(N_("Did you mean “{suggestion}”?"))
    return " ".join(_(message, **facts) for message in messages)
