"""Dispatches: the list, each one's page, and what its holder or the umpire can do with it."""

from collections.abc import Iterable, Iterator
from typing import Literal

from bot.engine import GameView
from bot.features.orders.dispatches import maps
from bot.features.orders.dispatches.paces import paces_field, read_paces
from bot.features.orders.links import DISPATCHES, UNITS, way_home
from bot.features.orders.open_army import Labels, OpenArmy, army_of, army_with_past, run_command
from bot.features.orders.wording.sentences import (
    captured_line,
    dispatch_line,
    dispatch_title,
    fate_text,
    history_lines,
    order_text,
)
from bot.gateway import Call, route
from bot.i18n import N_, _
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
    within,
)
from rules.command import Command
from rules.orders.commands import ActOnDispatch, DispatchAct, DoomAide, JudgeEvents, RetimeAide
from rules.orders.dispatches import sending
from rules.orders.faults import OrdersFault
from rules.orders.model.dispatch import Dispatch, Stage
from rules.refusals import Illegal
from rules.table import Party

PAGE = 8
AideRuling = Literal["due", "doom", "grant"]
_DONE = {
    DispatchAct.PASS_ON: N_("✅ Done. An aide is on his way with it."),
    DispatchAct.WRITE_DOWN: N_("✅ It is in writing, and stands when its speaker leaves."),
    DispatchAct.LEAVE: N_("✅ He leaves: it lapses when the turn ends."),
    DispatchAct.CLAIM: N_(
        "✅ Done. If the umpire agrees that the event has happened, the alternative applies from "
        "next turn."
    ),
}


def dispatch_offers(side: OpenArmy, dispatches: Iterable[Dispatch]) -> Iterator[Offer]:
    for dispatch in dispatches:
        waits = sending.may_pass_on(side.army, side.parties, dispatch)
        yield Offer(
            dispatch_line(side, dispatch)
            + ("\n" + _("📨 It waits for you to pass it on.") if waits else ""),
            Button(
                _("Open"),
                opened.id(*side.address, dispatch.key),
                Tone.MAIN if waits else Tone.PLAIN,
            ),
        )


@DISPATCHES.route
async def listing(call: Call, game_id: int, number: int, page: int) -> Note:
    side = await army_with_past(call, game_id, number)
    known = list(reversed(side.army.dispatches.values()))
    known.sort(key=lambda each: not sending.may_pass_on(side.army, side.parties, each))
    taken = (
        Offer(
            captured_line(side, each), Button(_("Open"), open_captured.id(game_id, number, index))
        )
        for index, each in enumerate(side.view.captured)
    )
    offers = [*dispatch_offers(side, known), *taken]
    paging = Paging(len(offers), PAGE, page)
    return Note(
        _("### Dispatches of {side}", side=side.title),
        Note(*offers[paging.skip : paging.skip + PAGE])
        or _("No orders have been sent, as far as you know."),
        paging.footer(lambda page: DISPATCHES.id(game_id, number, page)),
        way_home(side),
        Button(_("Orders"), UNITS.id(game_id, number, 0)),
    )


@route("dispatch-captured")
async def open_captured(call: Call, game_id: int, number: int, index: int) -> Note:
    side = await army_with_past(call, game_id, number)
    for captured in side.view.captured[index:]:
        return Note(
            _as_written(side.game, side.enemy_labels(captured), captured.dispatch),
            Button(_("Back"), DISPATCHES.id(game_id, number, 0)),
        )
    raise Illegal(OrdersFault.OVERTAKEN)


def _as_written(game: GameView, side: Labels, dispatch: Dispatch) -> Note:
    return Note(
        f"### {dispatch_title(side, dispatch)}",
        small(
            _(
                "To {targets} · {carriage}",
                targets=side.names(dispatch.targets),
                carriage=name(dispatch.carriage),
            )
        ),
        order_text(dispatch.order),
        maps.map_of(game.id, dispatch.order),
    )


@route("dispatch")
async def opened(call: Call, game_id: int, number: int, key: str) -> Note:
    return dispatch_page(await army_with_past(call, game_id, number), key)


def dispatch_page(side: OpenArmy, key: str) -> Note:
    dispatch, in_play = side.army.dispatch(key), not side.game.is_over
    return Note(
        _as_written(side.game, side, dispatch),
        Divider(),
        *history_lines(side, dispatch),
        _for_umpire(side, dispatch) if in_play and side.sees_all else None,
        _for_player(side, dispatch) if in_play else None,
        Divider(),
        way_home(side),
        Button(_("Dispatches"), DISPATCHES.id(*side.address, 0)),
    )


def _for_player(side: OpenArmy, dispatch: Dispatch) -> Note:
    address, asked = (*side.address, dispatch.key), (side.army, side.parties, dispatch)
    spoken = Note(
        small(
            _(
                "A spoken order needs its speaker in base contact. It lapses when he leaves, "
                "unless he writes it down."
            )
        ),
        Button(_("Write it down"), act.id(*address, DispatchAct.WRITE_DOWN)),
        Button(_("He leaves"), act.id(*address, DispatchAct.LEAVE)),
    )
    return Note(
        spoken if sending.is_speaking(*asked) else None,
        Button(_("Pass it on"), ask_paces.id(*address), Tone.MAIN)
        if sending.may_pass_on(*asked)
        else None,
        claim_button(side, dispatch),
    )


def claim_button(side: OpenArmy, dispatch: Dispatch) -> Button | None:
    if side.sees_all or not sending.may_claim(side.army, side.parties, dispatch):
        return None
    return Button(
        _("Ask to switch to the alternative"),
        act.id(*side.address, dispatch.key, DispatchAct.CLAIM),
    )


def relay_button(side: OpenArmy) -> Button | None:
    """A button to pass on the first dispatch that waits for the viewer, if any does."""
    for dispatch in side.army.dispatches.values():
        if sending.may_pass_on(side.army, side.parties, dispatch):
            label = labelled(_("Pass it on"), unescaped(dispatch_title(side, dispatch)))
            return Button(label, ask_paces.id(*side.address, dispatch.key), Tone.MAIN)
    return None


@route("dispatch-paces")
async def ask_paces(call: Call, game_id: int, number: int, key: str) -> Form:
    side = await army_of(call, game_id, number)
    dispatch = side.army.dispatch(key)
    if not sending.may_pass_on(side.army, side.parties, dispatch):
        raise Illegal(OrdersFault.OVERTAKEN)
    longest = max(side.army.carried_with(dispatch), key=lambda each: len(each.via))
    return Form(
        _("Pass it on"),
        (paces_field(side, [*longest.via, longest.targets[0]]),),
        act.id(game_id, number, key, DispatchAct.PASS_ON),
    )


@route("dispatch-act")
async def act(call: Call, game_id: int, number: int, key: str, what: DispatchAct) -> Note:
    paces = read_paces(call)
    side = await run_command(call, game_id, number, lambda s: ActOnDispatch(s, key, what, paces))
    return Note(_(_DONE[what]), dispatch_page(side, key))


def ride_text(side: OpenArmy, dispatch: Dispatch) -> str:
    return fate_text(dispatch.doom) or _(
        "Reaches {who} in turn {turn}.",
        who=side.names(dispatch.via[:1] or dispatch.targets, 80),
        turn=dispatch.due,
    )


def _for_umpire(side: OpenArmy, dispatch: Dispatch) -> Note:
    def button(label: str, what: AideRuling, value: object) -> Button:
        return Button(label, rule.id(*side.address, dispatch.key, what, str(value)))

    others = [
        dispatch_title(side, each)
        for each in side.army.carried_with(dispatch)
        if each.key != dispatch.key
    ]
    ride = Note(
        ride_text(side, dispatch),
        small(_("The same aide carries: {dispatches}", dispatches=within(others, 300, "; ")))
        if others
        else None,
        button(_("A turn later"), "due", dispatch.due + 1),
        button(_("A turn sooner"), "due", dispatch.due - 1)
        if dispatch.due > side.battle.turn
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
        event if sending.awaits_event(side.army, dispatch) else None,
    )


@route("dispatch-rule")
async def rule(
    call: Call, game_id: int, number: int, key: str, what: AideRuling, value: str = ""
) -> Note:
    def command(side: Party) -> Command:
        if what == "due":
            return RetimeAide(side, key, int(value))
        if what == "doom":
            return DoomAide(side, key, Stage(value) if value else None)
        return JudgeEvents(side, {key: bool(value)})

    return dispatch_page(await run_command(call, game_id, number, command), key)
