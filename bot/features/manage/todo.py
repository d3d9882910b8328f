"""/todo."""

from collections.abc import Iterator

from bot.engine import GameView, Ruling, Status
from bot.features.manage.seating import answer_invitation
from bot.gateway import Call, slash
from bot.i18n import N_, _
from bot.message import Button, Note, Offer, Tone, small
from bot.screens import OPEN, Scene, describe, due_text, duty_of, vote


@slash("todo", N_("What you owe in all your games"))
async def todo(call: Call) -> Note | str:
    owed = [offer for game in await call.games.mine() for offer in _owed(game)]
    return Note(_("### You owe"), *owed) if owed else _("You owe nothing.")


def _owed(game: GameView) -> Iterator[Offer]:
    scene, person = Scene(game), game.me
    assert person

    def offer(text: str, label: str, button_id: str, due: str = "") -> Offer:
        where = small(" · ".join(filter(None, [scene.title, scene.channel, due])))
        return Offer(f"{text}\n{where}", Button(label, button_id, Tone.MAIN))

    challenged = any(prompt.kind.personal for _wait, prompt in game.my_prompts())
    if game.is_mine and not person.accepted and (game.paused_at or not challenged):
        yield offer(_("Accept your place"), _("Accept"), answer_invitation.id(game.id, "yes"))
    for motion in game.motions:
        assert isinstance(motion.ruling, Ruling)
        if person.number in motion.ruling.voters(game) - set(motion.agreed):
            proposed = _("Proposed: {ruling}", ruling=describe(motion.ruling, scene))
            yield offer(proposed, _("Agree"), vote.id(game.id, motion.token, "yes"))
    questions = {w.id: (w, p) for w, p in game.my_prompts() if not p.answered and not w.stuck}
    for wait, prompt in questions.values() if game.status is Status.OPEN else ():
        text = f"**{duty_of(prompt.kind)}** · {describe(wait.procedure, scene)}"
        yield offer(text, _("Open"), OPEN.id(game.id, wait.id), due_text(game, wait))
