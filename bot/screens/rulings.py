"""Rulings and proposals on the screen."""

from collections.abc import Callable
from typing import Literal

from bot.engine import GameEdit, GameView, Ruling, person_party
from bot.engine.rulings.deciding import Authority, CallOff, MotionPut, MotionRefused, RulingMade
from bot.errors import Refused
from bot.gateway import Call, route
from bot.i18n import N_, _
from bot.message import Button, Note, Tone, Words, lexicon, small
from bot.screens.hints import idle_hint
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


async def rule(call: Call, game_id: int, ruling: Ruling | Callable[[GameEdit], Ruling]) -> Note:
    """Make a ruling, or put it to the players, and return the reply."""
    async with call.games.editing(game_id) as edit:
        made = await edit.decide(ruling if isinstance(ruling, Ruling) else ruling(edit))
    return ruling_reply(call, edit.view, made)


@route("call-off")
async def call_off(call: Call, game_id: int, procedure_id: int) -> Note:
    def ruling(edit: GameEdit) -> Ruling:
        wait = edit.view.wait(procedure_id)
        if wait is None:
            raise Refused(_("That is already over. `/game status` shows where the game stands."))
        return CallOff(wait.id, wait.procedure)

    return await rule(call, game_id, ruling)


@route("vote")
async def vote(call: Call, game_id: int, token: str, answer: Literal["yes", "no"]) -> Note:
    async with call.games.editing(game_id) as edit:
        made = await edit.vote(token, agrees=answer == "yes")
    if answer == "no":
        return Note(_("The proposal is refused."))
    return ruling_reply(call, edit.view, made)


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
        small(_("It lapses if play moves on first.")) if event.ruling.positional else None,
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


def ruling_reply(call: Call, game: GameView, made: bool) -> Note:
    if not made:
        return Note(_("Noted. It takes effect when the other players agree."))
    return Note(_("✅ Done."), idle_hint(call, game))
