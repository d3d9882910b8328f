"""The score, and the players' own entries in it."""

from collections.abc import Callable, Iterator

from bot.engine.model.game import Game
from bot.engine.play import procedures
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.features.ccn.tabletop.which_game import SIDES, require_side, setting_of, sides_run_by
from bot.features.ccn.words import iron_will_text, troops_text
from bot.gateway.call import Call
from bot.gateway.router import chosen, route
from bot.i18n import _, ngettext
from bot.message import Button, Divider, Menu, Note, Offer, small
from bot.screens.scene import Scene
from bot.screens.wording import describe, describes, reports
from rules.ccn.tabletop.procedures import LeaveSquare, Mark, Marked, ScoreStands, SquareLeft
from rules.ccn.tabletop.score import Books, Tallied, Tally
from rules.table import Party


def score_text(stands: ScoreStands, scene: Scene) -> Note:
    totals = " · ".join(f"{scene.side(side)} **{b.total}**" for side, b in stands.books.items())
    goal = (
        _("{number} to win.", number=stands.banners_to_win)
        if stands.banners_to_win
        else _("`/game rules` sets the banners needed to win.")
    )
    victory = stands.victor and Note(
        _("## {who} wins", who=scene.side(stands.victor)),
        small(_("`/game end` closes the game, and lets anyone check its dice.")),
    )
    return Note(_("🏳️ Banners: {totals}", totals=totals), victory or small(goal))


@reports
def _stands(event: ScoreStands, scene: Scene) -> Note:
    squares = (
        small(_("Squares of {side}: {n}", side=scene.side(side), n=len(books.squares)))
        for side, books in event.books.items()
        if books.squares and not event.victor
    )
    return Note(score_text(event, scene), *squares)


@reports
def _marked(event: Marked, scene: Scene) -> Note:
    return Note(f"✏️ {describe(event.figure, scene)} **{event.value}**")


@reports
def _left(event: SquareLeft, scene: Scene) -> Note:
    return Note(
        _("**{unit}**: leaves square. Any card set aside returns.", unit=troops_text(event.troops))
    )


@describes
def _mark(mark: Mark, scene: Scene) -> str:
    return f"{describe(mark.figure, scene)} {mark.value}"


@describes
def _leave(leaving: LeaveSquare, scene: Scene) -> str:
    return _("Leaving square: {unit}", unit=troops_text(leaving.troops))


def scoreboard(game: Game, user_id: int) -> Note:
    scene, (_players, score, house) = Scene(game), setting_of(game, SIDES[0])
    books = {side: score[side] for side in SIDES}
    mine = sides_run_by(game, user_id)
    return Note(
        f"### {scene.title}",
        score_text(ScoreStands(books, house.banners_to_win, score.victor(house)), scene),
        *(
            Note(
                Divider(),
                f"**{scene.side(side)}**",
                *_entries(game, side, books[side], side in mine),
            )
            for side in SIDES
        ),
    )


def _entries(game: Game, side: Party, books: Books, editable: bool) -> Iterator[str | Menu | Offer]:
    labels: dict[Tally, Callable[[int], str]] = {
        Tally.BANNERS: lambda n: ngettext(
            "{n} banner for units and leaders", "{n} banners for units and leaders", n
        ),
        Tally.OBJECTIVES: lambda n: ngettext("{n} objective banner", "{n} objective banners", n),
        Tally.HAND: lambda n: ngettext("a full hand of {n} card", "a full hand of {n} cards", n),
        Tally.IRON_WILL: iron_will_text,
    }
    number = SIDES.index(side)
    for tally, label in labels.items():
        now, options = getattr(books, tally), range(Tallied.most + 1)
        if editable:
            menu = tuple((str(n), label(n)) for n in options)
            yield Menu(mark.id(game.id, number, tally), menu, (str(now),))
        else:
            yield label(now)
    for index, troops in enumerate(books.squares):
        text = _("{unit}, in square", unit=troops_text(troops))
        button = Button(_("Leave square"), leave.id(game.id, number, index, game.steps))
        yield Offer(text, button) if editable else text


def _own_side(action: Action, call: Call, number: str) -> Party:
    require_side(action.game, call.caller.user_id, SIDES[int(number)])
    return SIDES[int(number)]


@route("ccn-mark")
async def mark(call: Call, game_id: str, number: str, tally: str) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        game, side = action.game, _own_side(action, call, number)
        figure, value = Tallied(side, Tally(tally)), int(chosen(call)[0])
        setting = setting_of(game, side)
        if figure.read(setting[1]) != value:
            await procedures.begin(action, Mark(*setting, figure, value))
    return scoreboard(game, call.caller.user_id)


@route("ccn-leave")
async def leave(call: Call, game_id: str, number: str, index: str, steps: str) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        game, side = action.game, _own_side(action, call, number)
        setting = setting_of(game, side)
        squares = setting[1][side].squares[int(index) :]
        if game.steps != int(steps) or not squares:
            raise Refused(_("The score has changed since. `/ccn score` shows it as it is."))
        await procedures.begin(action, LeaveSquare(*setting, squares[0]))
    return scoreboard(game, call.caller.user_id)
