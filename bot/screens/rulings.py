"""Rulings and proposals on the screen."""

from collections.abc import Callable

from bot.engine.model.game import Game
from bot.engine.model.people import person_party
from bot.engine.play.action import Action
from bot.engine.rulings import deciding
from bot.engine.rulings.deciding import (
    Authority,
    CallOff,
    MotionPut,
    MotionRefused,
    Ruling,
    RulingMade,
)
from bot.errors import Refused
from bot.gateway.call import Call, Interaction
from bot.gateway.router import route
from bot.i18n import N_, _
from bot.message import Button, Note, Tone, Words, lexicon, small
from bot.screens.game_commands import meant
from bot.screens.idle_hint import idle_hint
from bot.screens.scene import Scene
from bot.screens.wording import describe, describes, reports

AUTHORITY_WORDS = Words(
    {
        Authority.UMPIRE: N_("Ruled by {who}, umpire"),
        Authority.MANAGER: N_("Ruled by {who}, who manages the server"),
        Authority.CONSENT: N_("Agreed by the players"),
        Authority.OWN: N_("Decided by {who}"),
    }
)


def outcome(call: Call, game: Game, made: bool) -> Note:
    if not made:
        return Note(_("Noted. It takes effect when the other players agree."))
    return Note(_("✅ Done."), idle_hint(call, game))


async def rule(call: Call, game_id: int, ruling: Ruling | Callable[[Action], Ruling]) -> Note:
    async with call.engine.act(game_id, call.caller) as action:
        made = await deciding.decide(
            action, ruling if isinstance(ruling, Ruling) else ruling(action)
        )
    return outcome(call, action.game, made)


@route("call-off")
async def call_off(call: Call, game_id: str, procedure_id: str) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        running = action.game.procedure(int(procedure_id))
        if running is None:
            raise Refused(_("That is already over."))
        made = await deciding.decide(action, CallOff(running.id, running.procedure.in_public()))
    return outcome(call, action.game, made)


@route("vote")
async def vote(call: Call, game_id: str, token: str, answer: str) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        made = await deciding.vote(action, token, agrees=answer == "yes")
    return (
        outcome(call, action.game, made) if answer == "yes" else Note(_("The proposal is refused."))
    )


@describes
def _call_off(ruling: CallOff, scene: Scene) -> str:
    return _("Called off: {title}.", title=describe(ruling.procedure, scene))


@reports
def _made(event: RulingMade, scene: Scene) -> Note:
    by = lexicon.name(event.authority, who=scene.person(event.by))
    return Note(f"⚖️ {describe(event.ruling, scene)}", small(f"{scene.title} · {by}"))


@reports
def _put(event: MotionPut, scene: Scene) -> Note:
    return Note(
        _("**{who}** proposes this ruling:", who=scene.person(event.by)),
        f"> {describe(event.ruling, scene)}",
        scene.mention(*map(person_party, event.awaited)),
        small(scene.title),
        Button(_("Agree"), vote.id(scene.game_id, event.token, "yes"), Tone.MAIN),
        Button(_("Refuse"), vote.id(scene.game_id, event.token, "no")),
    )


@reports
def _refused(event: MotionRefused, scene: Scene) -> Note:
    return Note(
        _("**{who}** refuses this ruling:", who=scene.person(event.by)),
        f"> {describe(event.ruling, scene)}",
    )


async def rule_on(
    interaction: Interaction, number: int | None, ruling: Ruling | Callable[[Action], Ruling]
) -> None:
    call = Call(interaction)
    await call.reply(await rule(call, (await meant(call, number)).id, ruling))
