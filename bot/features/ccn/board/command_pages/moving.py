"""The page on which a player chooses where a piece goes."""

from collections.abc import Callable

from bot.features.ccn.board.close_up import with_nearest_enemy
from bot.features.ccn.board.command_pages.codes import pick_code, read_pick
from bot.features.ccn.board.command_pages.grouping import by_bearing
from bot.features.ccn.board.command_pages.prompt import back, plan, progress_at, zoom_label
from bot.features.ccn.board.picture import board_picture
from bot.features.ccn.board.words import pick_text
from bot.gateway import Call, chosen, route
from bot.i18n import _
from bot.message import Button, Divider, Menu, Note, Tone, name, small
from bot.screens import (
    Mode,
)
from rules.ccn.board.hexes import OFF_THE_BOARD, Hex, label
from rules.ccn.board.ordering import Pick
from rules.ccn.board.progress import Move, Progress

_MUSKET_SHOT = 2
_MOST_BUTTONS = 18
"""All within two hexes. More would not fit one message with their headings."""


@route("board-move")
async def choose_end(
    call: Call, game_id: int, token: str, _menu: int, mode: Mode = Mode.OWN
) -> Note:
    return await _move_page(call, read_pick(chosen(call)[0]), game_id, token, mode)


@route("board-move-zoom")
async def zoom(
    call: Call, game_id: int, token: str, code: str, whole: bool, mode: Mode = Mode.OWN
) -> Note:
    return await _move_page(call, read_pick(code), game_id, token, mode, whole=whole)


async def _move_page(
    call: Call, pick: Pick, game_id: int, token: str, mode: Mode, *, whole: bool = False
) -> Note:
    progress, code = await progress_at(call, game_id, token, mode), pick_code(pick)
    field, ways = progress.field, progress.ways(pick)
    ends = [end for end in ways if end != OFF_THE_BOARD]
    armed = {end for end in ends if progress.could_attack_after(Move(pick, end))}
    focus = with_nearest_enemy(field, progress.side, [pick.place, *ends], within=_MUSKET_SHOT)

    def to(end: object) -> str:
        return plan.id(game_id, token, f"{code}>{end}", mode)

    return Note(
        _("### Where does {unit} go?", unit=pick_text(field, pick)),
        board_picture(
            field, progress.side, trail=progress.trail, lit=ends, focus=() if whole else focus
        ),
        small(_("🎯 It could attack from there.")) if armed else None,
        _destinations(progress, by_bearing(pick.place, ends, progress.side), armed, to),
        Divider(),
        Button(_("Leave the field"), to(OFF_THE_BOARD), Tone.MAIN)
        if OFF_THE_BOARD in ways
        else None,
        Button(_("Leave square"), to("out"), Tone.MAIN)
        if pick in progress.squares_free_to_leave()
        else None,
        Button(zoom_label(whole=whole), zoom.id(game_id, token, code, not whole, mode)),
        Button(_("Back"), back.id(game_id, token, mode)),
    )


def _destinations(
    progress: Progress, groups: dict[str, list[Hex]], armed: set[Hex], to: Callable[[object], str]
) -> Note:
    """Buttons under each heading or, if there are many, a menu for each."""

    def named(end: Hex) -> str:
        return f"{label(end)} 🎯" if end in armed else label(end)

    def option(end: Hex) -> tuple[str, str]:
        country = progress.field.country
        place = f" ({country.names[end]})" if end in country.names else ""
        return str(end), f"{named(end)} {name(country.at(end))}{place}"

    if sum(map(len, groups.values())) <= _MOST_BUTTONS:
        return Note(
            *(
                Note(small(heading), *(Button(named(end), to(end)) for end in ends))
                for heading, ends in groups.items()
            )
        )
    # Leading noughts keep the menus' ids apart, and change no number.
    return Note(
        *(
            Menu(to("0" * n), tuple(map(option, ends)), hint=heading)
            for n, (heading, ends) in enumerate(groups.items())
        )
    )
