"""A player's units: who has no order, each one's page, and why it is doing what it does."""

from bot.features.orders.dispatches.maps import map_of
from bot.features.orders.dispatches.pages import claim_button, dispatch_offers
from bot.features.orders.dispatches.writing import verb_button
from bot.features.orders.links import DISPATCHES, UNITS, list_button, way_home
from bot.features.orders.open_army import OpenArmy, army_of, army_with_past
from bot.features.orders.picker import Picker
from bot.features.orders.wording.record import particulars
from bot.features.orders.wording.reminders import OF_ORDERS
from bot.features.orders.wording.sentences import (
    alternative_text,
    history_lines,
    in_full,
    instruction_text,
    state_text,
)
from bot.gateway import Call, chosen, route
from bot.i18n import _, ngettext
from bot.message import Button, Divider, Note, labelled, name, small, within
from bot.screens import Mode, lock_button
from rules.orders.dispatches.sending import tasks_for
from rules.orders.model.post import InForce
from rules.orders.turn import WriteOrders

RECENT = 4


def unordered(side: OpenArmy) -> str:
    """Say which of the viewer's units and generals have no order."""
    army = side.army
    units = [unit for unit in army.units() if side.holds(unit)]
    generals = [p for p in army.roster.under() if p and army.roster[p].is_general and side.holds(p)]
    idle, idle_generals = (
        [p for p in group if not army.post(p).order] for group in (units, generals)
    )
    count = ngettext(
        "**{n} of {total}** units has no order: {names}.",
        "**{n} of {total}** units have no order: {names}.",
        len(idle),
        total=len(units),
        names=side.names(idle),
    )
    lines = (
        [
            count,
            small(
                _("With no order, a unit holds its ground and a battery supports its own group.")
            ),
        ]
        if idle
        else [_("Every unit of yours has an order.")]
        if units
        else [_("No unit is directly under this command. `/orders give` shows all of yours.")]
    )
    if idle_generals:
        lines.append(
            small(
                _(
                    "Generals with no strategic order (they need none): {names}.",
                    names=side.names(idle_generals),
                )
            )
        )
    return "\n".join(lines)


def unit_menus(side: OpenArmy, page: int = 0) -> Note:
    picker, address = Picker(side, side.view.within_reach(), page), side.address
    return Note(
        *picker.menus(lambda index: picked.id(*address, index)),
        picker.more(lambda page: UNITS.id(*address, page)),
    )


def unit_list(side: OpenArmy, page: int = 0) -> Note:
    if not side.army.roster.units():
        return Note(_("There is no army yet. Add one with `/orders army`."))
    return Note(
        _("### Orders of {side}", side=side.title),
        unordered(side),
        list_button(side),
        unit_menus(side, page),
        _ready_button(side) or way_home(side),
        Button(_("Dispatches"), DISPATCHES.id(*side.address, 0)),
    )


def _ready_button(side: OpenArmy) -> Button | None:
    match [prompt for _wait, prompt in side.game.my_prompts()]:
        case [prompt] if prompt.kind is WriteOrders and not prompt.answered:
            return lock_button(side.game, prompt, Mode.OWN, _("I am ready"))
    return None


@UNITS.route
async def listing(call: Call, game_id: int, number: int, page: int) -> Note:
    return unit_list(await army_of(call, game_id, number), page)


@route("orders-unit")
async def picked(call: Call, game_id: int, number: int, _menu: int) -> Note:
    side = await army_of(call, game_id, number)
    return unit_page(side, side.army.present(int(chosen(call)[0])))


def unit_page(side: OpenArmy, place: int) -> Note:
    army, member = side.army, side.army.roster[place]
    tasks = tasks_for(army, side.parties, place) if not side.game.is_over else []
    kind = member.arm or member.level
    return Note(
        f"### {side.name(place)}",
        small(name(kind)) if kind else None,
        *particulars(side, place),
        _standing(side, place),
        _("Choose an order. It goes to every unit of this group that can obey it.")
        if tasks and not member.arm
        else None,
        *(verb_button(side, place, task) for task in tasks),
        Divider(),
        Button(_("Order history"), why.id(*side.address, place)),
        Button(_("Back"), UNITS.id(*side.address, 0)),
    )


def _standing(side: OpenArmy, place: int) -> Note:
    """Show a member's order and state, or for a body those of its units."""
    if not side.holds(place):
        return Note(_("Another player commands it: you know only what you have sent."))
    army, post = side.army, side.army.post(place)
    instruction = army.instruction(place)
    if not army.roster[place].arm:
        alike = side.alike(filter(side.holds, army.units(place)), lambda u: _order_of(side, u, 40))
        lines = [labelled(names, order) for order, names in alike]
        return Note(
            in_full(instruction) if instruction else None,
            within(lines, 1200),
            _alternative(side, [place] if instruction else army.units(place)),
        )
    assert instruction
    return Note(
        _order_of(side, place),
        _alternative(side, [place]),
        _("The order is suspended until the unit is steady.") if post.compelled else None,
        small(_(OF_ORDERS[instruction.task])),
        _("State: {state}", state=state_text(side, place)),
    )


def _order_of(side: OpenArmy, unit: int, room: int = 4000) -> str:
    instruction = side.army.instruction(unit)
    assert instruction
    text = instruction_text(instruction, room)
    return text if side.army.post(unit).order else f"{text} {_('(no order given)')}"


def _alternative(side: OpenArmy, places: list[int]) -> Note:
    """Show the alternative that these members have yet to turn to, if all share one order."""
    match list({side.army.post(place).order for place in places if side.holds(place)}):
        case [InForce(switched=False) as order]:
            dispatch = side.army.dispatches[order.dispatch]
            if alternative := dispatch.order.alternative:
                return Note(alternative_text(alternative), claim_button(side, dispatch))
    return Note()


@route("orders-why")
async def why(call: Call, game_id: int, number: int, place: int) -> Note:
    side = await army_with_past(call, game_id, number)
    army, concerned = side.army, set(side.army.roster.under(side.army.present(place)))
    known = [d for d in army.dispatches.values() if not concerned.isdisjoint(d.targets)]
    order = army.post(place).order if side.holds(place) else None
    shown = [d for d in known if d in known[-RECENT:] or (order and order.dispatch == d.key)]
    stories = (
        Note(
            Divider(),
            *dispatch_offers(side, [d]),
            map_of(game_id, d.order),
            small("\n".join(list(history_lines(side, d))[-8:])),
        )
        for d in reversed(shown)
    )
    return Note(
        f"### {side.name(place)}",
        _standing(side, place),
        Note(*stories) or _("As far as you know, no order has been sent to it."),
        Button(_("All dispatches"), DISPATCHES.id(*side.address, 0))
        if len(shown) < len(known)
        else None,
        Button(_("Back"), UNITS.id(*side.address, 0)),
    )
