"""What people do with a stored game. The writer notes what they see, and the tests compare."""

from bot.sandbox.simulator import Seen
from tests.harness.cli import verify
from tests.releases.frozen import read, reopened
from tests.releases.wording import reworded

CHANNEL_DICE = "dice"
OVER = ("ended", "archived")
WITH_TURNS = ("board", "orders")
MOST_DEFAULTS = 6
"""Enough to settle a battle or a combat, or to reach the next turn of a game that has turns."""


def reply_text(result):
    """All the pages of a reply; or a form's title, and what is already filled in on it."""
    if form := result.modal:
        fields = [label["component"] for label in form["components"]]
        chosen = [o["label"] for f in fields for o in f.get("options", ()) if o.get("default")]
        return "\n".join([form["title"], *(field.get("value") or "" for field in fields), *chosen])
    pages = filter(None, [result.response, *result.followups])
    return "\n".join(Seen(page.message).text for page in pages)


async def use_controls(venue, controls):
    """Use each in turn. Returns a complaint about each that does not do what it did."""
    complaints = []
    for control in controls:
        before = venue.mail()
        reply = reply_text(await venue.use(control))
        news = [text for key, text in venue.mail().items() if before.get(key) != text]
        seen = "\n".join([reply, *news])
        if missing := _lacking(control["shows"], seen):
            complaints.append(
                f"{venue.name}: {control['label']} ({control['id']}) lacks {missing} in:\n{seen}"
            )
    return complaints


def _lacking(phrases, text):
    return [phrase for phrase in phrases if reworded(phrase) not in text]


async def read_status(player, number):
    return [(await player.type("game status", game=number)).text]


async def read_dice(player, number):
    """Every page of the game's open rolls."""
    first = await player.type("dice history", game=number)
    return ["\n".join([page.text async for page in _pages(player, first)])]


async def read_log(venue, player, number, *, only_private=False):
    """Turn every page of the log. Returns the entries in full, newest first."""
    entries = []
    async for page in _pages(player, await player.type("game log", game=number)):
        for nth, summary in enumerate(page.text.split("[Show]")[:-1]):
            if not only_private or "· private" in summary:
                shown = await venue.press_id(player, page.button_id("Show", nth))
                entries.append(reply_text(shown))
    return entries


async def _pages(player, page):
    yield page
    while "Older" in page.buttons:
        page = await player.press("Older", page)
        yield page


async def roll_back(umpire, number):
    """Undo the last step, and then all the rest. Returns each preview, and the status after it."""
    seen = []
    for to_the_start in (False, True):
        page = await umpire.type("game rollback", game=number)
        while to_the_start and "Older" in page.buttons:
            page = await umpire.press("Older", page)
        if "Preview" in page.buttons:
            preview = await umpire.press("Preview", page, nth=-1 if to_the_start else 0)
            done = await umpire.press("Roll back, dice stand", preview)
            assert "Done" in done.text, done.text
            seen += [preview.text, *await read_status(umpire, number)]
    return seen


async def import_game(venue, export):
    """Have Carol import it and its players accept. Returns the new game's status."""
    reply = await venue.carol.type("game import", file=("game.json", export.encode()))
    assert "Imported as game" in reply.text, f"{venue.name}: {reply.text}"
    number, _kind, status = venue.games()[-1]
    if status not in OVER:
        invitation = next(post for post in reversed(venue.posts) if "Accept" in post.buttons)
        for player in venue.players:
            if f"<@{player.id}>" in invitation.text:
                await player.press("Accept", invitation)
    return await read_status(venue.carol, number)


async def take_default(umpire, number):
    """Returns whether anything that is asked had a default."""
    page = await umpire.type("game answer", game=number)
    if has_default := "Take the default" in page.buttons:
        await umpire.press("Take the default", page)
    return has_default


async def finish(venue, scene):
    """Answer with the scene's old controls, play on, and end its games. Returns complaints."""
    complaints, umpire = (
        await use_controls(venue, scene["answers"]),
        venue.named(scene["in_charge"]),
    )
    for number, kind in _under_way(venue).items():
        for _question in range(MOST_DEFAULTS):
            far_enough = kind in WITH_TURNS and not _lacking(scene["ending"], venue.said)
            if far_enough or not await take_default(umpire, number):
                break
    if missing := _lacking(scene["ending"], venue.said):
        complaints.append(f"{venue.name}: the ending lacks {missing} in:\n{venue.said}")
    for number in _under_way(venue):
        await umpire.press("End the game", await umpire.type("game end", game=number))
    return complaints + [f"{venue.name}: game {n} does not end" for n in _under_way(venue)]


def _under_way(venue):
    """Their kinds, by number."""
    games = venue.games()
    return {n: kind for n, kind, status in games if kind != CHANNEL_DICE and status not in OVER}


async def dice_verify(venue, number):
    """Whether `umpire verify` accepts the game's record."""
    return verify(venue.download(await venue.alice.type("dice verify", game=number)))[0] == 0


async def read_games(venue, scene):
    """Each game's status, dice and log, as whoever is in charge and as Alice, who plays."""
    seen, umpire = {}, venue.named(scene["in_charge"])
    for number, kind, _status in venue.games():
        seen[f"dice of game {number}"] = await read_dice(umpire, number)
        if kind != CHANNEL_DICE:
            seen[f"status of game {number}"] = await read_status(umpire, number)
            seen[f"umpire's log of game {number}"] = await read_log(venue, umpire, number)
            seen[f"player's log of game {number}"] = await read_log(
                venue, venue.alice, number, only_private=True
            )
    return seen


async def read_letters(venue, _scene):
    """What the bot has sent since it started, to the channel and to each player."""
    places = {"the channel": venue.posts} | {player.name: player.dms for player in venue.players}
    return {f"letters to {to}": [each.text for each in got] for to, got in places.items() if got}


async def roll_games_back(venue, scene):
    umpire = venue.named(scene["in_charge"])
    return {f"rollback of game {n}": await roll_back(umpire, n) for n in _under_way(venue)}


async def import_games(venue, scene):
    return {
        f"import {n}": await import_game(venue, export)
        for n, export in enumerate(scene["exports"], 1)
    }


async def verify_dice(venue, _scene):
    verified = [number for number, *_rest in venue.games() if await dice_verify(venue, number)]
    return {"verified dice": [f"game {number}" for number in verified]}


VISITS = {
    "letters": read_letters,
    "games": read_games,
    "rollbacks": roll_games_back,
    "imports": import_games,
    "dice": verify_dice,
}


async def visit_all(folder, visit):
    """Make one of the visits to every scene, on a fresh copy. Returns the texts seen, by title."""
    scenes, exports = read(folder / "scenes.json")["scenes"], read(folder / "exports.json.gz")
    seen = {}
    async with reopened(folder, with_database=visit != "imports") as venues:
        for name, venue in venues.items():
            found = await VISITS[visit](venue, scenes[name] | {"exports": exports.get(name, [])})
            seen |= {f"{name}: {title}": texts for title, texts in found.items()}
    return seen


async def use_round(folder, number):
    """Use that round of each scene's controls, on a fresh copy. Returns the complaints."""
    scenes, complaints = read(folder / "scenes.json")["scenes"], []
    async with reopened(folder) as venues:
        for name, venue in venues.items():
            for controls in scenes[name]["rounds"][number : number + 1]:
                complaints += await use_controls(venue, controls)
    return complaints


def count_rounds(folder):
    return max(len(scene["rounds"]) for scene in read(folder / "scenes.json")["scenes"].values())


async def finish_all(folder):
    """Finish every scene's games, on a fresh copy. Returns the complaints."""
    scenes = read(folder / "scenes.json")["scenes"]
    async with reopened(folder) as venues:
        return [each for name in scenes for each in await finish(venues[name], scenes[name])]
