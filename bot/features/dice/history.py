"""/dice history."""

from bot.engine.dice import record
from bot.engine.model.game import Game
from bot.features.dice.hidden import may_see
from bot.features.dice.results import brief
from bot.gateway.call import Call
from bot.gateway.router import route
from bot.i18n import _
from bot.message import Button, Note, Paging, labelled, name, plain, shorten, small
from bot.screens.scene import Scene
from rules.dice.chain import DEFAULT, Link
from rules.dice.requests import results_of
from rules.dice.source import Stream
from rules.table import Party

PAGE = 8


@route("dice-history")
async def turn_page(call: Call, game_id: str, stream: str, page: str) -> Note:
    return await history(
        call, await call.engine.read(int(game_id), call.caller), Stream(stream), int(page)
    )


async def history(call: Call, game: Game, stream: Stream = Stream.OPEN, page: int = 0) -> Note:
    """Of the hidden dice, only the rolls that the channel was told of are listed."""
    is_open = stream is Stream.OPEN
    numbers = range(1, game.chains[stream].length + 1) if is_open else sorted(game.hidden_rolls)
    paging = Paging(len(numbers), PAGE, page)
    lines = []
    async with call.engine.database.read() as db:
        for number in numbers[::-1][paging.skip : paging.skip + PAGE]:
            if is_open or may_see(game, call.caller.user_id, number):
                [link] = await record.links(db, game, stream, number, number)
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


def _line(link: Link, game: Game, stream: Stream) -> str:
    label, number = link.label, f"`{link.number}`"
    if not link.faces:
        rolls = shorten(", ".join(map(str, link.voids or link.erases)), 100)
        what = (
            _("Voids {rolls}.", rolls=rolls)
            if link.voids
            else _("Erases the roller of {rolls}.", rolls=rolls)
        )
        return f"{number} {what}"
    who = plain(label.name) if label and label.who else _("a former player")
    remarks = [plain(shorten(label.why, 80))] if label and label.why else []
    if label and label.proxy == DEFAULT:
        remarks.append(_("rolled by default"))
    elif label and label.proxy:
        remarks.append(_("rolled for them by {who}", who=Scene(game).who(Party(label.proxy))))
    if link.physical:
        remarks.append(_("physical dice"))
    if link.number in game.voided.get(stream, ()):
        remarks.append(_("**voided**"))
    result = brief(link.dice, results_of(link.dice, link.faces))
    line = labelled(f"{number} **{who}**, {plain(shorten(link.dice, 40))}", result)
    return f"{line}\n{small(' · '.join(remarks))}".rstrip()
