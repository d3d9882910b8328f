"""The part of the umpire's checklist that is about letters, enquiries and his reports."""

from functools import partial

from bot.engine import GameView
from bot.features.orders.letters import words
from bot.features.orders.letters.links import PAPER, READERS, letters_button
from bot.features.orders.letters.pages import is_unfinished
from bot.features.orders.letters.reporting import who_has_not_heard
from bot.features.orders.open_army import battle_of
from bot.gateway import Call, chosen, route
from bot.i18n import _
from bot.message import Button, Note, menus, small, unescaped, within
from bot.screens import Scene
from rules.orders.model.correspondence import Letter, Paper

_ROOM, _GIST = 500, 40


def waits_for_umpire(paper: Paper) -> bool:
    return paper.awaits_umpire if isinstance(paper, Letter) else is_unfinished(paper)


def letters_and_reports(game: GameView) -> Note:
    """It is cut short to fit beside the rest. **Letters** leads to the whole."""
    scene = Scene(game)
    papers = list(filter(is_unfinished, battle_of(game).correspondence.papers()))
    papers.sort(key=lambda each: not waits_for_umpire(each))
    lines = [
        f"{words.line(each, scene, _GIST)}\n{small(words.progress(each, for_umpire=True))}"
        for each in papers
    ]
    options = [(each.key, unescaped(words.line(each, scene, _GIST))) for each in papers]
    heading = _(
        "**Letters and questions**: {riding} on the road, {waiting} waiting for you.",
        riding=sum(isinstance(each, Letter) and not each.awaits_umpire for each in papers),
        waiting=sum(map(waits_for_umpire, papers)),
    )
    return Note(
        heading if papers else None,
        within(lines, _ROOM),
        *menus(partial(picked.id, game.id), options, _("Open a letter or a question"))[:1],
        who_has_not_heard(game),
        Button(_("Write a report"), READERS.id(game.id)),
        letters_button(game.id),
    )


@route("checklist-paper")
async def picked(call: Call, game_id: int, _menu: int) -> Note:
    return await PAPER.show(call, game_id, chosen(call)[0])
