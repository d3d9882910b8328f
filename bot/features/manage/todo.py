"""/todo."""

from collections.abc import Iterator

from discord import app_commands

from bot.engine.model.game import Game, Status
from bot.engine.rulings.deciding import Ruling
from bot.features.manage.seating import answer_invitation
from bot.gateway.call import Call, Interaction
from bot.i18n import N_, _
from bot.message import Button, Note, Offer, Tone, small
from bot.screens.prompts import due_text, open_prompts
from bot.screens.rulings import vote
from bot.screens.scene import Scene
from bot.screens.wording import asking, describe
from bot.store import games


@app_commands.command(description=N_("What you owe in all your games"))
async def todo(interaction: Interaction) -> None:
    call = Call(interaction)
    async with call.engine.database.read() as db:
        documents = await games.of_person(db, call.caller.user_id, Status.unfinished())
    mine = (Game.load(document) for document in documents)
    owed = [offer for game in mine for offer in _owed(game, call.caller.user_id)]
    await call.reply(Note(_("### You owe"), *owed) if owed else _("You owe nothing."))


def _owed(game: Game, user_id: int) -> Iterator[Offer]:
    scene, person = Scene(game), game.find(user_id)
    assert person

    def offer(text: str, label: str, button_id: str, due: str = "") -> Offer:
        where = small(" · ".join(filter(None, [scene.title, scene.channel, due])))
        return Offer(f"{text}\n{where}", Button(label, button_id, Tone.MAIN))

    challenged = any(prompt.question.personal for _running, prompt in game.prompts_for(user_id))
    if game.takes_part(user_id) and not person.accepted and (game.paused_at or not challenged):
        yield offer(_("Accept your place"), _("Accept"), answer_invitation.id(game.id, "yes"))
    for motion in game.motions:
        assert isinstance(motion.ruling, Ruling)
        if person.number in motion.ruling.voters(game) - set(motion.agreed):
            proposed = _("Proposed: {ruling}", ruling=describe(motion.ruling, scene))
            yield offer(proposed, _("Agree"), vote.id(game.id, motion.token, "yes"))
    questions = {
        r.id: (r, p) for r, p in game.prompts_for(user_id) if not p.answered and not r.stuck
    }
    for running, prompt in questions.values() if game.status is Status.OPEN else ():
        text = (
            f"**{_(asking(prompt.question, scene).duty)}** · {describe(running.procedure, scene)}"
        )
        yield offer(text, _("Open"), open_prompts.id(game.id, running.id), due_text(game, running))
