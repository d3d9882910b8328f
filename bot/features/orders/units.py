"""A player's units: who has no order, each one's page, and why it is doing what it does."""

from bot.engine.model.game import Status
from bot.features.orders.dispatches.pages import claim_button, dispatch_offers
from bot.features.orders.dispatches.writing import verb_button
from bot.features.orders.links import DISPATCHES, ROLL, way_home
from bot.features.orders.open_army import Papers, reading
from bot.features.orders.picker import Picker
from bot.features.orders.reminders import OF_ORDERS
from bot.features.orders.sentences import (
    alternative_text,
    history_lines,
    in_full,
    instruction_text,
    state_text,
)
from bot.gateway.call import Call
from bot.gateway.router import chosen, route
from bot.i18n import _, ngettext
from bot.message import Button, Divider, Note, labelled, name, small, within
from bot.screens.prompts import lock_button
from rules.orders.post import InForce
from rules.orders.sending import tasks_for
from rules.orders.turn import WriteOrders

RECENT = 4


def unordered(papers: Papers) -> str:
    army = papers.army
    units = [unit for unit in army.units() if papers.holds(unit)]
    generals = [
        p for p in army.roster.under() if p and army.roster[p].is_general and papers.holds(p)
    ]
    idle, idle_generals = (
        [p for p in group if not army.post(p).order] for group in (units, generals)
    )
    count = ngettext(
        "**{n} of {total}** units has no order: {names}.",
        "**{n} of {total}** units have no order: {names}.",
        len(idle),
        total=len(units),
        names=papers.names(idle),
    )
    lines = (
        [count, small(_("With none, a unit holds and a battery supports its parent."))]
        if idle
        else [_("Every unit of yours has an order.")]
        if units
        else [_("No unit is directly under this command. `/orders give` shows all of yours.")]
    )
    if idle_generals:
        lines.append(small(_("Generals with none: {names}.", names=papers.names(idle_generals))))
    return "\n".join(lines)


def within_reach(papers: Papers) -> list[int]:
    """Those whom the reader may order or ask about: all that is under a general of his."""
    army = papers.army
    tops = (
        top for top, party in army.players.items() if papers.sees_all or party in papers.parties
    )
    reached = {place for top in tops for place in army.roster.under(top)}
    return [place for place in army.roster.under() if place in reached]


def unit_menus(papers: Papers, page: int = 0) -> Note:
    picker, address = Picker(papers, within_reach(papers), page), papers.address
    return Note(
        *picker.menus(lambda index: picked.id(*address, index)),
        picker.more(lambda page: ROLL.id(*address, page)),
    )


def roll_page(papers: Papers, page: int = 0) -> Note:
    if not papers.army.roster.units():
        return Note(_("There is no army yet. `/orders army` takes one."))
    return Note(
        _("### Orders of {side}", side=papers.title),
        unordered(papers),
        unit_menus(papers, page),
        _ready_button(papers) or way_home(papers),
        Button(_("Dispatches"), DISPATCHES.id(*papers.address, 0)),
    )


def _ready_button(papers: Papers) -> Button | None:
    match [each for _running, each in papers.game.prompts() if each.question.to in papers.parties]:
        case [prompt] if isinstance(prompt.question, WriteOrders) and not prompt.answered:
            return lock_button(papers.game, prompt, (), _("I am ready"))
    return None


@ROLL.route
async def roll(call: Call, game_id: str, side: str, page: str) -> Note:
    return roll_page(await reading(call, game_id, side), int(page))


@route("orders-unit")
async def picked(call: Call, game_id: str, side: str, _menu: str) -> Note:
    papers = await reading(call, game_id, side)
    return unit_page(papers, papers.place(chosen(call)[0]))


def unit_page(papers: Papers, place: int) -> Note:
    army, member = papers.army, papers.army.roster[place]
    tasks = (
        tasks_for(army, papers.parties, place) if papers.game.status in Status.unfinished() else []
    )
    kind = member.arm or member.level
    return Note(
        f"### {papers.name(place)}",
        small(name(kind)) if kind else None,
        _standing(papers, place),
        _("A verb here goes to every unit of it that can obey it.")
        if tasks and not member.arm
        else None,
        *(verb_button(papers, place, task) for task in tasks),
        Divider(),
        Button(_("Why?"), why.id(*papers.address, place)),
        Button(_("Back"), ROLL.id(*papers.address, 0)),
    )


def _standing(papers: Papers, place: int) -> Note:
    if not papers.holds(place):
        return Note(_("Another player commands it: you know only what you have sent."))
    army, post = papers.army, papers.army.post(place)
    instruction = army.instruction(place)
    if not army.roster[place].arm:
        alike: dict[str, list[int]] = {}
        for unit in filter(papers.holds, army.units(place)):
            alike.setdefault(_order_of(papers, unit, 40), []).append(unit)
        lines = [labelled(papers.names(units), order) for order, units in alike.items()]
        return Note(
            in_full(instruction) if instruction else None,
            within(lines, 1200),
            _alternative(papers, [place] if instruction else army.units(place)),
        )
    assert instruction
    return Note(
        _order_of(papers, place),
        _alternative(papers, [place]),
        _("The order is suspended until the unit is steady.") if post.compelled else None,
        small(_(OF_ORDERS[instruction.task])),
        _("State: {state}", state=state_text(papers, place)),
    )


def _order_of(papers: Papers, unit: int, room: int = 4000) -> str:
    instruction = papers.army.instruction(unit)
    assert instruction
    text = instruction_text(instruction, room)
    return text if papers.army.post(unit).order else f"{text} {_('(for want of an order)')}"


def _alternative(papers: Papers, places: list[int]) -> Note:
    """The one that all of these have yet to turn to, if they share one."""
    match list({papers.army.post(place).order for place in places if papers.holds(place)}):
        case [InForce(switched=False) as order]:
            dispatch = papers.army.dispatches[order.dispatch]
            if alternative := dispatch.order.alternative:
                return Note(alternative_text(alternative), claim_button(papers, dispatch))
    return Note()


@route("orders-why")
async def why(call: Call, game_id: str, side: str, place: str) -> Note:
    papers = await reading(call, game_id, side)
    return why_page(papers, papers.place(place))


def why_page(papers: Papers, place: int) -> Note:
    army, concerned = papers.army, set(papers.army.roster.under(place))
    known = [
        d
        for d in army.dispatches.values()
        if not concerned.isdisjoint(d.targets) and papers.history(d)
    ]
    order = army.post(place).order if papers.holds(place) else None
    shown = [d for d in known if d in known[-RECENT:] or (order and order.dispatch == d.key)]
    stories = (
        Note(
            Divider(),
            *dispatch_offers(papers, [d]),
            small("\n".join(list(history_lines(papers, d))[-8:])),
        )
        for d in reversed(shown)
    )
    return Note(
        f"### {papers.name(place)}",
        _standing(papers, place),
        Note(*stories) or _("You know of no dispatch for it."),
        Button(_("All dispatches"), DISPATCHES.id(*papers.address, 0))
        if len(shown) < len(known)
        else None,
        Button(_("Back"), ROLL.id(*papers.address, 0)),
    )
