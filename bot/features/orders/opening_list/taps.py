"""Taking a list of opening orders: the form, a question for each doubt, and giving them all."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.errors import Refused
from bot.features.orders.links import OPENING_LIST, UNITS
from bot.features.orders.open_army import OpenArmy, army_of
from bot.features.orders.opening_list import preview
from bot.features.orders.opening_list.draft import MAX_LIST, ListDraft
from bot.gateway import Call, route, submitted
from bot.i18n import _, ngettext
from bot.message import Button, Divider, Field, Form, Note, Tone, name, shorten
from bot.screens import correct_it
from rules.orders.model.orders import MAX_DETAIL, MAX_PLAN, Detail
from rules.orders.opening_list import doubts
from rules.orders.opening_list.command import GiveOpeningOrders
from rules.orders.opening_list.doubts import Answer, Topic
from rules.orders.opening_list.reading import Reading


@OPENING_LIST.route
async def ask_list(call: Call, game_id: int, number: int, general: int) -> Form:
    _require_opening(await army_of(call, game_id, number))
    return _list_form("", pasted.id(game_id, number, general))


@route("opening-correct")
async def ask_correction(call: Call, token: str) -> Form:
    return _list_form((await call.games.drafts.load(token, ListDraft)).text, corrected.id(token))


def _list_form(text: str, form_id: str) -> Form:
    field = Field(
        "orders",
        _("One order to a line"),
        _("Morel: attack the mill as far as the road\n1/45 hold; if they cross, defend the ford"),
        value=text,
        max_length=MAX_LIST,
        about=_("A unit or a group, then its order. A general's plan can take several lines."),
    )
    return Form(_("Opening orders"), (field,), form_id)


@route("opening-pasted")
async def pasted(call: Call, game_id: int, number: int, general: int) -> Note:
    return await _show(call, ListDraft(game_id, number, general, submitted(call)["orders"]))


@route("opening-corrected")
async def corrected(call: Call, token: str) -> Note:
    draft = await call.games.drafts.load(token, ListDraft)
    return await _show(call, replace(draft, text=submitted(call)["orders"]))


def _require_opening(side: OpenArmy, offer: Note | None = None) -> None:
    if side.battle.turn:
        late = _("The opening orders are closed. `/orders give` sends an order by aide.")
        raise Refused(late, offer)


async def _show(call: Call, draft: ListDraft) -> Note:
    """Each page has a draft of its own, so that a tap answers the question that it was under."""
    token = await call.games.drafts.save(draft)
    side, correct = draft.army(await call.games.view(draft.game_id)), ask_correction.id(token)
    _require_opening(side, Note(correct_it(correct)))
    readings = await draft.read(side)
    doubtful = [each for each in readings if each.doubt]
    if doubtful:
        ending = Note(
            preview.question(doubtful[0], len(doubtful)),
            _answers(token, doubtful[0], is_first=doubtful[0] is readings[0]),
        )
    elif any(each.orders for each in readings):
        ending = Note(
            preview.left_without(side, readings),
            Button(_("Give these orders"), give.id(token), Tone.MAIN),
        )
    else:
        ending = Note(_("I found no order in that. Begin each line with a unit or a group."))
    return Note(
        preview.understood(side, readings),
        Divider(),
        ending,
        Divider(),
        Button(_("Correct the list"), correct),
        Button(_("Undo my last answer"), undo.id(token)) if draft.answers else None,
    )


def _answers(token: str, reading: Reading, *, is_first: bool) -> Note:
    def button(label: str, topic: Topic, choice: int = 0) -> Button:
        return Button(shorten(label, 80), answer.id(token, topic, choice))

    doubt, typing = reading.doubt, ask_words.id(token)
    match doubt:
        case doubts.WhichName():
            own = [button(label, Topic.NAME, n) for n, label in enumerate(doubt.candidates)]
            own.append(Button(_("Type the name"), typing))
        case doubts.WhichVerb():
            own = [button(name(task), Topic.VERB, n) for n, task in enumerate(doubt.tasks)]
        case doubts.WhichDetails() | doubts.WhichTrigger():
            own = [Button(_("Fill it in"), typing, Tone.MAIN)]
        case _:
            own = []
    may_join = isinstance(doubt, doubts.WhichName | doubts.WhichVerb) and not is_first
    return Note(
        *own,
        button(_("It goes with the line above"), Topic.JOIN) if may_join else None,
        button(_("Leave it out"), Topic.LEAVE_OUT),
    )


async def _in_doubt(call: Call, token: str) -> tuple[ListDraft, Reading]:
    draft = await call.games.drafts.load(token, ListDraft)
    for reading in await draft.read(draft.army(await call.games.view(draft.game_id))):
        if reading.doubt:
            return draft, reading
    raise _army_changed(token)


def _army_changed(token: str) -> Refused:
    changed = _("The army has changed since I read the list. Send the list again.")
    return Refused(changed, Note(correct_it(ask_correction.id(token))))


async def _answered(call: Call, draft: ListDraft, given: Answer) -> Note:
    return await _show(call, replace(draft, answers=(*draft.answers, given)))


@route("opening-answer")
async def answer(call: Call, token: str, topic: Topic, choice: int) -> Note:
    draft, reading = await _in_doubt(call, token)
    typed = reading.entry.typed
    match topic, reading.doubt:
        case Topic.NAME, doubts.WhichName(about=about, candidates=names) if names[choice:]:
            given = Answer(typed, topic, about, (names[choice],))
        case Topic.VERB, doubts.WhichVerb(about=about, tasks=tasks) if tasks[choice:]:
            given = Answer(typed, topic, about, (tasks[choice].value,))
        case Topic.LEAVE_OUT, _:
            given = Answer(typed, topic)
        case Topic.JOIN, _:
            given = Answer(typed.partition("\n")[0], topic)
        case _:
            raise _army_changed(token)
    return await _answered(call, draft, given)


def _fields(reading: Reading) -> tuple[Topic, str, Sequence[Field]]:
    """What a form asks about a doubt, with the topic and the subject of its answer."""
    field = partial(Field, max_length=MAX_DETAIL, about=shorten(reading.entry.typed, 100))
    match doubt := reading.doubt:
        case doubts.WhichDetails(so_far=so_far):
            longest = MAX_PLAN if Detail.PLAN in so_far.task.details else MAX_DETAIL
            details = zip(so_far.task.details, so_far.words, strict=True)
            fields = [field(d, name(d), value=word, max_length=longest) for d, word in details]
            return Topic.DETAILS, doubt.about, fields
        case doubts.WhichName():
            typed = doubt.about[:MAX_DETAIL]
            return Topic.NAME, doubt.about, [field("name", _("Its name in your army"), value=typed)]
    event = field("event", _("Once this has happened"), required=False)
    turns = Field("turns", _("Or after this many turns"), required=False, max_length=2)
    return Topic.TRIGGER, "", [event, turns]


@route("opening-ask")
async def ask_words(call: Call, token: str) -> Form:
    _draft, reading = await _in_doubt(call, token)
    return Form(_("Line {n}", n=reading.entry.line), tuple(_fields(reading)[2]), words.id(token))


@route("opening-words")
async def words(call: Call, token: str) -> Note:
    draft, reading = await _in_doubt(call, token)
    (topic, about, fields), typed = _fields(reading), submitted(call)
    said = tuple(typed.get(field.name, "").strip() for field in fields)
    return await _answered(call, draft, Answer(reading.entry.typed, topic, about, said))


@route("opening-undo")
async def undo(call: Call, token: str) -> Note:
    draft = await call.games.drafts.load(token, ListDraft)
    return await _show(call, replace(draft, answers=draft.answers[:-1]))


@route("opening-give")
async def give(call: Call, token: str) -> Note:
    draft = await call.games.drafts.load(token, ListDraft)
    side = draft.army(await call.games.view(draft.game_id))
    _require_opening(side, Note(correct_it(ask_correction.id(token))))
    readings = await draft.read(side)
    if any(each.doubt for each in readings):
        raise _army_changed(token)
    orders = tuple(order for each in readings for order in each.orders)
    async with call.games.editing(draft.game_id) as edit:
        await edit.use_up(token)
        await edit.run(GiveOpeningOrders(side.party, orders))
    done = ngettext("✅ {n} order is given.", "✅ {n} orders are given.", len(orders))
    return Note(done, await UNITS.show(call, *side.address, 0))
