"""The panel on which a player orders, moves and attacks."""

from collections.abc import Callable, Mapping

from bot.engine import GameView, PromptView
from bot.features.ccn.board.command_pages.attacking import aim
from bot.features.ccn.board.command_pages.codes import (
    pick_code,
    read_pick,
    strike_code,
)
from bot.features.ccn.board.command_pages.grouping import Option, menus_by_section
from bot.features.ccn.board.command_pages.moving import choose_end
from bot.features.ccn.board.command_pages.prompt import (
    back,
    plan,
    progress_at,
    whole_board,
)
from bot.features.ccn.board.hand import board_of, hand
from bot.features.ccn.board.words import pick_text
from bot.gateway import Call, reselected, route
from bot.i18n import N_, _
from bot.message import Button, Field, Form, Menu, Note, Tone, listed, small
from bot.screens import (
    OPEN_FORM,
    FormAsking,
    Mode,
    PanelAsking,
    asks,
    confirmation,
    take_answer,
)
from rules.ccn.board.hexes import label
from rules.ccn.board.ordering import Pick
from rules.ccn.board.play.questions import CommandUnits, Plan
from rules.ccn.board.play.typed_line import read_plan
from rules.ccn.board.progress import Progress
from rules.ccn.board.targets import Strike


@asks(CommandUnits)
class Commanding(PanelAsking[CommandUnits, Plan], FormAsking[CommandUnits, Plan]):
    duty = N_("move and attack")

    def label(self, answer: Plan) -> str:
        return _("turn ended") if answer == Plan() else _("your move")

    def form(self) -> Form:
        about = _("Moves, then one attack. Put “leader” before a leader who leaves his unit")
        line = Field("line", _("Hexes"), "C3-D4 E2-E3 D4xD5+B3", about=about)
        return Form(_("Type a line"), (line,))

    def read(self, typed: Mapping[str, str], game: GameView) -> Plan:
        return read_plan(typed["line"], board_of(game).progress)

    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        progress, at = board_of(game).progress, (game.id, prompt.token)
        field, side = progress.field, progress.side
        movers = [
            _option(progress, pick)
            for pick in [*progress.movers(), *progress.squares_free_to_leave()]
        ]
        strikes = progress.strikes()
        attacks = [
            Option(
                each.start,
                strike_code(each),
                f"{pick_text(field, Pick(each.start))} × {pick_text(field, Pick(each.target))}",
            )
            for each in strikes
        ]
        return Note(
            _advice(progress, can_move=bool(movers), can_attack=bool(strikes)),
            *_order_menus(progress, lambda n: order.id(*at, n, mode)),
            *menus_by_section(
                lambda n: choose_end.id(*at, n, mode), movers, side, _("Move a unit")
            ),
            *menus_by_section(lambda n: aim.id(*at, n, mode), attacks, side, _("Attack")),
            Button(_("Take back"), plan.id(*at, "back", mode))
            if self.question.can_take_back
            else None,
            Button(_("Type a line"), OPEN_FORM.id(*at, mode)),
            Button(_("Whole board"), whole_board.id(*at, mode)),
            None if mode else Button(_("My hand"), hand.id(game.id)),
            Button(
                _("End the turn") if progress.bonus is None else _("No bonus melee"),
                end_early.id(*at, mode)
                if _forgone(progress, strikes)
                else plan.id(*at, "end", mode),
                Tone.MAIN if progress.picks and not (strikes or movers) else Tone.PLAIN,
            ),
        )


def _option(progress: Progress, pick: Pick) -> Option:
    return Option(pick.place, pick_code(pick), pick_text(progress.field, pick))


def _order_menus(progress: Progress, id_of: Callable[[int], str]) -> list[Menu]:
    picks, most = progress.open_picks(), progress.licence.most
    if progress.moves and len(progress.picks) == most:
        return []
    return menus_by_section(
        id_of,
        [_option(progress, pick) for pick in picks],
        progress.side,
        chosen=tuple(map(pick_code, progress.picks)),
        hint=_("Order units"),
        several=True,
        most=most - len(set(progress.picks) - set(picks)),
    )


def _advice(progress: Progress, *, can_move: bool, can_attack: bool) -> str:
    if progress.bonus is not None:
        return _("**{hex}** may make a bonus melee.", hex=label(progress.bonus))
    if progress.combats:
        return ""
    given = progress.licence
    count = _("**Ordered: {n} of {most}.**", n=len(progress.picks), most=given.most)
    if not progress.picks and given.is_fallback:
        advice = _("You have no such troops, so it orders any one unit.")
    elif not progress.picks:
        advice = _("Tick the units to order. Then move them, and attack.")
    elif can_move:
        advice = _("Make all your moves before your first attack.")
    else:
        advice = (
            "" if can_attack else _("No ordered unit can move or attack. Press **End the turn**.")
        )
    return f"{count}\n{small(advice)}".strip()


def _forgone(progress: Progress, strikes: list[Strike]) -> str:
    """Say what ending the turn would waste. Once one unit has moved, idle ones are not queried."""
    if progress.bonus is not None:
        return ""
    if attackers := sorted({label(strike.start) for strike in strikes}):
        return _("You can still attack from {hexes}.", hexes=listed(attackers))
    if not progress.picks and progress.licence.picks:
        return _("You have ordered nobody.")
    if not progress.moves and progress.movers():
        return _("You have moved nobody.")
    return ""


@route("board-order")
async def order(call: Call, game_id: int, token: str, _menu: int, mode: Mode = Mode.OWN) -> Note:
    def read(_words: Commanding, game: GameView) -> Plan:
        ordered = map(pick_code, board_of(game).progress.picks)
        return Plan(picks=tuple(map(read_pick, reselected(call, ordered))))

    return await take_answer(call, game_id, token, mode, read)


@route("board-end")
async def end_early(call: Call, game_id: int, token: str, mode: Mode = Mode.OWN) -> Note:
    progress = await progress_at(call, game_id, token, mode)
    return confirmation(
        _("### End the turn?"),
        _forgone(progress, progress.strikes()),
        label=_("End the turn"),
        id=plan.id(game_id, token, "end", mode),
        back=back.id(game_id, token, mode),
    )
