"""Who may know what of a dispatch."""

from collections.abc import Collection

from rules.orders.army import Army
from rules.orders.dispatch import Dispatch, Happening, Mention
from rules.table import UMPIRES, Party


def known_history(
    army: Army, dispatch: Dispatch, parties: Collection[Party], *, blind: bool
) -> list[Mention]:
    """Empty if they do not know that it exists."""
    history = list(dispatch.history)
    if UMPIRES in parties:
        return history

    def is_theirs(place: int) -> bool:
        """An aide who calls on a general with no player is seen by nobody."""
        holder = army.holder(place) if place in dispatch.targets else army.players.get(place)
        return holder in parties

    is_sender = army.holder(dispatch.sender) in parties
    seen = [mention for mention in history if any(map(is_theirs, mention.places))]
    if not (is_sender or seen):
        return []
    if not blind:
        return history
    if is_sender and not any(mention.what is Happening.ACTIVE for mention in seen):
        # He may play the unit too, but learns nothing until it obeys.

        seen = [mention for mention in seen if set(mention.places).isdisjoint(dispatch.targets)]
    return [history[0], *(mention for mention in seen if mention is not history[0])]
