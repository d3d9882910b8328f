"""The questions that someone in charge may answer for those who have not."""

from bot.engine.model.events import Look, Looked
from bot.engine.play.answers import may_stand_in
from bot.errors import Refused
from bot.gateway.call import Call
from bot.gateway.router import route
from bot.i18n import _
from bot.message import Note, small
from bot.screens.prompts import STANDING_IN, controls
from bot.screens.scene import Scene
from bot.screens.wording import asking, story


@route("absentees")
async def absentees(call: Call, game_id: str, procedure_id: str) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        game, scene = action.game, Scene(action.game)
        prompts = [
            (running, prompt)
            for running, prompt in game.prompts()
            if running.id == int(procedure_id) and may_stand_in(game, call.caller, running, prompt)
        ]
        if not prompts:
            raise Refused(_("There is nobody here that you may answer for."))
        if any(prompt.question.secret for _running, prompt in prompts):
            action.tell(Looked(action.actor.number, Look.QUESTION))
    offered = (
        Note(
            _("For **{who}**:", who=scene.who(prompt.question.to)),
            story(running.procedure, running.told, running.published, scene, prompt.question),
            asking(prompt.question, scene).text(),
            controls(game, prompt, mode=STANDING_IN),
        )
        for running, prompt in prompts
    )
    return Note(*offered, small(_("The channel will be told that you answered for them.")))
