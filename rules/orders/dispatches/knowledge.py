"""Who may know what of a dispatch."""

from collections.abc import Collection
from dataclasses import replace

from rules.orders.model.army import Army
from rules.orders.model.dispatch import Dispatch, Happening, Mention
from rules.table import UMPIRES, Party


def known_history(
    army: Army, dispatch: Dispatch, parties: Collection[Party], *, blind: bool
) -> list[Mention]:
    """What these parties know of a dispatch's history. Empty if they do not know of it at all."""
    history = list(dispatch.history)
    is_sender = army.holder(dispatch.sender) in parties
    if UMPIRES in parties or (is_sender and not blind):
        return history

    targets = set(dispatch.targets)
    # An aide who calls on a general with no player is seen by nobody.
    theirs = {place for place in targets if army.holder(place) in parties}
    theirs |= {general for general, player in army.players.items() if player in parties}
    seen = [_only(theirs, mention) for mention in history if not theirs.isdisjoint(mention.places)]
    if not (is_sender or seen):
        return []
    if not blind:
        return history
    happened = {mention.what for mention in seen}
    if (is_sender or Happening.SENT in happened) and Happening.ACTIVE not in happened:
        # Whoever sent the aide may play the unit too, but learns nothing until it obeys.
        seen = [mention for mention in seen if targets.isdisjoint(mention.places)]
    return [history[0], *(mention for mention in seen if mention.what is not Happening.WRITTEN)]


def _only(places: Collection[int], mention: Mention) -> Mention:
    """Narrow a line of history to these members, as a dispatch may go to several players' units."""
    kept = [index for index, place in enumerate(mention.places) if place in places]
    return replace(
        mention,
        places=tuple(mention.places[index] for index in kept),
        dice=tuple(mention.dice[index] for index in kept if mention.dice),
    )
