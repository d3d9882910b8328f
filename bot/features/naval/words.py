"""The naval game's names and refusals."""

from bot.i18n import N_, _
from bot.message import Words, name, plain
from rules.empires.nations import Nation
from rules.naval.admirals import Admiral
from rules.naval.charts import Chit
from rules.naval.combat.fire import Cause
from rules.naval.faults import NavalFault
from rules.naval.force import Force
from rules.naval.ships import Ship
from rules.sides import Side

SIDE_WORDS = Words({Side.ATTACKER: N_("attacker"), Side.DEFENDER: N_("defender")})
NATION_WORDS = Words(
    {
        Nation.BRITAIN: N_("Britain"),
        Nation.FRANCE: N_("France"),
        Nation.SPAIN: N_("Spain"),
        Nation.RUSSIA: N_("Russia"),
        Nation.TURKEY: N_("Turkey"),
        Nation.AUSTRIA: N_("Austria"),
        Nation.PRUSSIA: N_("Prussia"),
        Nation.SWEDEN: N_("Sweden"),
        Nation.DENMARK: N_("Denmark"),
        Nation.NAPLES: N_("Naples"),
        Nation.PORTUGAL: N_("Portugal"),
        Nation.HOLLAND: N_("Holland"),
    }
)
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
        NavalFault.TOO_MANY_FOR_ODDS: N_("I work out the odds for at most {limit} ships a side."),
    }
)


def tenths(morale: int) -> str:
    return _("{whole}.{tenth}", whole=morale // 10, tenth=morale % 10)


def admiral_text(admiral: Admiral) -> str:
    return f"{plain(admiral.name) or _('default admiral')} {admiral.rank}"


def fleet_text(force: Force) -> str:
    parts = [admiral_text(force.admiral), str(force.ships)]
    return " · ".join([*parts, _("troops aboard")] if force.carrying_troops else parts)


def force_text(force: Force) -> str:
    return f"{name(force.nation)} · {fleet_text(force)}"
