"""Saying what a roll was for. The rules name their rolls by keys, such as `combat1/fire/leader`."""

import re

from bot.i18n import N_, _

# A key is hashed into the dice record, so it is put into words only as it is shown.
_STEPS = {
    "admirals": N_("risk to the admirals"),
    "attacker": N_("by the attacker"),
    "battle_back": N_("battle back"),
    "bombardment": N_("bombardment"),
    "command": N_("command card's dice"),
    "defender": N_("by the defender"),
    "die": N_("deciding die"),
    "escape": N_("escape"),
    "fire": N_("fire"),
    "first_strike": N_("first strike"),
    "flank": N_("arrival of the flank force"),
    "flight": N_("leader's flight"),
    "guard": N_("cost of committing the guard"),
    "guerrillas": N_("guerrillas"),
    "guns": N_("harbour guns"),
    "interception": N_("interception"),
    "lances": N_("lances' extra roll"),
    "leader": N_("leader casualty check"),
    "leaders": N_("risk to the leaders"),
    "levy": N_("Mother Russia levy"),
    "manoeuvre": N_("manoeuvre"),
    "melee": N_("melee"),
    "pursuit": N_("pursuit"),
    "square": N_("square's fire"),
    "successor": N_("time until a successor"),
    "which": N_("which one is hit"),
    "withdraw": N_("attempt to withdraw"),
    "wound": N_("wound"),
}
_NUMBERED_STEPS = {
    "combat": N_("combat {number}"),
    "day": N_("day {number}"),
    "escape": N_("escape past enemy {number}"),
    "group": N_("arrival of reinforcement group {number}"),
    "round": N_("round {number}"),
}


def purpose(why: str) -> str:
    """Put a roll's key into words, not escaped. Any other reason is left as it was typed."""
    steps = list(map(_step, why.split("/")))
    words = ", ".join(steps)
    return words[:1].upper() + words[1:] if all(steps) else why


def _step(part: str) -> str:
    """Empty if no rule names a step so."""
    if (numbered := re.fullmatch(r"([a-z]+)(\d+)", part)) and numbered[1] in _NUMBERED_STEPS:
        return _(_NUMBERED_STEPS[numbered[1]], number=numbered[2])
    return _(_STEPS[part]) if part in _STEPS else ""
