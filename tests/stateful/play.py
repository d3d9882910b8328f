"""Moves that players make unasked: dice, battles, books, orders and markers."""

import re

from rules.campaign.books.state import MAJORS
from rules.orders.view import Phase
from tests.stateful.check_secrets import Secret
from tests.stateful.check_work import Marker, Written
from tests.stateful.club import NotNow, is_refusal
from tests.stateful.rulings import any_side


def _player(club):
    return club.someone(club.places.players & club.places.accepted)


def _roller(club):
    if club.game.kind == "dice":
        return club.one_of(club.people)
    return club.someone(club.places.everyone & club.places.accepted)


def _several(club):
    """Mostly the game's own people, but anyone may be asked."""
    own = club.among(club.places.everyone)
    people = own if len(own) > 2 and club.chance(0.5) else club.people
    asked = club.random.sample(people, club.one_of([2, 3]))
    return dict(zip(("player", "player2", "player3"), asked, strict=False))


async def roll(club):
    person, word, hidden = _roller(club), club.new_word(), club.chance(0.4)
    await club.type(person, "roll", dice="d6", reason=word, hidden=hidden)
    club.reload()
    if hidden:
        club.secrets.append(Secret(word, club.places.party_of(person.id)))


async def ask_for_rolls(club):
    sealed = club.chance(0.5)
    await club.type(_roller(club), "dice request", dice="d6", sealed=sealed, **_several(club))


async def ask_for_choices(club):
    options = {"options": "yes, no"} if club.chance(0.4) else {}
    await club.type(_roller(club), "dice choice", question="War?", **options, **_several(club))


async def challenge(club, command="naval battle"):
    person, places = _player(club), club.places
    enemies = places.players - places.on_side(places.seats_of(person.id)[0].side)
    await club.type(person, command, opponent=club.someone(enemies))


async def challenge_on_land(club):
    await challenge(club, "land battle")


async def seat_the_computer(club):
    await club.type(club.someone(club.places.in_charge), "naval computer", side=any_side(club))


async def fight_the_computer(club):
    club.one_of(seat for seat in club.game.seats if seat.computer)
    await club.type(_player(club), "naval solo")


async def _books(club):
    """A player opens his own books, or the umpire someone's."""
    places = club.places
    person = club.someone((places.players & places.accepted) | places.neutral)
    side = next((seat.side for seat in places.seats_of(person.id)), club.one_of([1, 2, 3]))
    return person, side, await club.type(person, "campaign navy", nation=MAJORS[side - 1].value)


def _note_writing(club, person, side, word, reply):
    club.secrets.append(Secret(word, f"side:{side}"))
    if "✅" in reply.text and not is_refusal(reply):
        club.work.append(Written(person.id, club.places.party_of(person.id), word))


async def enter_income(club):
    (person, side, page), word = await _books(club), club.new_word()
    reply = await club.fill(person, page, "Income or spending", money="20", why=word)
    _note_writing(club, person, side, word, reply)


async def form_a_fleet(club):
    person, _side, page = await _books(club)
    await club.fill(person, page, "Form a fleet", ships="4S", place="Cadiz")


async def correct_the_books(club):
    person, _side, page = await _books(club)
    await club.fill(person, page, "Correct the treasury", money="50", why="taxes")


async def give_battle(club):
    person = _player(club)
    page = await club.type(person, "campaign battle")
    menus = [each for each in club.messages.controls_on(page) if each.options]
    if menus and len(menus[-1].options) > 2:  # One enemy, so that two ledgers book it.
        page = await club.use(person, menus[-1])
    await club.press(person, page, "Give battle")


async def advance_the_month(club):
    if club.game.running:
        raise NotNow
    person = club.someone(club.places.in_charge)
    page = await club.type(person, "campaign advance")
    await club.press(person, page, club.one_of(page.buttons[:1]))


def _own_unit(club):
    """A player, his army, and the place of a battalion that he commands."""
    person = _player(club)
    [seat] = club.places.seats_of(person.id)
    army = club.game.state.army(f"side:{seat.side}")
    held = army.units(held_by=[f"seat:{seat.number}", army.side])
    return person, army, club.one_of(each for each in held if army.roster[each].arm == "infantry")


async def write_an_order(club):
    (person, army, unit), word = _own_unit(club), club.new_word()
    page = await club.type(person, "orders give", unit=army.roster[unit].name)
    page = await club.fill(person, page, "Defend", position=word)
    way = club.one_of(each for each in page.buttons if each in ("Give the order", "In person"))
    reply = await club.press(person, page, way)
    _note_writing(club, person, club.places.side_of(army.side), word, reply)


async def place_a_marker(club):
    if club.game.state.phase is not Phase.MARKERS:
        raise NotNow
    (person, army, unit), name = _own_unit(club), club.one_of(["Move", "Rest"])
    page = await club.type(person, "orders markers")
    if not re.search(rf"\b{army.roster[unit].name}\b(?! Brigade)", page.text):
        raise NotNow  # He answers for two seats, and this panel is the other's.
    reply = await club.fill(person, page, "Type a line", line=f"{army.roster[unit].name} {name}")
    if "Not changed" not in reply.text and not is_refusal(reply):
        party = club.places.party_of(person.id)
        marker = Marker(person.id, party, name, army.side, unit, club.game.state.turn)
        club.work = [*(each for each in club.work if not marker.replaces(each)), marker]


async def go_on_from_the_desk(club):
    umpire = club.someone(club.places.neutral)
    page = await club.type(umpire, "orders desk")
    ways = ("Begin the battle", "Go on to turn 1", "Reveal now", "End the turn")
    await club.press(umpire, page, club.one_of(each for each in page.buttons if each in ways))


async def share_out_a_brigade(club):
    person = _player(club)
    side = club.places.seats_of(person.id)[0].side
    general = f"{'UV'[side - 1]}{club.one_of([0, 1])} Brigade"
    umpire = club.someone(club.places.neutral)
    await club.type(umpire, "orders command", player=person, general=general)


async def attack(club):
    person, units = _player(club), ["French cuirassiers", "British line"]
    if club.places.seats_of(person.id)[0].side == 2:
        units = ["British heavy cavalry", "French militia"]
    page = await club.type(person, "ccn melee", attacker=units[0], defender=units[1])
    await club.press(person, page, "Attack")


async def leave_instructions(club):
    person = _player(club)
    page = await club.type(person, "ccn standing")
    await club.use(person, club.one_of(c for c in club.messages.controls_on(page) if c.options))
