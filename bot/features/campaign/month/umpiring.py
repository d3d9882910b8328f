"""The umpire's page for the month: the sequence on or off, skipping, diplomacy and goals."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from bot.engine import GameView
from bot.engine.rulings.pacing import TakeDefaults
from bot.features.campaign.forms import Typed, number_field
from bot.features.campaign.month.rulings import RunSequence, SetRelation, SetVictoryPoints
from bot.features.campaign.open_navy import campaign_of
from bot.features.campaign.words import month_text
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Field, Form, Note, Tone, name, numeral
from bot.screens import Scene, describe, describes, keeping_text, refilled, rule, waiting_for
from rules.campaign.amounts import read_number
from rules.campaign.books.diplomacy import Relation, Stance
from rules.campaign.books.state import MAJORS
from rules.campaign.month.faults import MonthFault
from rules.campaign.view import CampaignView
from rules.empires.nations import Nation
from rules.refusals import Illegal

Topic = Literal["relation", "victory"]


def sequence_offer(game: GameView) -> Note:
    return Note(
        _("I can also run each month: ask each player in turn, and hold them to the phase."),
        Button(_("Run the sequence"), switch.id(game.id, "on")),
    )


def diplomacy_buttons(game: GameView) -> Note:
    return Note(
        Button(_("War or alliance"), open_form.id(game.id, "relation")),
        Button(_("Victory points"), open_form.id(game.id, "victory")),
    )


def month_page(game: GameView) -> Note:
    """What `/campaign advance` shows while the sequence turns the months."""
    waits = (
        Note(
            f"### {describe(wait.procedure, Scene(game))}",
            waiting_for(game, wait),
            Button(_("Skip this wait"), skip.id(game.id, wait.prompts[0].token), Tone.MAIN)
            if any(prompt.has_default for prompt in wait.owed)
            else None,
        )
        for wait in game.waits
        if not wait.procedure.may_be_called_off
    )
    return Note(
        *waits,
        _("The month ends by itself. Skipping gives the default to all who have not answered."),
        diplomacy_buttons(game),
        Button(_("Turn the sequence off"), switch.id(game.id, "off"), Tone.DANGER),
    )


@route("month-sequence")
async def switch(call: Call, game_id: int, to: Literal["on", "off"]) -> Note:
    return await rule(call, game_id, RunSequence(to == "on"))


@route("month-skip")
async def skip(call: Call, game_id: int, token: str) -> Note:
    reply = await rule(call, game_id, TakeDefaults(token))
    game = await call.games.view(game_id)
    return reply if game.prompt(token) else Note(_("✅ Done."), month_page(game))


@route("month-form")
async def open_form(call: Call, game_id: int, topic: Topic, token: str = "") -> Form:
    (await call.games.view(game_id)).require_say(call.caller)
    if topic == "relation":
        title, stances = _("War or alliance"), tuple((each.value, name(each)) for each in Stance)
        fields: tuple[Field, ...] = (
            _nation_field("power", _("Power"), MAJORS),
            _nation_field("other", _("Other nation"), Nation),
            Field("stance", _("They are"), options=stances),
            number_field("months", _("Months before either may declare war"), _("Empty: as it is")),
        )
    else:
        title, fields = (
            _("Victory points"),
            (
                _nation_field("power", _("Power"), MAJORS),
                number_field("points", _("Victory points"), _("Empty: as it is")),
                number_field("goal", _("Goal"), _("Empty: as it is")),
            ),
        )
    return await refilled(call, Form(title, fields, submit.id(game_id, topic)), token)


def _nation_field(key: str, label: str, nations: Iterable[Nation]) -> Field:
    return Field(key, label, options=tuple((each.value, name(each)) for each in nations))


@route("month-filled")
async def submit(call: Call, game_id: int, topic: Topic) -> Note:
    read = _relation if topic == "relation" else _victory
    async with keeping_text(call, partial(open_form.id, game_id, topic)) as typed:
        reply = await rule(call, game_id, lambda edit: read(campaign_of(edit.view), typed))
    return Note(reply, diplomacy_buttons(await call.games.view(game_id)))


def _relation(campaign: CampaignView, typed: Typed) -> SetRelation:
    power, other = Nation(typed["power"]), Nation(typed["other"])
    if power is other:
        raise Illegal(MonthFault.TWO_POWERS)
    old = campaign.diplomacy.relation(power, other)
    months = _number_or(typed["months"], max(old.peace_until - campaign.month, 0))
    until = campaign.month + months if months else 0
    return SetRelation(Relation(old.between, Stance(typed["stance"]), until))


def _victory(campaign: CampaignView, typed: Typed) -> SetVictoryPoints:
    power, old = Nation(typed["power"]), campaign.diplomacy
    points = _number_or(typed["points"], old.victory_points.get(power, 0))
    return SetVictoryPoints(power, points, _number_or(typed["goal"], old.goals.get(power, 0)))


def _number_or(typed: str, old: int) -> int:
    return read_number(typed) if typed.strip() else old


@describes
def _run_sequence(ruling: RunSequence, scene: Scene) -> str:
    if ruling.on:
        return _("I run the month's sequence from now on. Political points are public.")
    return _("The sequence is off. `/campaign advance` ends each month.")


@describes
def _set_relation(ruling: SetRelation, scene: Scene) -> str:
    relation = ruling.relation
    one, other = map(name, relation.between)
    text = _("{one} and {other} are {stance}.", one=one, other=other, stance=name(relation.stance))
    if not relation.peace_until:
        return text
    until = month_text(relation.peace_until)
    return f"{text} {_('Neither may declare war before {month}.', month=until)}"


@describes
def _set_victory_points(ruling: SetVictoryPoints, scene: Scene) -> str:
    return _(
        "Victory points of {power}: **{points}**. Its goal: {goal}.",
        power=name(ruling.power),
        points=numeral(ruling.points),
        goal=numeral(ruling.goal) if ruling.goal else "—",
    )
