"""Reading and autocompleting the names of units."""

from discord.app_commands import Choice

from bot.features.ccn.words import troops_text
from bot.gateway import Interaction, matching
from bot.message import understand
from rules.ccn import Unit
from rules.ccn.troops import ALL_TROOPS, Arm, Kind, Troops

_COMMONEST_FIRST = sorted(ALL_TROOPS, key=lambda troops: troops.kind is not Kind.LINE)


def read_unit(typed: str) -> Unit:
    """The unit with this name in any language, at full strength."""
    shown = {troops_text(troops): troops for troops in _COMMONEST_FIRST}
    names = {alias: name for name, troops in shown.items() for alias in (name, *_aliases(troops))}
    return Unit.fresh(shown[understand(typed, names)])


def _aliases(troops: Troops) -> list[str]:
    charted = f"{troops.army} {troops.kind}"
    return [charted, f"{charted} infantry"] if troops.profile.arm is Arm.INFANTRY else [charted]


async def suggest_units(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return matching(typed, map(troops_text, _COMMONEST_FIRST))
