"""What has changed for a player since the last turn."""

from collections.abc import Iterator
from dataclasses import replace

from bot.features.orders.letters.briefing import news_of_papers
from bot.features.orders.letters.forms import MAX_PICTURES
from bot.features.orders.letters.words import pictures
from bot.features.orders.open_army import OpenArmy
from bot.features.orders.wording.sentences import (
    BRIEF,
    captured_line,
    dispatch_line,
    mention_text,
    state_lines,
)
from bot.i18n import _
from bot.message import KeptPictures, small
from rules.orders.dispatches.sending import may_pass_on
from rules.orders.model.dispatch import Carriage, Dispatch, Happening, Mention, Stage
from rules.orders.model.orders import Order

_OWN_DOING = (Happening.WRITTEN, Happening.SENT, Happening.CLAIMED, Happening.WRITTEN_DOWN)
_REACHES_HIM = (Happening.ARRIVED, Happening.ACTIVE)
_ON_THE_WAY_TO_ACTIVE = (Happening.ARRIVED, Happening.PASSED)


def briefing(side: OpenArmy) -> Iterator[str]:
    army, last = side.army, side.battle.turn - 1
    yield from (line for line, _writing in news_of_papers(side))
    yield from (captured_line(side, each) for each in side.view.captured if each.turn == last)
    changed = [u for u in army.roster.units() if army.post(u).changed_in == last and side.holds(u)]
    yield from state_lines(side, changed)
    for dispatch in army.dispatches.values():
        if dispatch.history[-1].turn < last and dispatch.stage is not Stage.WITH_GENERAL:
            continue  # Skip old dispatches early: they are most, and this runs at every tap.
        if dispatch.carriage is Carriage.OPENING and last == 0 and side.holds(dispatch.sender):
            continue
        news = [m for m in dispatch.history if m.turn == last and m.what not in _OWN_DOING]
        if any(mention.what is Happening.ACTIVE for mention in news):
            news = [mention for mention in news if mention.what not in _ON_THE_WAY_TO_ACTIVE]
        lines = [mention_text(side, mention, BRIEF) for mention in news]
        if may_pass_on(army, side.parties, dispatch):
            lines.append(_("📨 It waits for you to pass it on."))
        if lines:
            yield f"{_heading(side, dispatch, news)}\n{small('; '.join(lines))}"


def briefing_pictures(side: OpenArmy) -> KeptPictures | None:
    """The pictures of the letters, answers and orders that have come since the last turn."""
    names = [name for _line, read in news_of_papers(side) if read for name in read.pictures]
    last = side.battle.turn - 1
    captured = [each.dispatch for each in side.view.captured if each.turn == last]
    arrived = [
        each
        for each in side.army.dispatches.values()
        if each.order.picture
        and not side.holds(each.sender)
        and any(m.turn == last and m.what in _REACHES_HIM for m in each.history)
    ]
    names += [each.order.picture for each in (*captured, *arrived) if each.order.picture]
    return pictures(side.game.id, list(dict.fromkeys(names))[:MAX_PICTURES])


def _heading(side: OpenArmy, dispatch: Dispatch, news: list[Mention]) -> str:
    """Name a dispatch by its order, or by its alternative if its units have just turned to that."""
    alternative = dispatch.order.alternative
    if alternative and any(mention.what is Happening.SWITCHED for mention in news):
        dispatch = replace(dispatch, order=Order(alternative.instruction))
    return dispatch_line(side, dispatch)
