"""Who plays and who umpires: giving places, and accepting them."""

from itertools import product

from bot.engine.events import Declined, Gathered, Invited, UmpireNeeded
from bot.engine.model import Ask, Game, Person, PublicGame, Seat, Status, side_party
from bot.engine.play import waits
from bot.engine.play.action import Action
from bot.engine.play.waits import refresh_status_posts
from bot.engine.rulings.deciding import Authority, Ruling
from bot.engine.rulings.lifecycle import unpause
from bot.errors import Refused
from bot.i18n import _
from rules.table import UMPIRES

MAX_SEATS = 60


def invite(action: Action, person: Person) -> None:
    """Ask someone to accept, unless he has and is still in. Call it before seating him."""
    assert person.user_id
    if person is action.actor:
        action.game.accept(person)
    elif not (person.accepted and action.game.takes_part(person.user_id)):
        person.accepted = False
        action.tell(Invited((person.number,)))


def open_if_gathered(action: Action) -> None:
    game = action.game
    if game.status is Status.GATHERING and game.is_gathered:
        action.tell(Gathered())
        unpause(action)
        for running in game.running:
            waits.announce(action, running, running.wait.prompts)


class GiveSeat(Ruling, stored_as="desk.GiveSeat"):
    """A new seat on a side, or an old one with all its secrets. With no person, it is emptied."""

    side: int
    person: int | None
    seat: int | None = None
    outgoing: int | None = None

    def voters(self, game: PublicGame) -> set[int]:
        """Leave out the player who is being replaced, unless only his enemies would then vote."""
        voters = super().voters(game)
        if self.outgoing in game.only_invited():  # He may never answer.
            return voters - game.only_invited()
        mates = {seat.holder for seat in game.seats if seat.side == self.side} - {self.outgoing}
        return voters - {self.outgoing} if voters & mates else voters

    def could_favour_a_side(self, game: Game) -> bool:
        """Seating a neutral umpire is a way of removing him."""
        return self.person is not None and game.person(self.person).is_neutral_umpire

    def require_possible(self, game: Game) -> None:
        if self.seat is None and len(game.seats) >= MAX_SEATS:
            raise Refused(_("A game has at most {limit} seats.", limit=MAX_SEATS))
        if self.seat and game.seats[self.seat - 1].holder != self.outgoing:
            raise Refused(
                _("That seat has changed hands since. `/game status` shows where the game stands.")
            )
        person = game.person(self.person) if self.person else None
        if person and (person.user_id is None or game.seats_of(person)):
            raise Refused(
                _(
                    "They have a seat already in this game, or have had their data erased. "
                    "Choose someone else."
                )
            )

    def check(self, action: Action) -> None:
        super().check(action)
        if self.person is None:
            return
        person = action.game.person(self.person)
        if set(person.sides_held) - {self.side} and (person.umpire or person is action.actor):
            raise Refused(
                _(
                    "Someone who has played one side knows its secrets, and so cannot "
                    "take a seat on another as an umpire, or by their own ruling."
                )
            )

    async def apply(self, action: Action) -> None:
        game = action.game
        person = game.person(self.person) if self.person else None
        if len({seat.holder for seat in game.seats}) == 1:
            game.standing = {}  # They were one person's for both sides, and no secret from him.
        if person:
            invite(action, person)
        empty = (seat for seat in game.seats if seat.side == self.side and seat.holder is None)
        seat = (
            game.seats[self.seat - 1]
            if self.seat
            else next(empty, None) or game.add_seat(self.side)
        )
        if person is None:
            _vacate(action, seat)
        else:
            knows_too_much = person.has_looked or bool(set(person.sides_held) - {self.side})
            knows_too_much |= person.is_neutral_umpire and game.has_private_work
            seat.give_to(person)
            if self.side in game.conceded:  # A new player takes the side up again.
                game.conceded.remove(self.side)
            if knows_too_much:
                waits.ask_sealed_again(action, known_to=game.seat_parties(person))
        refresh_status_posts(action)
        if person and person.accepted:
            waits.brief(action, person)
        open_if_gathered(action)


class SeatComputer(Ruling, stored_as="naval.SeatComputer"):
    side: int

    def require_possible(self, game: Game) -> None:
        party = side_party(self.side)
        if game.is_computers(party):
            raise Refused(_("The computer admiral has that side already."))
        if game.addresses(party):
            raise Refused(_("That side has a player. Empty the seat first, with `/game replace`."))

    async def apply(self, action: Action) -> None:
        game = action.game
        seats = (seat for seat in game.seats if seat.side == self.side)
        (next(seats, None) or game.add_seat(self.side)).computer = True
        refresh_status_posts(action)


class HandToComputer(Ruling, stored_as="desk.HandToComputer"):
    """Put the computer in the place of a side's players, until someone is given the seat."""

    side: int

    def require_possible(self, game: Game) -> None:
        game.require_open()
        if game.is_computers(side_party(self.side)):
            raise Refused(_("The computer is playing for them already."))
        if any(seat.computer for seat in game.seats):  # It might play itself for ever.
            raise Refused(_("The computer has the other side, and does not play against itself."))

    async def apply(self, action: Action) -> None:
        game = action.game
        for seat in (seat for seat in game.seats if seat.side == self.side):
            seat.give_to(None)
        game.standing.pop(side_party(self.side), None)
        await SeatComputer(self.side).apply(action)


class Appoint(Ruling, stored_as="desk.Appoint"):
    person: int
    is_umpire: bool

    def authority(self, action: Action) -> Authority | None:
        """Let a manager always decide this, since an umpire too may vanish."""
        assert action.caller
        managing = Authority.MANAGER if action.game.is_managed_by(action.caller) else None
        return super().authority(action) or managing

    def could_favour_a_side(self, game: Game) -> bool:
        return not self.is_umpire and game.person(self.person).is_neutral_umpire

    def require_possible(self, game: Game) -> None:
        person = game.person(self.person)
        if person.umpire == self.is_umpire or person.user_id is None:
            raise Refused(_("That would change nothing."))

    async def apply(self, action: Action) -> None:
        person = action.game.person(self.person)
        if self.is_umpire:
            invite(action, person)
            person.umpire = True
        else:
            _stand_down(action.game, person)
        if person.is_neutral_umpire and person.accepted:
            waits.brief(action, person)


def answer_invitation(action: Action, *, accepts: bool) -> None:
    game, person = action.game, action.actor
    assert person.user_id
    if not game.takes_part(person.user_id) or game.is_over:
        raise Refused(_("No invitation to this game is waiting for you."))
    if person.accepted:
        raise Refused(_("You are in this game already. `/game status` shows what it waits for."))
    if accepts:
        game.accept(person)
        if game.status is Status.OPEN:
            waits.brief(action, person)
    else:
        action.tell(Declined(person.number))
        leave(action, person)
    open_if_gathered(action)


def leave(action: Action, person: Person) -> None:
    """Take someone out of the game, and see that nothing is left waiting for him."""
    game, was_umpire = action.game, person.umpire
    _stand_down(game, person)
    for seat in game.seats_of(person):
        _vacate(action, seat)
    refresh_status_posts(action)
    if was_umpire and game.needs_umpire and not (game.is_present(UMPIRES) or game.is_over):
        action.tell(UmpireNeeded())


def _stand_down(game: Game, person: Person) -> None:
    """A neutral umpire reads private work unannounced, and still knows it after he has left."""
    person.has_looked |= person.is_neutral_umpire and game.has_private_work
    person.umpire = False


def _vacate(action: Action, seat: Seat) -> None:
    """Empty a seat, and send its open questions to the comrade who now answers for it."""
    game = action.game
    seat.give_to(None)
    superior = game.state.superior(seat.party) if game.state else None
    seat.minded_by = next((each.number for each in game.seats if each.party == superior), None)
    if game.status is Status.OPEN:
        asked = (p for r in game.running for p in r.wait.owed if p.question.to == seat.party)
        for prompt, (address, comrade) in product(asked, game.addresses(seat.party).items()):
            action.ask(Ask(prompt.token), address, comrade)
