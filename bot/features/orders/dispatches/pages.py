"""Dispatches: the list, each one's page, and what its holder or the umpire can do with it."""

from collections.abc import Iterable, Iterator

from bot.engine.model.game import Status
from bot.features.orders.dispatches import maps
from bot.features.orders.dispatches.paces import paces_field, read_paces
from bot.features.orders.links import DISPATCHES, ROLL, way_home
from bot.features.orders.open_army import Papers, editing, reading, require_umpire
from bot.features.orders.sentences import dispatch_line, dispatch_title, history_lines, order_text
from bot.gateway.call import Call
from bot.gateway.router import route
from bot.i18n import _
from bot.message import (
    Button,
    Divider,
    Form,
    Note,
    Offer,
    Paging,
    Tone,
    labelled,
    name,
    small,
    unescaped,
)
from rules.orders import sending, umpiring
from rules.orders.dispatch import Dispatch, Stage
from rules.orders.faults import OrdersFault
from rules.refusals import Illegal

PAGE = 8


def captured(papers: Papers) -> list[Dispatch]:
    """The enemy's, which anyone on this side may read."""
    return [each for each in papers.enemy.army.dispatches.values() if each.stage is Stage.CAPTURED]


def dispatch_offers(papers: Papers, dispatches: Iterable[Dispatch]) -> Iterator[Offer]:
    for dispatch in dispatches:
        waits = sending.may_pass_on(papers.army, papers.parties, dispatch)
        yield Offer(
            dispatch_line(papers, dispatch)
            + ("\n" + _("📨 It waits for you to pass it on.") if waits else ""),
            Button(
                _("Open"),
                opened.id(*papers.address, dispatch.key),
                Tone.MAIN if waits else Tone.PLAIN,
            ),
        )


@DISPATCHES.route
async def listing(call: Call, game_id: str, side: str, page: str) -> Note:
    papers = await reading(call, game_id, side)
    known = [each for each in reversed(papers.army.dispatches.values()) if papers.history(each)]
    known.sort(key=lambda each: not sending.may_pass_on(papers.army, papers.parties, each))
    taken = (
        Offer(
            _("🗡️ Captured: {dispatch}", dispatch=dispatch_line(papers.enemy, each)),
            Button(_("Open"), prize.id(game_id, side, index)),
        )
        for index, each in enumerate(captured(papers))
    )
    offers = [*dispatch_offers(papers, known), *taken]
    paging = Paging(len(offers), PAGE, int(page))
    return Note(
        _("### Dispatches of {side}", side=papers.title),
        Note(*offers[paging.skip : paging.skip + PAGE]) or _("You know of none."),
        paging.footer(lambda page: DISPATCHES.id(game_id, side, page)),
        way_home(papers),
        Button(_("Orders"), ROLL.id(game_id, side, 0)),
    )


@route("dispatch-captured")
async def prize(call: Call, game_id: str, side: str, index: str) -> Note:
    papers = await reading(call, game_id, side)
    for dispatch in captured(papers)[int(index) :]:
        return Note(
            await _paper(call, papers.enemy, dispatch),
            Button(_("Back"), DISPATCHES.id(game_id, side, 0)),
        )
    raise Illegal(OrdersFault.OVERTAKEN)


async def _paper(call: Call, papers: Papers, dispatch: Dispatch) -> Note:
    return Note(
        f"### {dispatch_title(papers, dispatch)}",
        small(
            _(
                "To {targets} · {carriage}",
                targets=papers.names(dispatch.targets),
                carriage=name(dispatch.carriage),
            )
        ),
        order_text(dispatch.order),
        await maps.stored_map(call, papers.game.id, dispatch.order.picture),
    )


@route("dispatch")
async def opened(call: Call, game_id: str, side: str, key: str) -> Note:
    return await dispatch_page(call, await reading(call, game_id, side), key)


async def dispatch_page(call: Call, papers: Papers, key: str) -> Note:
    dispatch, in_play = papers.dispatch(key), papers.game.status in Status.unfinished()
    return Note(
        await _paper(call, papers, dispatch),
        Divider(),
        *history_lines(papers, dispatch),
        (_for_umpire if papers.sees_all else _for_player)(papers, dispatch) if in_play else None,
        Divider(),
        way_home(papers),
        Button(_("Dispatches"), DISPATCHES.id(*papers.address, 0)),
    )


def _for_player(papers: Papers, dispatch: Dispatch) -> Note:
    address, asked = (*papers.address, dispatch.key), (papers.army, papers.parties, dispatch)
    spoken = Note(
        small(
            _(
                "A spoken order needs its speaker in base contact. It lapses when he leaves, "
                "unless he writes it down."
            )
        ),
        Button(_("Write it down"), act.id(*address, "write")),
        Button(_("He leaves"), act.id(*address, "leave")),
    )
    return Note(
        spoken if sending.is_speaking(*asked) else None,
        Button(_("Pass it on"), ask_paces.id(*address), Tone.MAIN)
        if sending.may_pass_on(*asked)
        else None,
        claim_button(papers, dispatch),
    )


def claim_button(papers: Papers, dispatch: Dispatch) -> Button | None:
    if papers.sees_all or not sending.may_claim(papers.army, papers.parties, dispatch):
        return None
    return Button(_("Claim its event"), act.id(*papers.address, dispatch.key, "claim"))


def relay_button(papers: Papers) -> Button | None:
    """For the first dispatch that waits for the reader."""
    for dispatch in papers.army.dispatches.values():
        if sending.may_pass_on(papers.army, papers.parties, dispatch):
            label = labelled(_("Pass it on"), unescaped(dispatch_title(papers, dispatch)))
            return Button(label, ask_paces.id(*papers.address, dispatch.key), Tone.MAIN)
    return None


@route("dispatch-paces", opens_form=True)
async def ask_paces(call: Call, game_id: str, side: str, key: str) -> Form:
    papers = await reading(call, game_id, side)
    dispatch = papers.dispatch(key)
    if not sending.may_pass_on(papers.army, papers.parties, dispatch):
        raise Illegal(OrdersFault.OVERTAKEN)
    return Form(
        _("Pass it on"),
        (paces_field(papers, [*dispatch.via, dispatch.targets[0]]),),
        act.id(game_id, side, key, "pass"),
    )


@route("dispatch-act")
async def act(call: Call, game_id: str, side: str, key: str, what: str) -> Note:
    async with editing(call, game_id, side) as (_action, papers):
        army, dispatch, battle = papers.army, papers.dispatch(key), papers.battle
        asked = (army, papers.parties, dispatch)
        match what:
            case "pass" if sending.may_pass_on(*asked):
                papers.save(
                    sending.pass_on(army, battle.house, dispatch, battle.turn, read_paces(call))
                )
            case "write" if sending.is_speaking(*asked):
                papers.save(sending.write_down(army, dispatch, battle.turn))
            case "leave" if sending.is_speaking(*asked):
                papers.save(sending.leave(army, dispatch))
            case "claim" if sending.may_claim(*asked):
                papers.save(sending.claim(army, dispatch, battle.turn))
            case _:
                raise Illegal(OrdersFault.OVERTAKEN)
    done = _("✅ He leaves: it lapses when the turn ends.") if what == "leave" else _("✅ Done.")
    return Note(done, await dispatch_page(call, papers, key))


def ride_text(papers: Papers, dispatch: Dispatch) -> str:
    if dispatch.doom:
        return (
            _("**To be captured** when the turn ends.")
            if dispatch.doom is Stage.CAPTURED
            else _("**To be lost** when the turn ends.")
        )
    return _(
        "Reaches {who} in turn {turn}.",
        who=papers.names(dispatch.via[:1] or dispatch.targets, 80),
        turn=dispatch.due,
    )


def _for_umpire(papers: Papers, dispatch: Dispatch) -> Note:
    def button(label: str, *ruling: object) -> Button:
        return Button(label, rule.id(*papers.address, dispatch.key, *ruling))

    ride = Note(
        ride_text(papers, dispatch),
        button(_("A turn later"), "due", dispatch.due + 1),
        button(_("A turn sooner"), "due", dispatch.due - 1)
        if dispatch.due > papers.battle.turn
        else None,
        button(_("Let him ride"), "doom", "")
        if dispatch.doom
        else Note(
            button(_("Lose him"), "doom", Stage.LOST),
            button(_("Capture him"), "doom", Stage.CAPTURED),
        ),
    )
    event = (
        button(_("Its event has not happened"), "grant", "")
        if dispatch.granted
        else button(_("Its event has happened"), "grant", dispatch.key)
    )
    return Note(
        ride if dispatch.stage is Stage.RIDING else None,
        event if sending.awaits_event(papers.army, dispatch) else None,
    )


@route("dispatch-rule")
async def rule(call: Call, game_id: str, side: str, key: str, what: str, value: str) -> Note:
    async with editing(call, game_id, side) as (action, papers):
        require_umpire(action.game, call.caller.user_id)
        army, dispatch = papers.army, papers.dispatch(key)
        if what == "due":
            papers.save(umpiring.retime(army, dispatch, papers.battle.turn, int(value)))
        elif what == "doom":
            papers.save(umpiring.doom(army, dispatch, Stage(value) if value else None))
        else:
            papers.save(umpiring.grant(army, [key], [value]))
    return await dispatch_page(call, papers, key)
