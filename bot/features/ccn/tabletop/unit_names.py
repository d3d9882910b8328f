"""Reading and autocompleting the names of units."""

from discord.app_commands import Choice

from bot.features.ccn.words import troops_text, with_troops_named
from bot.gateway import Interaction, matching
from rules.ccn import Unit
from rules.ccn.troops import ALL_TROOPS, Kind
from rules.ccn.unit_names import find_unit, read_unit_name
from rules.refusals import Refusal

_COMMONEST_FIRST = sorted(ALL_TROOPS, key=lambda troops: troops.kind is not Kind.LINE)


def read_unit(typed: str) -> Unit:
    """The unit with this name in any language, at full strength."""
    try:
        return Unit.fresh(read_unit_name(typed))
    except Refusal as refusal:
        raise with_troops_named(refusal) from None


async def suggest_units(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """The units whose names hold the words typed, or else those that go by that other name."""
    meant = find_unit(typed)
    same = (t for t in ALL_TROOPS if meant in ((t.army, t.kind), (None, t.kind)))
    return matching(typed, map(troops_text, _COMMONEST_FIRST)) or matching(
        "", map(troops_text, same)
    )
