"""Forces, orders and ground, in words."""

from collections.abc import Callable

from bot.i18n import _, ngettext
from bot.message import name, plain
from rules.land import Force, Ground, Guard, Orders, Troops
from rules.land.contingents import Contingent
from rules.land.countries import Country
from rules.land.troops import Arm


def troops_text(troops: Troops) -> str:
    """Write troops in words, since `5I` reads as 51. A player can type them back."""
    counts = (f"{count} {name(arm)}" for arm, count in troops.counts().items() if count)
    return ", ".join(counts) or _("no troops")


def contingents_text(
    contingents: tuple[Contingent, ...],
    commander: Country,
    write: Callable[[Troops], str] = troops_text,
) -> str:
    """Write troops as a player could type them, with each ally named."""
    own = [write(each.troops) for each in contingents if each.nation is commander]
    allies = [
        f"{name(each.nation)} {write(each.troops)}"
        for each in contingents
        if each.nation is not commander
    ]
    return "; ".join(own + allies) or _("no troops")


def corps_text(corps: int) -> str:
    return ngettext("{n} corps", "{n} corps", corps)


def army_text(force: Force, *, escaped: bool = True) -> str:
    leader = str(force.leader) if force.leader else _("no leader")
    parts = (
        plain(leader) if escaped else leader,
        _("cavalry leader") if force.cavalry_leader else "",
        corps_text(force.corps),
        contingents_text(force.contingents, force.nation),
    )
    return " · ".join(filter(None, parts))


def force_text(force: Force, *, escaped: bool = True) -> str:
    return f"{name(force.nation)} · {army_text(force, escaped=escaped)}"


def ground_text(ground: Ground) -> str:
    terrain = name(ground.terrain)
    return _("{terrain}, across a river", terrain=terrain) if ground.river else terrain


def guard_text(guard: Guard) -> str:
    return _("guard in round {round}, shift {shift}", round=guard.round, shift=guard.shift)


def arms_text(arms: tuple[Arm, ...]) -> str:
    return ", ".join(map(name, arms))


def losses_text(first: tuple[Arm, ...]) -> str:
    return _("lose {types} first", types=arms_text(first)) if first else ""


def orders_text(orders: Orders) -> str:
    groups = " | ".join(troops_text(group.troops) for group in orders.reinforcements)
    parts = (
        name(orders.chit),
        _("flank force {troops}", troops=troops_text(orders.flank)) if orders.flank else "",
        losses_text(orders.lose),
        guard_text(orders.guard) if orders.guard else "",
        _("reinforcements {troops}", troops=groups) if groups else "",
        _("round by round") if orders.round_by_round else "",
    )
    return " · ".join(filter(None, parts))
