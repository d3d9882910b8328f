"""Each country's part of a side's troops."""

from collections.abc import Iterable, Sequence

from rules.empires.losses import shared
from rules.land.countries import Country
from rules.land.troops import ARMS, NOBODY, Troops
from rules.value import Value


class Contingent(Value, stored_as="land.Contingent"):
    nation: Country
    troops: Troops


def merged(contingents: Iterable[Contingent]) -> tuple[Contingent, ...]:
    """Return one contingent for each country that has troops, in the order first named."""
    troops: dict[Country, Troops] = {}
    for each in contingents:
        troops[each.nation] = troops.get(each.nation, NOBODY) + each.troops
    return tuple(Contingent(nation, own) for nation, own in troops.items() if own != NOBODY)


def pooled(contingents: Iterable[Contingent]) -> Troops:
    return Troops.pooled(each.troops for each in contingents)


def after_losses(contingents: Sequence[Contingent], lost: Troops) -> tuple[Contingent, ...]:
    """Share each type's losses among the countries, in proportion, and return what is left."""
    had = {each.nation: each.troops for each in merged(contingents)}
    shares = {arm: shared(lost[arm], {n: own[arm] for n, own in had.items()}) for arm in ARMS}
    return merged(
        Contingent(nation, own - Troops.of({arm: shares[arm][nation] for arm in ARMS}))
        for nation, own in had.items()
    )


def spelt(contingents: Sequence[Contingent], commander: Country) -> str:
    """Write troops as a player would type them: `18I 4C; bavaria 6I`."""
    own = pooled(each for each in contingents if each.nation is commander)
    allies = [f"{c.nation} {c.troops}" for c in contingents if c.nation is not commander]
    return "; ".join([str(own), *allies] if own.total else allies)
