"""Troops for whom the surviving ships have no room."""

from collections.abc import Sequence
from dataclasses import replace

from rules.campaign.books import stacks
from rules.campaign.books.navy import Corps, Fleet, Marker, Troop
from rules.campaign.house import CampaignRules
from rules.table import Party, Question, Table
from rules.value import Value


class Drowned(Value, stored_as="naval.Drowned"):
    marker: Marker
    corps: str
    troop: Troop
    factors: int


class ChooseDrowned(Question[Drowned], stored_as="naval.ChooseDrowned"):
    places: int
    options: tuple[Drowned, ...]

    answer_type = Drowned
    secret = True

    def choices(self) -> Sequence[Drowned]:
        return self.options

    def defaults(self) -> Sequence[Drowned]:
        return self.options[:1]


async def drown(
    table: Table, owner: Party, stack: Sequence[Fleet], house: CampaignRules, key: str
) -> tuple[list[Fleet], list[Drowned]]:
    """Drown troops until the rest fit. Return the stack as it then is, and who was lost."""
    fleets, lost = _rescued(stack)
    while short := stacks.excess(fleets.values(), house):
        options = _options(list(fleets.values()), short)
        groups = {(option.marker, option.troop) for option in options}
        no_choice = len(groups) == 1 or not stacks.room(fleets.values(), house)
        chosen = (
            options[0]
            if no_choice
            else await table.ask(f"{key}/{len(lost)}", ChooseDrowned(owner, short, options))
        )
        fleets[chosen.marker] = _without(fleets[chosen.marker], chosen)
        lost.append(chosen)
    return list(fleets.values()), lost


def _rescued(stack: Sequence[Fleet]) -> tuple[dict[Marker, Fleet], list[Drowned]]:
    """Move each corps of a sunk fleet to a fleet that has none, or else drown it."""
    fleets, lost = {fleet.marker: fleet for fleet in stack}, []
    for wreck in stack:
        if wreck.corps and not wreck.ships.total:
            fleets[wreck.marker] = replace(wreck, corps=None)
            free = next(
                (each for each in fleets.values() if each.ships.total and not each.corps), None
            )
            if free:
                fleets[free.marker] = replace(free, corps=wreck.corps)
            else:
                lost += [
                    Drowned(wreck.marker, wreck.corps.name, troop, n)
                    for troop, n in wreck.corps.factors.items()
                    if n
                ]
    return fleets, lost


def _options(fleets: Sequence[Fleet], short: int) -> tuple[Drowned, ...]:
    """List what may be lost, infantry first: enough of one kind to fit, or a single factor."""
    options = (
        Drowned(fleet.marker, fleet.corps.name, troop, factors)
        for troop in Troop
        for fleet in fleets
        if fleet.corps and (aboard := fleet.corps.factors.get(troop))
        for factors in (min(aboard, -(-short // troop.places)), 1)
    )
    return tuple(dict.fromkeys(options))


def _without(fleet: Fleet, lost: Drowned) -> Fleet:
    assert fleet.corps
    left = Corps(
        fleet.corps.name,
        fleet.corps.factors | {lost.troop: fleet.corps.factors[lost.troop] - lost.factors},
    )
    return replace(fleet, corps=left if left.places else None)
