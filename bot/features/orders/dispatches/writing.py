"""Writing an order: its details, a look at it, and sending it."""

from base64 import b64decode, b64encode
from collections import Counter
from dataclasses import replace
from typing import Literal

from bot.errors import Refused
from bot.features.orders.dispatches import maps
from bot.features.orders.dispatches.draft import (
    OrderDraft,
    detail_fields,
    typed_instruction,
)
from bot.features.orders.dispatches.paces import paces_field, read_paces
from bot.features.orders.links import UNITS
from bot.features.orders.open_army import OpenArmy, army_of
from bot.features.orders.wording.reminders import OF_ORDERS
from bot.features.orders.wording.sentences import dispatch_title, order_text
from bot.gateway import Call, chosen, route, submitted, uploaded
from bot.i18n import _
from bot.message import Button, Field, Form, Note, Tone, explain, name, plain, small, within
from rules.orders.commands import SendOrder
from rules.orders.dispatches import sending
from rules.orders.model.dispatch import Carriage, Dispatch
from rules.orders.model.orders import MAX_DETAIL, Order, Task
from rules.orders.names import Doubt
from rules.refusals import Refusal


def verb_button(side: OpenArmy, place: int, task: Task) -> Button:
    return Button(
        name(task), (ask_details if task.details else start).id(*side.address, place, task)
    )


@route("order-details")
async def ask_details(call: Call, game_id: int, number: int, place: int, task: Task) -> Form:
    side = await army_of(call, game_id, number)
    draft = OrderDraft(*side.address, side.army.present(place), typed_instruction(task, {}))
    return _first_form(side, draft, start.id(game_id, number, place, task))


@route("order-start")
async def start(call: Call, game_id: int, number: int, place: int, task: Task) -> Note:
    return await _filled(call, OrderDraft(game_id, number, place, typed_instruction(task, {})))


@route("order-edit")
async def ask_edit(call: Call, token: str) -> Form:
    draft, side = await _load(call, token)
    return _first_form(side, draft, edited.id(token))


@route("order-edited")
async def edited(call: Call, token: str) -> Note:
    return await _filled(call, await call.games.drafts.load(token, OrderDraft), token)


def _first_form(side: OpenArmy, draft: OrderDraft, form_id: str) -> Form:
    picture = Field("map", _("A map, if you like"), required=False, upload=True)
    title = f"{name(draft.first.task)} · {side.labels[draft.place]}"
    return Form(title, (*detail_fields(side, draft.first), picture), form_id)


async def _filled(call: Call, draft: OrderDraft, token: str = "") -> Note:
    draft, warning = (
        replace(draft, first=typed_instruction(draft.first.task, submitted(call))),
        None,
    )
    if file := uploaded(call, "map"):
        try:
            draft = replace(draft, picture=b64encode(await maps.read_picture(file)).decode())
        except Refused as refused:
            warning = f"⚠️ {refused}"
    return Note(warning, await _show(call, draft, token))


@route("order-or")
async def pick_alternative(call: Call, token: str) -> Note:
    """Buttons, since a menu whose pick has opened a form cannot be picked from again."""
    draft, side = await _load(call, token)
    tasks = sending.alternatives_for(side.army, draft.place, draft.order(side))
    return Note(
        _("What will they do instead, when the time comes?"),
        *(Button(name(task), ask_alternative.id(token, task)) for task in tasks),
        Button(_("Back"), drop.id(token, "else")),
    )


@route("order-else")
async def ask_alternative(call: Call, token: str, task: Task | None = None) -> Form:
    draft, side = await _load(call, token)
    old = draft.second
    task = task or next(map(Task, chosen(call)), old.task if old else draft.first.task)
    fields = (
        *detail_fields(side, old if old and old.task is task else typed_instruction(task, {})),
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
async def alternative(call: Call, token: str, task: Task) -> Note:
    draft, typed = await call.games.drafts.load(token, OrderDraft), submitted(call)
    second = typed_instruction(task, typed)
    return await _show(
        call, replace(draft, second=second, event=typed["event"], turns=typed["turns"]), token
    )


@route("order-drop")
async def drop(call: Call, token: str, part: Literal["map", "else"]) -> Note:
    draft = await call.games.drafts.load(token, OrderDraft)
    return await _show(
        call, replace(draft, picture="") if part == "map" else replace(draft, second=None), token
    )


async def _load(call: Call, token: str) -> tuple[OrderDraft, OpenArmy]:
    draft = await call.games.drafts.load(token, OrderDraft)
    side = await army_of(call, draft.game_id, draft.side)
    side.army.present(draft.place)
    return draft, side


def _written(side: OpenArmy, place: int, order: Order, carriage: Carriage) -> list[Dispatch]:
    command = SendOrder(side.party, place, order, carriage)
    return command.written(side.army, side.view.viewer, side.battle.turn)


async def _show(call: Call, draft: OrderDraft, token: str) -> Note:
    side = await army_of(call, draft.game_id, draft.side)
    token = await call.games.drafts.save(draft, token)
    changes = Note(
        Button(_("Edit") if draft.first.words else _("Add words or a map"), ask_edit.id(token)),
        Button(_("Remove the map"), drop.id(token, "map")) if draft.picture else None,
        Note(
            Button(_("Edit the alternative"), ask_alternative.id(token)),
            Button(_("Remove the alternative"), drop.id(token, "else")),
        )
        if draft.second
        else None,
    )
    try:
        page = _preview(side, draft, token)
    except Refusal as refusal:
        near = refusal.candidates if isinstance(refusal, Doubt) else ()
        page = Note(f"⚠️ {explain(refusal)}", small(" · ".join(map(plain, near))))
    return Note(page, changes, Button(_("Back"), UNITS.id(*side.address, 0)))


def _preview(side: OpenArmy, draft: OrderDraft, token: str) -> Note:
    order, battle, opening = draft.order(side), side.battle, side.battle.turn == 0
    written = _written(side, draft.place, order, Carriage.OPENING if opening else Carriage.AIDE)
    sending.send(side.army, battle.house, written)  # Only to raise its refusals now.
    targets = [target for dispatch in written for target in dispatch.targets]
    left_out = [unit for unit in side.army.roster.units(draft.place) if unit not in targets]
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
        _("### To {targets}", targets=side.names(targets)),
        order_text(order),
        small(_(OF_ORDERS[order.instruction.task])),
        _("This order leaves out {units}.", units=side.names(left_out))
        if left_out and order.instruction.task is not Task.STRATEGY
        else None,
        maps.shown(b64decode(draft.picture)),
        Button(_("Add an alternative"), pick_alternative.id(token))
        if (opening or battle.house.later_alternatives) and not draft.second
        else None,
        None
        if opening
        else small(
            _(
                "An aide takes a turn or more. Use **In person** if your general is in base "
                "contact with the troops. **By voice** is a spoken order, which lapses when its "
                "speaker leaves them."
            )
        ),
        ways,
    )


@route("order-paces")
async def ask_paces(call: Call, token: str) -> Form:
    draft, side = await _load(call, token)
    written = _written(side, draft.place, draft.order(side), Carriage.AIDE)
    longest = max(written, key=lambda dispatch: len(dispatch.via))
    field = paces_field(side, [longest.sender, *longest.via, longest.targets[0]])
    return Form(_("Send an aide"), (field,), send.id(token, Carriage.AIDE))


@route("order-send")
async def send(call: Call, token: str, carriage: Carriage) -> Note:
    draft = await call.games.drafts.load(token, OrderDraft)
    async with call.games.editing(draft.game_id) as edit:
        side = OpenArmy.of(edit.view, draft.side)
        await edit.use_up(token)
        order = draft.order(side)
        if draft.picture:
            picture = await edit.keep_picture(b64decode(draft.picture))
            order = replace(order, picture=picture)
        sent = await edit.run(SendOrder(side.party, draft.place, order, carriage, read_paces(call)))
    side = OpenArmy.of(edit.view, draft.side)
    receipts = [_receipt(side, each) for each in sent]
    aides = Counter((each.packet, each.via[0]) for each in sent if each.via)
    shared = (
        _("One aide takes {n} of these to {general}.", n=count, general=side.name(general))
        for (_packet, general), count in aides.items()
        if count > 1
    )
    busy = (
        _(
            "⚠️ {general} has now sent more orders this turn than his rating of {rating}.",
            general=side.name(sender),
            rating=side.army.rating(sender),
        )
        for sender in dict.fromkeys(each.sender for each in sent)
        if sending.is_over_rating(side.army, sender, side.battle.turn)
    )
    return Note(within([*receipts, *shared], 1000), *busy, await UNITS.show(call, *side.address, 0))


def _receipt(side: OpenArmy, dispatch: Dispatch) -> str:
    facts = {"title": dispatch_title(side, dispatch), "targets": side.names(dispatch.targets, 100)}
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
