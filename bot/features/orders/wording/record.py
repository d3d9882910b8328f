"""The words for what the table reports: targets, casualties, strength, morale and deaths."""

from collections.abc import Iterator

from bot.features.orders.open_army import OpenArmy
from bot.i18n import N_, _, ngettext
from bot.message import Note, Words, labelled, name, plain, shorten, signed, small
from bot.screens import Scene, describes, reports
from rules.orders.model.army import Death
from rules.orders.model.post import Intent
from rules.orders.record.casualties import RecordDeath, RecordLosses
from rules.orders.record.columns import Cell, morale_of, strength_of
from rules.orders.record.morale import MoraleRoll, RollMorale
from rules.orders.succession import Fate, GeneralsFate

_CELL_ROOM = 40

FATE_WORDS = Words(
    {
        Fate.KILLED: N_("general killed"),
        Fate.ALIVE: N_("general alive"),
        Fate.SUCCEEDED: N_("a successor commands"),
    }
)


def with_intent(text: str, intent: Intent) -> str:
    said = filter(None, (intent.formation and name(intent.formation), plain(intent.words)))
    return " → ".join(filter(None, (text, ", ".join(said))))


def losses_text(count: int) -> str:
    return ngettext("{n} casualty", "{n} casualties", count)


def cell_text(cell: Cell, text: str = "") -> str:
    """One of the army's own columns, under its own heading."""
    heading, own = (plain(shorten(each, _CELL_ROOM)) for each in (cell.heading, cell.text))
    return labelled(heading, text or own)


def strength_text(side: OpenArmy, unit: int) -> str:
    """A unit's strength less its casualties. Whoever does not hold it is not told those."""
    cell, lost = strength_of(side.army.roster[unit]), side.army.post(unit).lost
    if cell is None:
        return ""
    start = plain(shorten(cell.text, _CELL_ROOM))
    if not side.holds(unit) or (lost and cell.number is None):
        return cell_text(cell, _("{strength} at the start", strength=start))
    if not lost or cell.number is None:
        return cell_text(cell)
    return cell_text(cell, _("**{left}** of {start}", left=max(cell.number - lost, 0), start=start))


def particulars(side: OpenArmy, place: int) -> Iterator[str]:
    """A unit's strength and morale, or what has become of a body's general."""
    member = side.army.roster[place]
    if member.arm:
        yield strength_text(side, place)
        if morale := morale_of(member):
            yield cell_text(morale)
    elif death := side.army.death_of(place):
        yield death_line(side, death)


def death_line(side: OpenArmy, death: Death) -> str:
    return _(
        "† {general}: killed in turn {turn}. {who} has the command.",
        general=general_text(side.labels[death.general], death.commander),
        turn=death.turn,
        who=Scene(side.game).who(side.army.holder(death.general)),
    )


def general_text(body: str, commander: str) -> str:
    return f"{plain(commander)} ({plain(body)})" if commander else plain(body)


@reports
def _generals_fate(event: GeneralsFate, scene: Scene) -> Note:
    sentences = {
        Fate.KILLED: N_("{who} has the command until the umpire gives it to a successor."),
        Fate.ALIVE: N_("His death was recorded in error. {who} has the command."),
        Fate.SUCCEEDED: N_("The umpire gives the command to {who}."),
    }
    general = general_text(event.body, "" if event.fate is Fate.SUCCEEDED else event.commander)
    return Note(
        f"### {labelled(general, name(event.fate))}",
        _(sentences[event.fate], who=scene.who(event.holder)),
        _(
            "Its orders and markers stand. `/orders markers` shows your units as they now are, "
            "and lets you unlock."
        )
        if event.changed_hands
        else None,
        small(scene.title),
    )


@describes
def _record_losses(command: RecordLosses, scene: Scene) -> str:
    return labelled(scene.side(command.side), f"{signed(-command.count)} ({len(command.units)})")


@describes
def _record_death(command: RecordDeath, scene: Scene) -> str:
    return labelled(scene.side(command.side), name(Fate.KILLED if command.killed else Fate.ALIVE))


@describes
def _roll_morale(command: RollMorale, scene: Scene) -> str:
    return plain(command.reason)


@describes
def _morale_roll(roll: MoraleRoll, scene: Scene) -> str:
    return plain(roll.named.reason) or _("Hidden dice")
