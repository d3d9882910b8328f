"""The naval game's names and refusals."""

from bot.features.empires.words import tenths
from bot.i18n import N_, _
from bot.message import Words, name, plain
from rules.empires.charts import MORALE_A_DAY
from rules.naval.admirals import Admiral
from rules.naval.charts import Chit
from rules.naval.combat.fire import Cause
from rules.naval.faults import NavalFault, SheetFault
from rules.naval.force import Force
from rules.naval.sheets import Topic
from rules.naval.ships import Ship, Ships

SHIP_WORDS = Words(
    {
        Ship.LINE: N_("ships of the line"),
        Ship.HEAVY: N_("heavy ships"),
        Ship.FRIGATE: N_("frigates"),
        Ship.TRANSPORT: N_("transports"),
    }
)
CHIT_WORDS = Words(
    {
        Chit.MELEE: N_("Melee"),
        Chit.LINE_OF_BATTLE: N_("Line of Battle"),
        Chit.LOZENGE: N_("Lozenge"),
        Chit.DOUBLING: N_("Doubling"),
        Chit.EVADE: N_("Evade"),
    }
)
CAUSE_WORDS = Words(
    {
        Cause.ADMIRAL: N_("admirals"),
        Cause.HEAVY_SHIPS: N_("heavy ships"),
        Cause.NATION: N_("British crews"),
        Cause.CAP: N_("over the cap"),
        Cause.TROOPS: N_("troops aboard"),
    }
)
NAVAL_FAULT_WORDS = Words(
    {
        NavalFault.NO_SHIPS: N_("A side needs at least one ship, as in 20S 7H 4f."),
        NavalFault.TOO_MANY_SHIPS: N_("A side can have at most {limit} ships."),
        NavalFault.FLEET_TOO_LONG: N_("A fleet can take at most {limit} characters to write."),
        NavalFault.FLEET_UNREADABLE: N_(
            "I cannot read “{typed}” as a fleet. Give a whole number for each type, as in "
            "20S 7H 4f 1t: ships of the line, heavy ships, frigates, transports."
        ),
        NavalFault.FOREIGN_ADMIRAL: N_(
            "{admiral} serves {his}, not {yours}. Name one of its own admirals, or none."
        ),
        NavalFault.NO_SUCH_RANK: N_("{admiral} can only be rated {ranks}."),
        NavalFault.NO_ADMIRALS: N_("{yours} has no named admiral. Leave the admiral out."),
        NavalFault.TOO_MANY_FOR_ODDS: N_("I work out the odds for at most {limit} ships a side."),
    }
)
TOPIC_WORDS = Words(
    {
        Topic.CHIT_MATRIX: N_("Chit matrix"),
        Topic.COMBAT_CHART: N_("Combat chart"),
        Topic.COMMANDER_CHART: N_("Commander chart"),
        Topic.PURSUIT_CHART: N_("Pursuit chart"),
        Topic.MORALE: N_("National morale"),
        Topic.ADMIRALS: N_("Admirals"),
        Topic.NAVIES: N_("Starting navies"),
    }
)
SHEET_FAULT_WORDS = Words(
    {
        SheetFault.WRONG_WINNER: N_("Round 1 takes `any`; the others take `a`, `tie` or `b`."),
        SheetFault.NO_TABLE: N_("A round that is not evaded needs a table."),
        SheetFault.CHITS_REVERSED: N_("Row {row} has these chits the other way round."),
        SheetFault.NOT_RANKS: N_(
            "Give up to {limit} ranks such as 34D: strategy and tactics, each from 0 to 5, "
            "and a letter for seniority."
        ),
        SheetFault.NOT_A_NAME: N_(
            "Give a name of up to {limit} characters: a letter, then letters, digits, spaces, "
            "full stops, hyphens or apostrophes."
        ),
        SheetFault.TOO_MANY_ADMIRALS: N_("A nation can have at most {limit} admirals."),
        SheetFault.NAME_TAKEN: N_("The admiral in row {row} is already called that."),
        SheetFault.NAME_RESERVED: N_(
            "A player who typed that would not get this admiral. Change the name."
        ),
    }
)


def ships_text(ships: Ships) -> str:
    return str(ships) or _("no ships")


def ships_key() -> str:
    """Explain the ships' letters. A line never breaks between a letter and its meaning."""
    entries = _("S ship of the line · H heavy ship · f frigate · t transport").split(" · ")
    return " · ".join(entry.replace(" ", "\u00a0", 1) for entry in entries)


def rating_key() -> str:
    return _("An admiral rated 34D has strategy 3, tactics 4 and seniority D.")


def admiral_text(admiral: Admiral) -> str:
    return f"{plain(admiral.name) or _('default admiral')} {admiral.rank}"


def fleet_text(force: Force) -> str:
    parts = [admiral_text(force.admiral), str(force.ships)]
    if force.carrying_troops:
        parts.append(_("troops aboard"))
    if force.situation.wind_gauge:
        parts.append(_("wind gauge"))
    return " · ".join(parts)


def nations_text(force: Force) -> str:
    """Name every nation that has ships in a force, its commander's first."""
    return "–".join(map(name, (force.nation, *force.allies)))


def force_text(force: Force) -> str:
    return f"{nations_text(force)} · {fleet_text(force)}"


def day_note(day: int) -> str:
    return _(
        "**Day {day}**: both fleets begin with {morale} less morale than on the first.",
        day=day,
        morale=tenths(MORALE_A_DAY * (day - 1)),
    )
