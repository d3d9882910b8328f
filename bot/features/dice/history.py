"""/dice history."""

from bot.engine import GameView
from bot.features.dice.results import brief
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note, Paging, labelled, name, plain, shorten, small
from bot.screens import Scene, purpose
from rules.dice.chain import DEFAULT, Link
from rules.dice.requests import results_of
from rules.dice.source import Stream
from rules.table import Party

PAGE = 8


@route("dice-history")
async def turn_page(call: Call, game_id: int, stream: Stream, page: int) -> Note:
    return await history(call, await call.games.view(game_id), stream, page)


async def history(call: Call, game: GameView, stream: Stream = Stream.OPEN, page: int = 0) -> Note:
    """Show a page of rolls, newest first. Hidden ones that were never announced are left out."""
    is_open = stream is Stream.OPEN
    numbers = range(1, game.open_dice.length + 1) if is_open else sorted(game.hidden_rolls)
    paging = Paging(len(numbers), PAGE, page)
    lines, records = [], call.games.records
    for number in numbers[::-1][paging.skip : paging.skip + PAGE]:
        if is_open:
            lines.append(_line((await records.open_rolls(game, number, number))[0], game, stream))
        elif link := await records.hidden_roll(game, number):
            lines.append(_line(link, game, stream))
        else:
            lines.append(_("`{number}` Not revealed.", number=number))
    other = Stream.HIDDEN if is_open else Stream.OPEN
    return Note(
        f"### {Scene(game).title} · {name(stream)}",
        *lines or [_("Nothing has been rolled yet. `/roll` begins.")],
        paging.footer(lambda page: turn_page.id(game.id, stream, page)),
        Button(name(other), turn_page.id(game.id, other, 0)) if game.hidden_rolls else None,
    )


def _line(link: Link, game: GameView, stream: Stream) -> str:
    label, number = link.label, f"`{link.number}`"
    if not link.faces:
        rolls = shorten(", ".join(map(str, link.voids or link.erases)), 100)
        what = (
            _("Voids these rolls, which a rollback undid: {rolls}.", rolls=rolls)
            if link.voids
            else _("Erases the name of the roller of {rolls}, at their request.", rolls=rolls)
        )
        return f"{number} {what}"
    who = plain(label.name) if label and label.who else _("a former player")
    remarks = [plain(shorten(purpose(label.why), 120))] if label and label.why else []
    if label and label.proxy == DEFAULT:
        remarks.append(_("rolled by default"))
    elif label and label.proxy:
        remarks.append(_("rolled for them by {who}", who=Scene(game).who(Party(label.proxy))))
    if link.physical:
        remarks.append(_("physical dice"))
    if link.number in game.voided[stream]:
        remarks.append(_("**voided**"))
    result = brief(link.dice, results_of(link.dice, link.faces))
    line = labelled(f"{number} **{who}**, {plain(shorten(link.dice, 40))}", result)
    return f"{line}\n{small(' · '.join(remarks))}".rstrip()
