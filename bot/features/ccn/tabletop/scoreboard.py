"""The score, and the players' own entries in it."""

from collections.abc import Callable, Iterator

from bot.engine import GameView
from bot.errors import Refused
from bot.features.ccn.kinds import SIDES
from bot.features.ccn.tabletop.which_game import (
    house_of,
    procedure_start,
    require_side,
    score_of,
    sides_run,
)
from bot.features.ccn.words import iron_will_text, troops_text
from bot.gateway import Call, chosen, route
from bot.i18n import _, ngettext
from bot.message import Button, Divider, Menu, Note, Offer, small
from bot.screens import Scene, describe, describes, reports
from rules.ccn.tabletop.procedures import LeaveSquare, Mark, Marked, ScoreStands, SquareLeft
from rules.ccn.tabletop.score import SideScore, Tallied, Tally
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
        small(_("Squares of {side}: {n}", side=scene.side(side), n=len(own.squares)))
        for side, own in event.books.items()
        if own.squares and not event.victor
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


def scoreboard(game: GameView) -> Note:
    scene, score, mine = Scene(game), score_of(game), sides_run(game)
    return Note(
        f"### {scene.title}",
        score_text(ScoreStands.of(score, house_of(game), SIDES), scene),
        *(
            Note(
                Divider(),
                f"**{scene.side(side)}**",
                *_entries(game, side, score[side], side in mine),
            )
            for side in SIDES
        ),
    )


def _entries(
    game: GameView, side: Party, own: SideScore, editable: bool
) -> Iterator[str | Menu | Offer]:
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
        now, options = getattr(own, tally), range(Tallied.most + 1)
        if editable:
            menu = tuple((str(n), label(n)) for n in options)
            yield Menu(mark.id(game.id, number, tally), menu, (str(now),))
        else:
            yield label(now)
    for index, troops in enumerate(own.squares):
        text = _("{unit}, in square", unit=troops_text(troops))
        button = Button(_("Leave square"), leave.id(game.id, number, index, game.steps))
        yield Offer(text, button) if editable else text


@route("ccn-mark")
async def mark(call: Call, game_id: int, number: int, tally: Tally) -> Note:
    async with call.games.editing(game_id) as edit:
        require_side(edit.view, SIDES[number])
        figure, value = Tallied(SIDES[number], tally), int(chosen(call)[0])
        if edit.view.figures[figure] != value:
            await edit.begin(Mark(*procedure_start(edit.view, SIDES[number]), figure, value))
    return scoreboard(edit.view)


@route("ccn-leave")
async def leave(call: Call, game_id: int, number: int, index: int, steps: int) -> Note:
    async with call.games.editing(game_id) as edit:
        require_side(edit.view, SIDES[number])
        squares = score_of(edit.view)[SIDES[number]].squares[index:]
        if edit.view.steps != steps or not squares:
            raise Refused(_("The score has changed since. `/ccn score` shows it as it is."))
        await edit.begin(LeaveSquare(*procedure_start(edit.view, SIDES[number]), squares[0]))
    return scoreboard(edit.view)
