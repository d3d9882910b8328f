"""A player's units: who has no order, each one's page, and why it is doing what it does."""

from bot.games.game import Status
from bot.i18n import _, ngettext
from bot.orders.dispatches import dispatch_offers
from bot.orders.links import DESK, DISPATCHES, ROLL
from bot.orders.papers import Papers, reading
from bot.orders.picker import Picker
from bot.orders.reminders import OF_ORDERS
from bot.orders.texts import history_lines, in_full, instruction_text, state_text
from bot.orders.writing import verb_button
from bot.ui.call import Call
from bot.ui.lexicon import name
from bot.ui.note import Button, Divider, Note
from bot.ui.prompts import open_prompts
from bot.ui.router import chosen, route
from bot.ui.text import labelled, small, within
from rules.orders.sending import tasks_for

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


def roll_page(papers: Papers, page: int = 0) -> Note:
    game, address = papers.game, papers.address
    if not papers.army.roster.units():
        return Note(_("There is no army yet. `/orders army` takes one."))
    asked = next((r for r, prompt in game.prompts() if prompt.question.to in papers.parties), None)
    picker = Picker(papers, within_reach(papers), page)
    return Note(
        _("### Orders of {side}", side=papers.title),
        unordered(papers),
        *picker.menus(lambda index: picked.id(*address, index)),
        picker.more(lambda page: ROLL.id(*address, page)),
        Button(_("Dispatches"), DISPATCHES.id(*address, 0)),
        Button(_("Desk"), DESK.id(game.id))
        if papers.sees_all and game.status in Status.unfinished()
        else Button(_("Back to my prompt"), open_prompts.id(game.id, asked.id))
        if asked
        else None,
    )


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
        orders = ((u, army.instruction(u)) for u in army.units(place) if papers.holds(u))
        lines = [
            labelled(papers.name(unit), instruction_text(order, 40))
            for unit, order in orders
            if order
        ]
        return Note(in_full(instruction) if instruction else None, within(lines, 1200))
    assert instruction
    return Note(
        instruction_text(instruction) + ("" if post.order else " " + _("(for want of an order)")),
        _("The order is suspended until the unit is steady.") if post.compelled else None,
        small(_(OF_ORDERS[instruction.task])),
        _("State: {state}", state=state_text(papers, place)),
    )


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
