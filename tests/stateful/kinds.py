"""Each kind of game: how it begins, and how often each move is tried in it."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.harness import board, campaign, orders
from tests.stateful import answers, play, rulings, upsets

ANSWERS = {
    answers.answer: 30,
    answers.answer_an_invitation: 14,
    answers.vote: 30,
    upsets.let_time_pass: 5,
    upsets.restart: 1,
    upsets.erase: 1,
}
DICE = {play.roll: 4, play.ask_for_rolls: 1, play.ask_for_choices: 1}
RULINGS = {
    answers.answer_for_an_absentee: 3,
    rulings.seat: 3,
    rulings.replace: 3,
    rulings.seat_the_umpire: 1,
    rulings.name_or_remove_an_umpire: 2,
    rulings.look: 1,
    rulings.pace: 3,
    rulings.extend: 2,
    rulings.take_defaults: 2,
    rulings.pause: 1,
    rulings.resume: 30,
    rulings.set_a_house_rule: 1,
    rulings.switch_dice: 1,
    rulings.correct: 1,
    rulings.roll_back: 7,
    rulings.call_off: 2,
    rulings.concede: 0.7,
    rulings.move: 1,
    rulings.end: 0.3,
    rulings.nudge: 1,
    upsets.pry: 4,
    upsets.export: 1,
    upsets.move_by_export: 1.5,
    upsets.end_the_original: 3,
}


@dataclass(frozen=True)
class Kind:
    begin: Callable
    moves: dict[Callable, float]
    """Each with its weight. One that cannot be made is passed over."""


async def _seat(club, founder, *seats):
    for person, side in seats:
        await club.type(founder, "game seat", player=person, side=side)
        accept = club.messages.newest_controls(person, lambda each: each.route == "invitation")
        await club.use(person, accept[0])


async def _lasting(club, kind, sides, *, umpired):
    """Alice and Bob are enemies. With no umpire, Alice or the server's manager founds it."""
    world, names = club.world, sides.split(", ")
    founder = world.carol if umpired else club.one_of([world.alice, world.uma])
    await club.look(founder, "game create", kind=kind, name="x", sides=sides, umpire=umpired)
    club.follow_newest_game(founder)
    await _seat(club, founder, *[(world.alice, names[0])] * umpired, (world.bob, names[1]))


async def one_naval_battle(club):
    world = club.world
    if club.chance(0.5):
        await club.look(world.alice, "naval battle", opponent=world.bob)
        club.follow_newest_game(world.alice)
    else:
        sides = {"attacker": world.alice, "defender": world.bob, "enter_forces": club.chance(0.3)}
        await club.look(world.carol, "naval umpire", **sides)
        club.follow_newest_game(world.carol)


async def naval_series(club):
    await _lasting(club, "naval", "Britain, France, Spain", umpired=club.chance(0.6))


async def land_series(club):
    await _lasting(club, "land", "France, Austria, Russia", umpired=club.chance(0.6))


async def solo_battle(club):
    await club.look(club.world.alice, "naval solo")
    club.follow_newest_game(club.world.alice)


async def naval_campaign(club, month=1):
    """Two fleets lie at Cadiz. The French has troops, so a lost battle asks which of them drown."""
    world = club.world
    await club.look(world.carol, "campaign start", month=month, year=1805)
    club.follow_newest_game(world.carol)
    await _seat(club, world.carol, (world.alice, "Britain"), (world.bob, "France"))
    await campaign.form(world.alice, "20S")
    page = await campaign.form(world.bob, "8S")
    page = await world.bob.choose(page, page.options[0])
    await world.bob.fill("Load a corps", page, name="I", infantry="4", cavalry="2")


async def campaign_in_sequence(club):
    """The same fleets in February, so that an economic phase is near, with the sequence on."""
    await naval_campaign(club, month=2)
    carol = club.world.carol
    await club.press(carol, await club.type(carol, "campaign advance"), "Run the sequence")


async def battle_of_orders(club):
    """Alice and Dave have a French brigade each."""
    world = club.world
    await _lasting(club, "orders", "France, Britain", umpired=True)
    await _seat(club, world.carol, (world.dave, "France"))
    for person, prefix in ((world.alice, "U"), (world.bob, "V")):
        page = await club.type(person, "orders army", file=orders.army_of(10, prefix))
        await club.press(person, page, "Use this army")
    for person, general in ((world.dave, "U1 Brigade"), (world.alice, "France")):
        await club.type(world.carol, "orders command", player=person, general=general)
    await club.press(world.carol, await club.type(world.carol, "orders desk"), "Begin the battle")


async def tabletop_game(club):
    world = club.world
    if club.chance(0.4):
        await _lasting(club, "ccn", "France, Britain", umpired=True)
        return
    units = {"attacker": "French cuirassiers", "defender": "British line"}
    page = await club.look(world.alice, "ccn melee", opponent=world.bob, **units)
    await club.press(world.alice, page, "Attack")
    club.follow_newest_game(world.alice)


async def board_game(club):
    founder = club.one_of([club.world.alice, club.world.uma])
    file = "skirmish.txt", board.SKIRMISH.encode()
    page = await club.look(founder, "board start", opponent=club.world.bob, file=file)
    await club.press(founder, page, "Begin")
    club.follow_newest_game(founder)


async def board_against_the_computer(club):
    """It has guerrillas and a Mother Russia roll, which fall to either player."""
    alice, text = club.world.alice, board.SKIRMISH.replace("French", "Russian")
    file = "skirmish.txt", f"{text}guerrillas: 2\nMother Russia: yes".encode()
    page = await alice.choose(await alice.type("board start", file=file), _EASY)
    if club.chance(0.5):
        page = await alice.press("Take the other side", page)
    await club.press(alice, page, "Begin")
    club.follow_newest_game(alice)


async def any_game(club):
    await _lasting(club, "other", "North, South, East", umpired=club.chance(0.5))


async def channel_dice(club):
    await club.look(club.world.alice, "roll", dice="d6")
    club.follow_newest_game(club.world.alice)


_EASY = "Against the computer, easy"
_BOARD = {answers.answer: 50, play.leave_instructions: 2, rulings.call_in_the_computer: 2}
_ALWAYS = ANSWERS | DICE | RULINGS
_MORE_DICE = {play.ask_for_rolls: 6, play.ask_for_choices: 6, upsets.erase: 4}
_NAVAL = {play.challenge: 8, play.seat_the_computer: 2, play.fight_the_computer: 5}
_CAMPAIGN = {
    play.enter_income: 12,
    play.form_a_fleet: 2,
    play.correct_the_books: 2,
    play.give_battle: 12,
    play.advance_the_month: 8,
}
_ORDERS = {
    answers.answer: 15,
    play.write_an_order: 10,
    play.place_a_marker: 20,
    play.go_on_from_the_desk: 10,
    play.share_out_a_brigade: 2,
}
KINDS = {
    "one-off": Kind(one_naval_battle, _ALWAYS | {play.seat_the_computer: 1}),
    "series": Kind(naval_series, _ALWAYS | _NAVAL),
    "land": Kind(land_series, _ALWAYS | {play.challenge_on_land: 10, answers.answer: 60}),
    "solo": Kind(solo_battle, _ALWAYS),
    "campaign": Kind(naval_campaign, _ALWAYS | _CAMPAIGN),
    "sequence": Kind(campaign_in_sequence, _ALWAYS | _CAMPAIGN | {answers.answer: 90}),
    "campaign-ashore": Kind(naval_campaign, _ALWAYS | _CAMPAIGN | {play.challenge_on_land: 12}),
    "orders": Kind(battle_of_orders, _ALWAYS | _ORDERS),
    "tabletop": Kind(tabletop_game, _ALWAYS | {play.attack: 15, play.leave_instructions: 2}),
    "board": Kind(board_game, _ALWAYS | _BOARD),
    "board-computer": Kind(board_against_the_computer, _ALWAYS | _BOARD),
    "any-game": Kind(any_game, _ALWAYS | _MORE_DICE),
    "channel-dice": Kind(channel_dice, ANSWERS | DICE | _MORE_DICE | {rulings.call_off: 1}),
}
