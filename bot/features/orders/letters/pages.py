"""The list of all the papers that someone knows of, and each one's page."""

from bot.engine import GameView
from bot.features.orders.letters import words
from bot.features.orders.letters.links import (
    ENQUIRE,
    LETTERS,
    PAPER,
    READERS,
    RECIPIENTS,
    letters_button,
)
from bot.features.orders.letters.news import answer_button, reply_button
from bot.features.orders.letters.rides import ride_controls
from bot.features.orders.links import way_home_from
from bot.features.orders.open_army import battle_of
from bot.gateway import Call
from bot.i18n import _
from bot.message import Button, Divider, Note, Offer, Paging, Tone, small
from bot.screens import Scene
from rules.orders.model.correspondence import Enquiry, Letter, Paper
from rules.orders.model.dispatch import Stage
from rules.table import UMPIRES

PAGE = 6


def is_unfinished(paper: Paper) -> bool:
    """Whether the umpire can still rule on it, or has yet to answer it."""
    if isinstance(paper, Letter):
        return paper.stage is Stage.RIDING
    return isinstance(paper, Enquiry) and not paper.answer


def _is_umpiring(game: GameView) -> bool:
    return UMPIRES in game.parties and not game.is_over


@LETTERS.route
async def listing(call: Call, game_id: int, page: int) -> Note:
    game = await call.games.whole_view(game_id)
    papers = battle_of(game).correspondence.papers()[::-1]
    if _is_umpiring(game):
        papers.sort(key=lambda each: not is_unfinished(each))
    paging = Paging(len(papers), PAGE, page)
    offers = (
        Offer(
            f"{words.line(each, Scene(game))}\n{_story(game, each)}",
            Button(_("Open"), PAPER.id(game_id, each.key)),
        )
        for each in papers[paging.skip : paging.skip + PAGE]
    )
    return Note(
        _("### Letters and reports"),
        None if game.is_over else _ways_to_write(game),
        Divider(),
        Note(*offers) or _("No letters or reports yet."),
        paging.footer(lambda page: LETTERS.id(game_id, page)),
        way_home_from(game),
    )


def _ways_to_write(game: GameView) -> Note:
    if UMPIRES in game.parties:
        return Note(Button(_("Write a report"), READERS.id(game.id), Tone.MAIN))
    if not battle_of(game).armies:
        return Note()
    return Note(
        Button(_("Write a letter"), RECIPIENTS.id(game.id, 0), Tone.MAIN),
        Button(_("Ask the umpire"), ENQUIRE.id(game.id, "")),
    )


def _story(game: GameView, paper: Paper) -> str:
    return small(f"{words.dated(paper)} {words.progress(paper, for_umpire=_is_umpiring(game))}")


@PAPER.route
async def opened(call: Call, game_id: int, key: str) -> Note:
    return paper_page(await call.games.whole_view(game_id), key)


def paper_page(game: GameView, key: str) -> Note:
    paper = battle_of(game).correspondence.paper(key)
    return Note(
        words.in_full(paper, Scene(game)),
        _story(game, paper),
        None if game.is_over else _controls(game, paper),
        Divider(),
        way_home_from(game),
        letters_button(game.id),
    )


def _controls(game: GameView, paper: Paper) -> Note:
    is_for_umpire = UMPIRES in game.parties and is_unfinished(paper)
    match paper:
        case Letter() if is_for_umpire:
            return ride_controls(game, paper)
        case Letter() if paper.reader in game.parties:
            return Note(reply_button(game.id, paper))
        case Enquiry() if is_for_umpire:
            return Note(answer_button(game.id, paper))
    return Note()
