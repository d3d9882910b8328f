"""Naming a game's people in a message."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.declaration import Declaration
from bot.engine import CHANNEL_DICE, COMPUTER, Person, PublicGame, side_party
from bot.i18n import N_, _
from bot.message import Note, listed, plain
from rules.table import UMPIRES, Party

_COMPUTERS: dict[str, str] = {}


@dataclass(frozen=True)
class ComputerName(Declaration):
    """What the computer is called in one kind of game."""

    kind: str
    name: str

    def install(self) -> None:
        _COMPUTERS[self.kind] = self.name


class Scene:
    """A game's title, the names of its people and the seals of its dice. It holds no secret."""

    def __init__(
        self, game: PublicGame, holders: Sequence[int | None] = (), *, after_recap: bool = False
    ) -> None:
        self.after_recap = after_recap
        """Whether the message has already told how the last procedure ended."""
        self.game_id, self.number, self.one_off = game.id, game.number, game.one_off
        self.channel, self.seals = f"<#{game.channel_id}>", game.seals
        self._kind, self._name, self._people = game.kind, game.name, game.people
        self._sides = {side_party(n): name for n, name in enumerate(game.sides, 1)}
        self._computers = {COMPUTER, *(side_party(s.side) for s in game.seats if s.computer)}
        then = holders or list(map(game.answering_for, game.seats))
        self._seats = list(zip(game.seats, then, strict=False))
        self.sides = list(self._sides)

    @property
    def title(self) -> str:
        if self._kind == CHANNEL_DICE:
            return _("Channel dice")
        title = _("Game {number}", number=self.number)
        return f"{title} · {plain(self._name)}" if self._name else title

    @property
    def is_solo(self) -> bool:
        return len({holder for _seat, holder in self._seats}) == 1

    def person(self, number: int | None) -> str:
        person = self._people[number - 1] if number else None
        return plain(person.name) if person and person.user_id else _("a former player")

    def side(self, party: Party) -> str:
        return plain(self._sides.get(party, "")) or self.who(party)

    def who(self, party: Party) -> str:
        """Name a party's people. A phone often cannot show a mention of someone not yet loaded."""
        if party == UMPIRES:
            return _("the umpire")
        names, side = self._names(party), plain(self._sides.get(party, ""))
        return f"{side} ({names})" if side and names else side or names or _("an empty seat")

    def players(self, party: Party) -> str:
        """Name a side's people without the side, unless it has none."""
        return self._names(party) or self.who(party)

    def _names(self, party: Party) -> str:
        names = listed(self.person(person.number) for person in self._behind(party))
        if not names and party in self._computers:
            return _(_COMPUTERS.get(self._kind, N_("the computer admiral")))
        return names

    def mention(self, *parties: Party) -> Note:
        """A line that notifies these people's phones."""
        people = (person for party in parties for person in self._behind(party))
        user_ids = tuple(dict.fromkeys(person.user_id for person in people if person.user_id))
        return Note(" ".join(f"<@{user_id}>" for user_id in user_ids), pings=user_ids)

    def _behind(self, party: Party) -> list[Person]:
        holders = (
            holder
            for seat, holder in self._seats
            if holder and party in (seat.party, side_party(seat.side))
        )
        return [self._people[holder - 1] for holder in dict.fromkeys(holders)] + [
            person for person in self._people if person.party == party
        ]
