"""The papers in a player's briefing: the umpire's report, and news of letters and enquiries."""

from collections.abc import Iterator

from bot.features.orders.letters import words
from bot.features.orders.letters.forms import MAX_PICTURES
from bot.features.orders.open_army import OpenArmy
from bot.features.orders.wording.sentences import quoted
from bot.message import Note, shorten, small, within
from bot.screens import Scene
from rules.orders.letters.knowledge import known_papers
from rules.orders.model.correspondence import Correspondence, Writing
from rules.orders.model.dispatch import Stage
from rules.table import EVERYONE, UMPIRES
from rules.view import Viewer

_ROOM, _GIST = 600, 150


def _known(side: OpenArmy) -> Correspondence:
    """The player's own papers, even where an umpire is looking at his panel."""
    battle, viewer = side.battle, side.view.viewer
    if UMPIRES not in side.game.parties:
        return battle.correspondence
    player = Viewer(viewer.parties | {EVERYONE})
    return known_papers(battle.correspondence, player, blind=battle.house.blind)


def opening_report(side: OpenArmy) -> Note:
    """The umpire's reports since the last reveal, the newest first. **Letters** has them whole."""
    scene, own = Scene(side.game), _known(side).reports
    reports = [each for each in reversed(side.battle.latest_reports()) if each.key in own]
    texts = [
        f"**{words.title(each, scene)}**\n{quoted(shorten(each.writing.text, _ROOM))}"
        for each in reports
    ]
    # A panel has two sets of pictures, and a message has room for ten.
    names = [name for each in reports for name in each.writing.pictures][:MAX_PICTURES]
    return Note(within(texts, _ROOM + 300), words.pictures(side.game.id, names))


def news_of_papers(side: OpenArmy) -> Iterator[tuple[str, Writing | None]]:
    """A line for each letter and answer of the last turn, with what he has to read in it."""
    scene, known, last = Scene(side.game), _known(side), side.battle.turn - 1
    for letter in (each for each in known.letters.values() if each.ended == last):
        if letter.reader:
            yield words.line(letter, scene, _GIST), letter.writing
        elif letter.turn or letter.stage is not Stage.DELIVERED:
            fate = small(words.progress(letter, for_umpire=False))
            yield f"{words.line(letter, scene, 40)}\n{fate}", None
    for each in known.enquiries.values():
        if each.answered is not None and each.answered >= last:
            question = words.gist(each.writing, 40)
            yield f"❓ {question}\n{words.answer_line(each, _GIST)}", each.answer
