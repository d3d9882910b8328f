"""What the controls of a panel do: picking units, stamping them, and typing a line."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.engine import GameEdit, GameView
from bot.features.orders.open_army import OpenArmy, require_umpire
from bot.features.orders.panels.briefing import briefing
from bot.features.orders.panels.intents import aim_typed, intents_form
from bot.features.orders.panels.markers import MarkerPanel
from bot.features.orders.panels.record import RecordPanel
from bot.features.orders.panels.stamping import (
    CLEAR,
    IN_FULL,
    INTENTS,
    LINE,
    MAX_LINE,
    PICK,
    REPEAT,
    SHOW,
    STAMP,
    Aim,
    Panel,
    PanelAt,
)
from bot.gateway import Call, chosen, reselected, route, submitted
from bot.i18n import _
from bot.message import Button, Form, Note, explain, small
from bot.screens import KeptText, answerable, correct_it, refilled
from rules.orders.faults import OrdersFault
from rules.orders.names import Doubt
from rules.refusals import Malformed, Refusal
from rules.table import UMPIRES

_SLIPS = (OrdersFault.NOT_A_GENERAL, OrdersFault.MORE_THAN_LOST)
"""Refusals of a line that was understood, but is worth keeping to be corrected."""


def _panel(game: GameView, at: PanelAt) -> Panel[Any]:
    """The panel that a control belongs to. Refuses anyone whose panel it is not."""
    if at.whose == "record":
        require_umpire(game)
        return RecordPanel(OpenArmy.of(game, int(at.key)), UMPIRES, at)
    return MarkerPanel.of(game, answerable(game, at.key, at.mode)[1], at.mode, at.page)


async def _read(call: Call, at: PanelAt) -> Panel[Any]:
    return _panel(await call.games.view(at.game_id, standing_in=at.whose == "for"), at)


async def _changed(
    call: Call, at: PanelAt, change: Callable[[Any, GameEdit], Awaitable[Note | None]]
) -> Note:
    """Make a change through a panel, and return its remarks above the panel as it then is."""
    async with call.games.editing(at.game_id, standing_in=at.whose == "for") as edit:
        remarks = await change(_panel(edit.view, at), edit)
    return Note(remarks, _panel(edit.view, at).note())


async def _to_selection(
    call: Call, at: PanelAt, aim: Aim, change: Callable[[Any, GameEdit], Awaitable[Note]]
) -> Note:
    """Apply a change to the picked units, then unpick them.

    With none picked a change goes to all. So a button that was drawn while some were picked then
    does nothing, or the second of a double tap would change the whole army.
    """

    async def once(panel: Panel[Any], edit: GameEdit) -> Note:
        if aim and not panel.picked:
            return Note(_("No units were picked, so that tap changed nothing."))
        remarks = await change(panel, edit)
        await panel.pick(edit, ())
        return remarks

    return await _changed(call, at, once)


@SHOW.route
async def show(call: Call, at: PanelAt) -> Note:
    return (await _read(call, at)).note()


@PICK.route
async def pick(call: Call, at: PanelAt, _menu: int) -> Note:
    async def picking(panel: Panel[Any], edit: GameEdit) -> None:
        places = reselected(call, map(str, panel.picked))
        await panel.pick(edit, [panel.side.army.present(int(place)) for place in places])

    return await _changed(call, at, picking)


@STAMP.route
async def stamp(call: Call, at: PanelAt, word: str = "", aim: Aim = "") -> Note:
    """Stamp the selection with the verb in a button's id, or the one chosen from a menu."""

    async def stamping(panel: Panel[Any], edit: GameEdit) -> Note:
        verb = panel.verb(word or chosen(call)[0])
        return await panel.stamp(edit, [(panel.selection(), verb)])

    return await _to_selection(call, at, aim, stamping)


@REPEAT.route
async def repeat(call: Call, at: PanelAt, aim: Aim = "") -> Note:
    return await _to_selection(call, at, aim, MarkerPanel.repeat)


@CLEAR.route
async def clear(call: Call, at: PanelAt, aim: Aim = "") -> Note:
    return await _to_selection(call, at, aim, MarkerPanel.clear)


@IN_FULL.route
async def in_full(call: Call, at: PanelAt) -> Note:
    panel = await _read(call, at)
    assert isinstance(panel, MarkerPanel)
    return Note(*briefing(panel.side), *panel.placed(), Button(_("Back"), SHOW.id(at)))


@INTENTS.route
async def ask_intents(call: Call, at: PanelAt) -> Form:
    panel = await _read(call, at)
    assert isinstance(panel, MarkerPanel)
    panel.side.game.require_open()
    return intents_form(panel, intents_typed.id(at))


@route("markers-aimed")
async def intents_typed(call: Call, at: PanelAt) -> Note:
    return await _changed(call, at, lambda panel, edit: aim_typed(panel, edit, submitted(call)))


@LINE.route
async def line_form(call: Call, at: PanelAt, token: str = "") -> Form:
    panel = await _read(call, at)
    panel.side.game.require_open()  # Refuse now, before a line is typed in vain.
    form = Form(_("Type a line"), (panel.line_field(),), line_typed.id(at))
    return await refilled(call, form, token)


@route("panel-typed")
async def line_typed(call: Call, at: PanelAt) -> Note:
    return await _apply(call, at, submitted(call)["line"])


@route("panel-meant")
async def corrected(call: Call, at: PanelAt, token: str, index: int) -> Note:
    kept = await call.games.drafts.load(token, KeptText)
    return await _apply(call, at, kept.suggestions[index], token)


async def _apply(call: Call, at: PanelAt, text: str, token: str = "") -> Note:
    async def stamping(panel: Panel[Any], edit: GameEdit) -> Note:
        if token and at.whose == "record":  # Or a double tap would count its casualties twice.
            await edit.use_up(token)
        return await panel.stamp(edit, panel.reader().read(text))

    try:
        return await _changed(call, at, stamping)
    except Refusal as refusal:
        if not isinstance(refusal, Malformed) and refusal.reason not in _SLIPS:
            raise
        return await _question(call, await _read(call, at), text, refusal)


async def _question(call: Call, panel: Panel[Any], text: str, refusal: Refusal) -> Note:
    """Ask about a line that was not understood, with a button for each likely correction."""
    at = panel.at
    names, (start, end) = (
        (refusal.candidates, refusal.span) if isinstance(refusal, Doubt) else ((), (0, 0))
    )
    corrections = tuple(f"{text[:start]}{each}{text[end:]}" for each in names)
    token = await call.games.drafts.save(KeptText({"line": text[:MAX_LINE]}, corrections))
    return Note(
        f"❓ {explain(refusal)}",
        *(Button(each, corrected.id(at, token, index)) for index, each in enumerate(names)),
        small(_("None of the line has been applied yet.")),
        small(_("Words I know: {words}.", words=", ".join(panel.known_words()))),
        correct_it(LINE.id(at, token)),
        Button(_("Back"), SHOW.id(at)),
    )
