"""A letter's ride: who can send it, and how it ends. It goes straight there, with no test."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from rules.orders.house import HouseRules
from rules.orders.letters.knowledge import as_read
from rules.orders.model.army import Army
from rules.orders.model.correspondence import Correspondence, Letter
from rules.orders.model.dispatch import Stage
from rules.table import Event, Party


class LetterRead(Event, stored_as="orders.LetterRead"):
    """A letter has reached its recipient, or its captor."""

    letter: Letter


def generals_of(army: Army, parties: Collection[Party]) -> list[int]:
    """The generals whom these parties play: their own, then any that the whole side shares."""
    played = (each for each in army.roster.under() if army.players.get(each) in parties)
    return sorted(played, key=lambda each: army.holder(each) == army.side)


def due_after(letter: Letter, paces: int, house: HouseRules, turn: int) -> int:
    """When a ride of this length ends. As for an order, the turn of writing counts as its first."""
    return max(letter.turn + house.turns_for(paces) - 1, turn)


def ended(letter: Letter, armies: Mapping[Party, Army], turn: int) -> Letter:
    """The letter once its aide has arrived, or has met the fate that the umpire gave him."""
    enemy = next((side for side in armies if side != letter.side), None)
    stage, reader = letter.doom or Stage.DELIVERED, None
    if stage is Stage.CAPTURED:
        reader = enemy
    elif stage is Stage.DELIVERED:
        assert letter.recipient is not None
        reader = armies[enemy if letter.truce and enemy else letter.side].holder(letter.recipient)
    return replace(letter, stage=stage, doom=None, ended=turn, reader=reader)


def ending_now(every: Correspondence, armies: Mapping[Party, Army], turn: int) -> list[Letter]:
    """The letters whose rides end with this turn, as they then are."""
    return [
        ended(each, armies, turn)
        for each in every.letters.values()
        if each.stage is Stage.RIDING and (each.doom or (each.due is not None and each.due <= turn))
    ]


def news_of(letters: Collection[Letter]) -> Iterator[tuple[Event, Party]]:
    """What each reader is told. His letters come together, so that none shows another's between."""
    for reader in sorted({each.reader for each in letters if each.reader}):
        yield from ((LetterRead(as_read(e)), reader) for e in letters if e.reader == reader)
