"""/game look."""

from collections.abc import Iterator

from bot.engine import GameView, Look
from bot.gateway import Call
from bot.i18n import N_, _
from bot.message import Divider, Note, labelled, plain
from bot.screens import Scene, asking, describe, game_command


@game_command("look", N_("See the players' secrets. They are told that you did"))
async def look(call: Call, game: GameView) -> Note | str:
    async with call.games.editing(game.id) as edit:
        edit.look(Look.ALL)
    return Note(*_secrets(edit.view)) or _("Nothing is secret just now.")


def _secrets(game: GameView) -> Iterator[Note]:
    scene = Scene(game)
    if game.has_private_work:
        yield Note(
            _(
                "The game's own pages, such as `/orders desk` or `/campaign navy`, show you each "
                "side's papers."
            )
        )
    for figure, value in game.figures.items():
        if figure.secret:
            yield Note(labelled(describe(figure, scene), f"**{value}**"))
    for party, instructions in game.standing.items():
        yield Note(labelled(f"**{scene.who(party)}**", describe(instructions, scene)))
    for wait, prompt in game.prompts():
        if prompt.kind.secret:
            words = asking(prompt.question, scene)
            answer = plain(words.label(prompt.answer)) if prompt.answered else _("not yet given")
            yield Note(
                Divider(),
                f"**{scene.who(prompt.to)}** · {describe(wait.procedure, scene)}",
                words.text(),
                words.contents(game),
                _("Answer: **{answer}**", answer=answer),
            )
