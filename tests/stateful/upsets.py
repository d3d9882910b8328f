"""Moves that happen to a game: time, restarts, erasure, prying, export and import."""

from tests.stateful.club import NotNow, is_refusal

_PAGES = {
    "orders": ["orders give", "orders army", "orders markers", "orders desk", "orders debrief"],
    "campaign": ["campaign navy"],
    "board": ["board hand"],
    "ccn": ["ccn standing"],
}


async def let_time_pass(club):
    hours = club.one_of([5, 19, 25, 49, 73])
    club.diary.append(f"    {hours} hours")
    await club.world.wait(hours=hours)


async def restart(club):
    await club.world.restart(cleanly=club.chance(0.5), hours=club.one_of([0, 3]))


async def erase(club):
    person = club.someone({each.user_id for each in club.game.people})
    page = await club.press(person, await club.look(person, "privacy"), "Erase my data")
    await club.press(person, page, "Erase for good")
    club.messages.give_up([person.id])  # The bot has forgotten where his DMs are.


async def pry(club):
    """Someone, if possible an invitee, opens a page of the game or of one that it has replaced."""
    invited, game = club.among(club.places.invited), club.one_of(club.games)
    person = club.one_of(invited if invited and club.chance(0.6) else club.people)
    command = club.one_of(["game log", "game export", *_PAGES.get(game.kind, ())])
    page = await club.look(person, command, game=game.number)
    if command == "game export" and not is_refusal(page):
        file = club.world.download(page).decode()
        assert not [each for each in club.secrets if each.word in file], "an export holds a secret"
    for label in {"Show private edits", "Ledger"} & set(page.buttons):
        await club.press(person, page, label, only_looks=True)


async def export(club):
    umpire = club.someone(club.places.neutral)
    page = await club.type(umpire, "game export", full=True)
    club.exports.append(club.world.download(page))
    club.has_looked = umpire.id
    return umpire, page


async def move_by_export(club):
    """Import a fresh export, perhaps after retiring the game, or else an earlier one."""
    if not club.exports or club.chance(0.5):
        umpire, page = await export(club)
        if club.chance(0.4):
            await club.press(umpire, page, "Retire it here")
    importer = club.someone(club.places.umpires if club.chance(0.7) else club.places.everyone)
    file, channel = ("game.json", club.exports[-1]), club.one_of(club.channels)
    reply = await club.look(importer, "game import", file=file, channel=channel)
    assert not is_refusal(reply), "a full export cannot be imported"
    club.follow_newest_game(importer)
    club.exports, club.has_looked = [], importer.id


async def end_the_original(club):
    if len(club.games) < 2:
        raise NotNow
    original = club.games[-2]
    umpire = club.someone({each.user_id for each in original.people if each.umpire})
    page = await club.look(umpire, "game end", game=original.number)
    await club.press(umpire, page, "End the game", only_looks=True)
