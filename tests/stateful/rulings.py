"""Moves that rule on a game. Most are tried by someone in charge, and some by anyone at all."""

from bot.engine import Status
from tests.stateful.answers import vote_on
from tests.stateful.club import NotNow, is_refusal


def _ruler(club):
    if club.chance(0.1):
        return club.one_of([club.world.uma, *club.among(club.places.everyone)])
    return club.someone(club.places.in_charge)


async def _confirmed(club, person, command, label):
    return await club.press(person, await club.type(person, command), label)


async def _give_seat(club, command, **options):
    ruler = _ruler(club)
    page = await club.type(ruler, command, **options)
    if "Take the seat" in page.buttons:
        await club.press(ruler, page, "Take the seat")


def _unseated(club):
    return club.one_of(each for each in club.people if each.id not in club.places.players)


def any_side(club):
    number = club.one_of(range(len(club.game.sides[:4])))
    return club.game.sides[number] or str(number + 1)


async def seat(club):
    await _give_seat(club, "game seat", player=_unseated(club), side=any_side(club))


async def replace(club):
    given = {"substitute": _unseated(club)} if club.chance(0.6) else {}
    await _give_seat(club, "game replace", player=club.someone(club.places.players).name, **given)


async def seat_the_umpire(club):
    """After a look at the secrets, as often as not."""
    umpire, leaver = club.someone(club.places.neutral), club.someone(club.places.players)
    if club.chance(0.5):
        await look(club, umpire)
    await _give_seat(club, "game replace", player=leaver.name, substitute=umpire)


async def name_or_remove_an_umpire(club):
    person = club.one_of(club.people)
    ruler = club.world.uma if club.chance(0.4) else _ruler(club)
    await club.type(ruler, "game umpire", person=person, remove=person.id in club.places.umpires)


async def look(club, umpire=None):
    umpire = umpire or club.someone(club.places.umpires)
    if not is_refusal(await club.type(umpire, "game look")):
        club.has_looked = umpire.id


async def pace(club):
    at_deadline = club.one_of(["default", "default", "wait"])
    amount = club.one_of([0, 1, 1, 2])
    await club.type(_ruler(club), "game pace", amount=amount, at_deadline=at_deadline)


async def extend(club):
    if not club.game.pace:
        raise NotNow
    await club.type(_ruler(club), "game extend", amount=1)


async def take_defaults(club):
    club.one_of(club.game.running)
    await _confirmed(club, _ruler(club), "game answer", "Take the default")


async def call_in_the_computer(club):
    ruler = _ruler(club)
    if club.chance(0.7):
        await _confirmed(club, ruler, "game answer", "Computer: this turn")
    else:
        asked = await _confirmed(club, ruler, "game answer", "Computer: from now on")
        await club.press(ruler, asked, "Hand it over")


async def pause(club):
    await club.type(_ruler(club), "game pause")


async def resume(club):
    if club.game.status is not Status.PAUSED:
        raise NotNow
    await club.type(_ruler(club), "game resume")


_HOUSE_RULES = {
    "orders": ("Blind game", ["on", "off"]),
    "ccn": ("Banners to win", ["3", "5"]),
    "naval": ("Britain's +1 to fire", ["on", "off"]),
    "land": ("Cavalry bonuses", ["on", "off"]),
    "campaign": ("Britain's +1 to fire", ["on", "off"]),
}


async def set_a_house_rule(club):
    if club.game.kind not in _HOUSE_RULES:
        raise NotNow
    setting, values = _HOUSE_RULES[club.game.kind]
    await club.type(_ruler(club), "game rules", setting=setting, value=club.one_of(values))


async def switch_dice(club):
    await club.type(_ruler(club), "game dice", physical=not club.game.physical_dice)


async def correct(club):
    """Any figure but those that the check of results counts."""
    ruler = _ruler(club)
    offered = await ruler.member.autocomplete(
        ruler.channel, "game correct", "figure", "", game=club.game.number
    )
    names = (choice["name"] for choice in offered)
    figure = club.one_of(name for name in names if "hulks" in name.lower() or "Iron" in name)
    await club.type(ruler, "game correct", figure=figure, value=club.one_of(range(3)), reason="x")


async def roll_back(club):
    club.one_of(club.game.undoable)
    ruler = _ruler(club)
    page = await club.type(ruler, "game rollback")
    previews = [c for c in club.messages.controls_on(page) if c.route == "preview-rollback"]
    page = await club.use(ruler, club.one_of(previews[: club.one_of([1, 3, 8])]))
    await club.press(ruler, page, f"Roll back, {club.one_of(['dice stand', 'void the dice'])}")


async def call_off(club):
    running, ruler = club.one_of(club.game.running), _ruler(club)
    wanted = f"call-off:{club.game.id}:{running.id}"
    buttons = club.messages.newest_controls(ruler, lambda each: each.id == wanted)
    await club.use(ruler, club.one_of(buttons))


async def concede(club):
    await _confirmed(club, club.someone(club.places.players), "game concede", "Concede")


async def move(club):
    elsewhere = next(each for each in club.channels if each.id != club.game.channel_id)
    await club.type(_ruler(club), "game move", channel=elsewhere)


async def end(club):
    await _confirmed(club, _ruler(club), "game end", "End the game")


async def nudge(club):
    club.one_of(club.game.running)
    await _confirmed(club, club.someone(club.places.everyone), "game status", "Nudge")


async def wind_up(club):
    """Those who have accepted must be able to end the game, whoever has not."""
    places = club.places
    joined = {each.user_id for each in club.game.people if each.accepted or each.sides_held}
    if not places.in_charge:
        raise NotNow
    first = club.someone(places.in_charge)
    await club.press(first, await club.type(first, "game end"), "End the game")
    for person in club.among(places.players & joined - {first.id}):
        club.reload()
        for motion in (each for each in club.game.motions if each.ruling.stored_as == "desk.End"):
            await vote_on(club, motion, person, agrees=True)
    club.reload()
    assert club.game.is_over, "its people cannot end the game"
