"""A combat's odds, in a few lines."""

from collections.abc import Callable
from functools import lru_cache

from bot.features.ccn.words import dice_text, workings
from bot.i18n import _
from bot.message import Note, Reckoned, explain, percent, small
from rules.ccn.combat.odds import Odds, odds, spread
from rules.ccn.combat.outcome import Outcome
from rules.ccn.combat.questions import Situation
from rules.ccn.combat.reactions import Reaction
from rules.refusals import Illegal
from rules.sides import Side

_WORTH_SHOWING = 0.005

# Cached, since a panel or a status post is shown again at every tap.
_odds = lru_cache(64)(odds)


def dice_and_odds(situation: Situation, reaction: Reaction | None = None) -> Note:
    """Preview an attack. Unless his reaction is given, the defender is taken to stand."""
    counts = situation.attack.counts(situation.field)
    may_react = situation.attack.is_melee and not reaction
    heading = _("Odds, if the defender stands") if may_react else _("Odds")
    return Note(
        f"**{dice_text(sum(count.dice for count in counts))}**",
        small(workings(counts)),
        odds_text(situation, reaction or Reaction.STAND, heading),
    )


def odds_text(situation: Situation, reaction: Reaction, heading: str = "") -> Reckoned:
    def work() -> str:
        try:
            found = _odds(situation, reaction)
        except Illegal as refusal:
            return small(explain(refusal))
        lines = (_side_text(found, side) for side in (Side.DEFENDER, Side.ATTACKER))
        return "\n".join(filter(None, [heading, small("\n".join(filter(None, lines)))]))

    return Reckoned(work)


def _side_text(found: Odds, side: Side) -> str:
    def chances(of: Callable[[Outcome], int]) -> str:
        risks = [(n, chance) for n, chance in sorted(spread(found, of).items()) if n]
        shown = [(n, chance) for n, chance in risks if chance >= _WORTH_SHOWING] or risks[:1]
        return ", ".join(f"**{n}**\N{NO-BREAK SPACE}({percent(chance)})" for n, chance in shown)

    lost = chances(lambda outcome: outcome.fates[side].blocks_lost)
    hexes = chances(lambda outcome: outcome.fates[side].retreated)
    banners = chances(lambda outcome: outcome.fates[side.enemy].banners)
    parts = (
        lost and _("blocks lost {chances}", chances=lost),
        hexes and _("hexes back {chances}", chances=hexes),
        banners and _("banners given up {chances}", chances=banners),
    )
    risks = " · ".join(filter(None, parts))
    if side is Side.DEFENDER:
        return _("Defender: {risks}", risks=risks or _("no risk"))
    return risks and _("Attacker: {risks}", risks=risks)
