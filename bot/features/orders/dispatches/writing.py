"""Writing an order: its details, a look at it, and sending it."""

from base64 import b64decode, b64encode
from dataclasses import replace

from bot.errors import Refused
from bot.features.orders.dispatches import maps
from bot.features.orders.dispatches.draft import (
    MAX_DETAIL,
    OrderDraft,
    detail_fields,
    typed_instruction,
)
from bot.features.orders.dispatches.paces import paces_field, read_paces
from bot.features.orders.links import ROLL
from bot.features.orders.open_army import Papers, editing, reading
from bot.features.orders.reminders import OF_ORDERS
from bot.features.orders.sentences import dispatch_title, order_text
from bot.gateway.call import Call
from bot.gateway.router import chosen, route, submitted, uploaded
from bot.i18n import _
from bot.message import Button, Field, Form, Menu, Note, Tone, explain, name, plain, small, within
from bot.screens import drafts
from rules.orders import sending
from rules.orders.dispatch import Carriage, Dispatch
from rules.orders.faults import OrdersFault
from rules.orders.names import Doubt
from rules.orders.orders import Order, Task
from rules.refusals import Illegal, Refusal


def verb_button(papers: Papers, place: int, task: Task) -> Button:
    return Button(
        name(task), (ask_details if task.details else start).id(*papers.address, place, task)
    )


@route("order-details", opens_form=True)
async def ask_details(call: Call, game_id: str, side: str, place: str, task: str) -> Form:
    papers = await reading(call, game_id, side)
    draft = OrderDraft(*papers.address, papers.place(place), typed_instruction(Task(task), {}))
    return _first_form(papers, draft, start.id(game_id, side, place, task))


@route("order-start")
async def start(call: Call, game_id: str, side: str, place: str, task: str) -> Note:
    return await _filled(
        call, OrderDraft(int(game_id), int(side), int(place), typed_instruction(Task(task), {}))
    )


@route("order-edit", opens_form=True)
async def edit(call: Call, token: str) -> Form:
    draft, papers = await _load(call, token)
    return _first_form(papers, draft, edited.id(token))


@route("order-edited")
async def edited(call: Call, token: str) -> Note:
    return await _filled(call, await drafts.load(call, token, OrderDraft), token)


def _first_form(papers: Papers, draft: OrderDraft, form_id: str) -> Form:
    picture = Field("map", _("A map, if you like"), required=False, upload=True)
    title = f"{name(draft.first.task)} · {papers.labels[draft.place]}"
    return Form(title, (*detail_fields(papers, draft.first), picture), form_id)


async def _filled(call: Call, draft: OrderDraft, token: str = "") -> Note:
    draft, warning = (
        replace(draft, first=typed_instruction(draft.first.task, submitted(call))),
        None,
    )
    if file := uploaded(call, "map"):
        try:
            draft = replace(draft, picture=b64encode(await maps.read_map(file)).decode())
        except Refused as refused:
            warning = f"⚠️ {refused}"
    return Note(warning, await _show(call, draft, token))


@route("order-else", opens_form=True)
async def ask_alternative(call: Call, token: str) -> Form:
    draft, papers = await _load(call, token)
    old = draft.second
    task = next(map(Task, chosen(call)), old.task if old else draft.first.task)
    fields = (
        *detail_fields(papers, old if old and old.task is task else typed_instruction(task, {})),
        Field(
            "event",
            _("Once this has happened"),
            _("the 29e is on the hill"),
            value=draft.event,
            required=False,
            max_length=MAX_DETAIL,
        ),
        Field(
            "turns", _("Or after this many turns"), value=draft.turns, required=False, max_length=2
        ),
    )
    return Form(_("Then: {task}", task=name(task)), fields, alternative.id(token, task))


@route("order-then")
async def alternative(call: Call, token: str, task: str) -> Note:
    draft, typed = await drafts.load(call, token, OrderDraft), submitted(call)
    second = typed_instruction(Task(task), typed)
    return await _show(
        call, replace(draft, second=second, event=typed["event"], turns=typed["turns"]), token
    )


@route("order-drop")
async def drop(call: Call, token: str, part: str) -> Note:
    draft = await drafts.load(call, token, OrderDraft)
    return await _show(
        call, replace(draft, picture="") if part == "map" else replace(draft, second=None), token
    )


async def _load(call: Call, token: str) -> tuple[OrderDraft, Papers]:
    draft = await drafts.load(call, token, OrderDraft)
    papers = await reading(call, draft.game_id, draft.side)
    papers.place(draft.place)
    return draft, papers


def _written(papers: Papers, place: int, order: Order, carriage: Carriage) -> list[Dispatch]:
    if (carriage is Carriage.OPENING) != (papers.battle.turn == 0):
        raise Illegal(OrdersFault.OVERTAKEN)
    return sending.write(
        papers.army, papers.parties, papers.place(place), order, papers.battle.turn, carriage
    )


async def _show(call: Call, draft: OrderDraft, token: str) -> Note:
    papers = await reading(call, draft.game_id, draft.side)
    token = await drafts.save(call, draft, token)
    changes = Note(
        Button(_("Edit") if draft.first.words else _("Add a map"), edit.id(token)),
        Button(_("Remove the map"), drop.id(token, "map")) if draft.picture else None,
        Note(
            Button(_("Edit the alternative"), ask_alternative.id(token)),
            Button(_("Remove the alternative"), drop.id(token, "else")),
        )
        if draft.second
        else None,
    )
    try:
        page = _preview(papers, draft, token)
    except Refusal as refusal:
        near = refusal.candidates if isinstance(refusal, Doubt) else ()
        page = Note(f"⚠️ {explain(refusal)}", small(" · ".join(map(plain, near))))
    return Note(page, changes, Button(_("Back"), ROLL.id(*papers.address, 0)))


def _preview(papers: Papers, draft: OrderDraft, token: str) -> Note:
    order, battle, opening = draft.order(papers), papers.battle, papers.battle.turn == 0
    written = _written(papers, draft.place, order, Carriage.OPENING if opening else Carriage.AIDE)
    sending.send(papers.army, battle.house, written)  # Only to hear its objections.
    targets = [target for dispatch in written for target in dispatch.targets]
    left_out = [unit for unit in papers.army.roster.units(draft.place) if unit not in targets]
    tasks = sending.alternatives_for(papers.army, draft.place, order)
    ways = (
        Note(Button(_("Give the order"), send.id(token, Carriage.OPENING), Tone.MAIN))
        if opening
        else Note(
            Button(_("Send an aide"), ask_paces.id(token), Tone.MAIN),
            Button(_("In person"), send.id(token, Carriage.IN_PERSON)),
            Button(_("By voice"), send.id(token, Carriage.VOICE)),
        )
    )
    return Note(
        _("### To {targets}", targets=papers.names(targets)),
        order_text(order),
        small(_(OF_ORDERS[order.instruction.task])),
        _("It is not for {units}.", units=papers.names(left_out))
        if left_out and order.instruction.task is not Task.STRATEGY
        else None,
        maps.shown(b64decode(draft.picture)),
        Menu(
            ask_alternative.id(token),
            tuple((task, name(task)) for task in tasks),
            hint=_("Add an alternative"),
        )
        if (opening or battle.house.later_alternatives) and not draft.second
        else None,
        None
        if opening
        else small(
            _("In person and by voice are for a general or aide in base contact this turn.")
        ),
        ways,
    )


@route("order-paces", opens_form=True)
async def ask_paces(call: Call, token: str) -> Form:
    draft, papers = await _load(call, token)
    written = _written(papers, draft.place, draft.order(papers), Carriage.AIDE)
    longest = max(written, key=lambda dispatch: len(dispatch.via))
    field = paces_field(papers, [longest.sender, *longest.via, longest.targets[0]])
    return Form(_("Send an aide"), (field,), send.id(token, Carriage.AIDE))


@route("order-send")
async def send(call: Call, token: str, carriage: str) -> Note:
    draft = await drafts.load(call, token, OrderDraft)
    async with editing(call, draft.game_id, draft.side) as (action, papers):
        await drafts.use_up(action, token)
        order, battle = draft.order(papers), papers.battle
        if draft.picture:
            order = replace(
                order, picture=await maps.keep(action, draft.side, b64decode(draft.picture))
            )
        written = _written(papers, draft.place, order, Carriage(carriage))
        papers.save(sending.send(papers.army, battle.house, written, read_paces(call)))
    receipts = [_receipt(papers, papers.army.dispatches[each.key]) for each in written]
    busy = (
        _(
            "⚠️ {general} has now sent more orders this turn than his rating of {rating}.",
            general=papers.name(sender),
            rating=papers.army.rating(sender),
        )
        for sender in dict.fromkeys(each.sender for each in written)
        if sending.is_over_rating(papers.army, sender, battle.turn)
    )
    return Note(within(receipts, 1000), *busy, await ROLL.show(call, *papers.address, 0))


def _receipt(papers: Papers, dispatch: Dispatch) -> str:
    facts = {
        "title": dispatch_title(papers, dispatch),
        "targets": papers.names(dispatch.targets, 100),
    }
    if dispatch.carriage is Carriage.OPENING:
        return _("✅ {title} is given to {targets}.", **facts)
    if dispatch.carriage is not Carriage.AIDE:
        return _(
            "✅ {title} is given to {targets}. It could first apply in **turn {turn}**.",
            turn=dispatch.earliest,
            **facts,
        )
    return _(
        "✅ {title} is on its way to {targets}. It could first apply in **turn {turn}**.",
        turn=dispatch.earliest,
        **facts,
    )
