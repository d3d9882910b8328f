"""Looking back on a battle: who held each command in a turn, and who then knew of each order."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from rules.orders.dispatches.knowledge import known_history
from rules.orders.model.army import Army
from rules.orders.model.dispatch import Dispatch, Mention
from rules.table import Party


class Appointment(NamedTuple):
    turn: int
    general: int
    seat: Party


def as_commanded(army: Army, appointments: Iterable[Appointment], turn: int) -> Army:
    """The army with the commands and the deaths that it had when this turn ended."""
    every = list(appointments)
    made = [each for each in every if each.turn <= turn]
    later = {each.general for each in every if each.turn > turn}
    commands = {general: seat for general, seat in army.commands.items() if general not in later}
    commands |= {each.general: each.seat for each in made if each.general in later}
    deaths = tuple(
        replace(
            death,
            succeeded=death.succeeded
            and any(each.general == death.general and each.turn >= death.turn for each in made),
        )
        for death in army.deaths
        if death.turn <= turn
    )
    return replace(army, commands=commands, deaths=deaths)


def witnesses(
    army: Army, dispatch: Dispatch, turn: int, *, blind: bool
) -> list[tuple[Mention, tuple[Party, ...]]]:
    """What befell a dispatch in a turn, each line with the players who knew it by that turn's end.

    In a blind game a player knows a line only as far as it concerns his own units.
    """
    so_far = replace(dispatch, history=tuple(m for m in dispatch.history if m.turn <= turn))
    known = {
        party: known_history(army, so_far, {party, army.side}, blind=blind)
        for party in army.commanders()
    }

    def knows(party: Party, mention: Mention) -> bool:
        return any(
            (each.what, each.turn) == (mention.what, turn) and {*each.places} <= {*mention.places}
            for each in known[party]
        )

    return [
        (mention, tuple(party for party in known if knows(party, mention)))
        for mention in so_far.history
        if mention.turn == turn
    ]
