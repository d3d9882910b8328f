"""Seats: giving them, handing them over and accepting them."""

import discord
from discord import app_commands

from bot.engine.model.game import Game, Status
from bot.engine.model.people import Person, Seat, person_party, side_party
from bot.engine.play import waits
from bot.engine.play.action import Action
from bot.engine.rulings.deciding import Ruling
from bot.errors import Refused
from bot.features.manage.lifecycle import refresh_status_posts, unpause
from bot.gateway.call import Call, Interaction
from bot.gateway.call import player as as_player
from bot.gateway.options import pick
from bot.gateway.router import route
from bot.i18n import N_, _
from bot.message import Button, Note, Tone
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command, suggesting
from bot.screens.idle_hint import idle_hint
from bot.screens.prompts import next_step
from bot.screens.rulings import rule_on
from bot.screens.scene import Scene
from bot.screens.wording import describes, reports
from rules.names import fold
from rules.table import Event

MAX_SEATS = 60


class Invited(Event, stored_as="desk.Invited"):
    people: tuple[int, ...]


class Declined(Event, stored_as="desk.Declined"):
    person: int


class Gathered(Event, stored_as="desk.Gathered"):
    pass


def invite(action: Action, person: Person) -> None:
    """Call before the person takes part: an earlier acceptance covers only those still in."""
    assert person.user_id
    if person is action.actor:
        person.accepted = True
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

    def voters(self, game: Game) -> set[int]:
        """A drop-out cannot be asked; but no side is replaced by its enemies' votes alone."""
        voters = super().voters(game)
        mates = {seat.holder for seat in game.seats if seat.side == self.side} - {self.outgoing}
        return voters - {self.outgoing} if voters & mates else voters

    def check(self, action: Action) -> None:
        game = action.game
        if self.seat is None and len(game.seats) >= MAX_SEATS:
            raise Refused(_("A game has at most {limit} seats.", limit=MAX_SEATS))
        if self.seat and game.seats[self.seat - 1].holder != self.outgoing:
            raise Refused(_("That seat has changed hands since."))
        if self.person is None:
            return
        person = game.person(self.person)
        if person.user_id is None or game.seats_of(person):
            raise Refused(_("They have a seat already, or have left."))
        if set(person.sides_held) - {self.side} and (person.umpire or person is action.actor):
            raise Refused(
                _("Someone who has played one side cannot umpire their way onto another.")
            )

    async def apply(self, action: Action) -> None:
        game = action.game
        person = game.person(self.person) if self.person else None
        if Scene(game).is_solo:
            game.standing = {}  # They were one person's for both sides, and no secret from him.
        if person:
            invite(action, person)
        empty = (seat for seat in game.seats if seat.side == self.side and seat.holder is None)
        seat = (
            game.seats[self.seat - 1]
            if self.seat
            else next(empty, None) or game.add_seat(self.side)
        )
        seat.give_to(person)
        refresh_status_posts(action)
        if person and person.accepted:
            waits.brief(action, person)
        open_if_gathered(action)


@describes
def _give_seat(ruling: GiveSeat, scene: Scene) -> str:
    if ruling.person is None:
        return _("{old} leaves the game.", old=scene.person(ruling.outgoing))
    new, side = scene.person(ruling.person), scene.side(side_party(ruling.side))
    if ruling.outgoing is None:
        return _("{new} joins {side}, and may see its secrets.", new=new, side=side)
    return _(
        "{new} replaces {old}, and is handed that seat's secrets.",
        new=new,
        old=scene.person(ruling.outgoing),
    )


@reports
def _invited(event: Invited, scene: Scene) -> Note:
    return Note(
        scene.mention(*map(person_party, event.people)),
        _("Do you accept your place in this game? I will then send you its questions by DM."),
        Button(_("Accept"), answer_invitation.id(scene.game_id, "yes"), Tone.MAIN),
        Button(_("Decline"), answer_invitation.id(scene.game_id, "no")),
    )


@reports
def _declined(event: Declined, scene: Scene) -> Note:
    return Note(
        _("**{who}** declines a place in {game}.", who=scene.person(event.person), game=scene.title)
    )


@reports
def _gathered(event: Gathered, scene: Scene) -> Note:
    return Note(_("Everyone has accepted, and {game} goes on.", game=scene.title))


@route("invitation")
async def answer_invitation(call: Call, game_id: str, answer: str) -> Note:
    user_id = call.caller.user_id
    async with call.engine.act(int(game_id), call.caller) as action:
        game, person = action.game, action.actor
        if (
            person.accepted
            or not game.takes_part(user_id)
            or game.status not in Status.unfinished()
        ):
            raise Refused(_("No invitation to this game is waiting for you."))
        if answer == "yes":
            person.accepted = True
            if game.status is Status.OPEN:
                waits.brief(action, person)
        else:
            person.umpire = False
            for seat in game.seats_of(person):
                seat.give_to(None)
            action.tell(Declined(person.number))
            refresh_status_posts(action)
        open_if_gathered(action)
    if answer != "yes":
        return Note(_("Declined."))
    return Note(
        _("✅ You are in."), next_step(game, user_id) if game.running else idle_hint(call, game)
    )


def _seats(game: Game) -> dict[str, Seat]:
    """By holder, numbered too where a name alone would not tell them apart."""
    held = [(game.person(seat.holder).name, seat) for seat in game.seats if seat.holder]
    folded = [fold(name) for name, _seat in held]
    return {
        name if fold(name) and folded.count(fold(name)) == 1 else f"{name} {seat.number}": seat
        for name, seat in held
    }


@game_command("seat", N_("Put a player on a side"), player=N_("Who joins"), side=N_("Which side"))
@app_commands.autocomplete(side=suggesting(lambda game, _interaction: game.named_sides()))
async def seat(
    interaction: Interaction, player: discord.Member, side: str, game: GameNumber = None
) -> None:
    def ruling(action: Action) -> Ruling:
        return GiveSeat(
            pick(side, action.game.named_sides()), action.game.enrol(as_player(player)).number
        )

    await rule_on(interaction, game, ruling)


@game_command(
    "replace",
    N_("Hand a player's seat, with its secrets, to someone else"),
    player=N_("Who leaves"),
    substitute=N_("Who takes over; nobody if left out"),
)
@app_commands.autocomplete(player=suggesting(lambda game, _interaction: _seats(game)))
async def replace(
    interaction: Interaction,
    player: str,
    substitute: discord.Member | None = None,
    game: GameNumber = None,
) -> None:
    def ruling(action: Action) -> Ruling:
        old = pick(player, _seats(action.game))
        new = action.game.enrol(as_player(substitute)).number if substitute else None
        return GiveSeat(old.side, new, old.number, old.holder)

    await rule_on(interaction, game, ruling)
