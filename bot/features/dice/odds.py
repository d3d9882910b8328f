"""/dice odds: what a notation may come to."""

from collections.abc import Iterator

from bot.features.dice.odds_chart import chart, decimal, fine_percent
from bot.features.dice.reading import read_roll, warnings
from bot.i18n import _, ngettext
from bot.message import Note, Picture, listed, name, numeral, plain, small
from rules.dice import Odds, Request, odds
from rules.dice.expression import MAX_EXPLOSIONS, Node, SumTest, Term
from rules.dice.faces import Symbol
from rules.dice.probability.distribution import Distribution

ROLLS_DRAWN = 5


def odds_note(request: Request) -> Note:
    """Work out and show the odds of each roll. It is slow, so call it off the event loop."""
    # Keyed by its reading, so that a repeated roll is shown once.
    rolls = {
        read_roll(node): (node, found)
        for node, found in zip(request.rolls, odds(request), strict=True)
    }
    blocks = [
        block
        for number, (node, found) in enumerate(rolls.values())
        for block in _roll(node, found)
        if number < ROLLS_DRAWN or not isinstance(block, Picture)
    ]
    return Note(
        _("### Odds of {dice}", dice=plain(request.text)),
        *warnings(request),
        *blocks,
        small(" ".join(_footnotes(request, len(rolls)))),
    )


def _roll(node: Node, found: Odds) -> Iterator[str | Picture]:
    yield f"**{read_roll(node)}**"
    if isinstance(found.total, dict):
        yield from _symbols(found.total)
    elif isinstance(node, SumTest) and found.tested_sum:
        passes = _("The chance of success is **{chance}**.", chance=_above_zero(found.total))
        yield f"{passes} {_summary(found.tested_sum)}"
        yield chart(found.tested_sum, node.target)
    elif isinstance(node, Term) and node.hits:
        hits = _("The chance of at least one hit is **{chance}**.", chance=_above_zero(found.total))
        yield f"{hits} {_summary(found.total)}"
        yield chart(found.total)
    else:
        yield _summary(found.total)
        yield chart(found.total)


def _symbols(counts: dict[Symbol, Distribution]) -> Iterator[str | Picture]:
    """Show the odds of battle dice. Symbols with the same odds share a picture."""
    alike: dict[float, list[Symbol]] = {}
    for symbol, count in counts.items():
        alike.setdefault(count.mean, []).append(symbol)
    for symbols in alike.values():
        count = counts[symbols[0]]
        yield ngettext(
            "For {symbols}, the chance of at least one is **{chance}** and the mean is **{mean}**.",
            "For each of {symbols}, the chance of at least one is **{chance}** and the mean is "
            "**{mean}**.",
            len(symbols),
            symbols=listed(map(name, symbols)),
            chance=_above_zero(count),
            mean=decimal(count.mean, 2),
        )
        yield chart(count)


def _above_zero(distribution: Distribution) -> str:
    return fine_percent(distribution.ways_that(lambda value: value > 0), distribution.all_ways)


def _summary(distribution: Distribution) -> str:
    return _(
        "Totals run from {lowest} to {highest}, and the mean is **{mean}**.",
        lowest=numeral(min(distribution.ways)),
        highest=numeral(max(distribution.ways)),
        mean=decimal(distribution.mean, 2),
    )


def _footnotes(request: Request, different_rolls: int) -> Iterator[str]:
    yield _("These odds are exact, and rounded only for display.")
    if different_rolls < len(request.rolls):
        yield _("A repeated roll has the same odds each time.")
    if different_rolls > ROLLS_DRAWN:
        yield _("Only the first {limit} rolls are drawn.", limit=ROLLS_DRAWN)
    if request.explodes:
        yield _("A die explodes at most {limit} times, here as in play.", limit=MAX_EXPLOSIONS)
