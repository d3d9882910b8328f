"""/game look."""

from collections.abc import Iterator

from bot.engine.model.events import Look, Looked
from bot.engine.model.game import Game
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.gateway.call import Call, Interaction
from bot.i18n import N_, _
from bot.message import Divider, Note, labelled, plain
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command, meant
from bot.screens.scene import Scene
from bot.screens.wording import asking, describe


def record_look(action: Action, look: Look) -> None:
    if not action.actor.is_neutral_umpire:
        raise Refused(
            _("Only an umpire of this game who has never had a seat in it can see its secrets.")
        )
    action.tell(Looked(action.actor.number, look))


@game_command("look", N_("See the players' secrets. They are told that you did"))
async def look(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    async with call.engine.act((await meant(call, game)).id, call.caller) as action:
        record_look(action, Look.ALL)
    await call.reply(Note(*_secrets(action.game)) or _("Nothing is secret just now."))


def _secrets(game: Game) -> Iterator[Note]:
    scene = Scene(game)
    if game.state and game.state.edited_in_private:
        yield Note(
            _(
                "The game's own pages, such as `/orders desk` or `/campaign navy`, show you each "
                "side's papers."
            )
        )
    for figure in game.figures():
        if figure.secret:
            yield Note(labelled(describe(figure, scene), f"**{figure.read(game.state)}**"))
    for party, instructions in game.standing.items():
        yield Note(labelled(f"**{scene.who(party)}**", describe(instructions, scene)))
    for running, prompt in game.prompts():
        if prompt.question.secret:
            words = asking(prompt.question, scene)
            answer = plain(words.label(prompt.answer)) if prompt.answered else _("not yet given")
            yield Note(
                Divider(),
                f"**{scene.who(prompt.question.to)}** · {describe(running.procedure, scene)}",
                words.text(),
                words.contents(game),
                _("Answer: **{answer}**", answer=answer),
            )
