"""The panel on which a player orders, moves and attacks."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from bot.engine import GameView, PromptView
from bot.features.ccn.board.hand import board_of, hand
from bot.features.ccn.board.picture import board_picture
from bot.features.ccn.board.words import pick_text
from bot.features.ccn.odds import dice_and_odds
from bot.features.ccn.words import unit_text
from bot.gateway import Call, chosen, reselected, route
from bot.i18n import N_, _
from bot.message import Button, Field, Form, Menu, Note, Tone, listed, menus, name, small
from bot.screens import (
    OPEN_FORM,
    FormAsking,
    Mode,
    PanelAsking,
    asked,
    asks,
    confirmation,
    controls,
    prompt_note,
    take_answer,
)
from rules.ccn.board import targets
from rules.ccn.board.hexes import label
from rules.ccn.board.ordering import Pick
from rules.ccn.board.play.questions import CommandUnits, Plan
from rules.ccn.board.play.typed_line import read_plan
from rules.ccn.board.progress import Move, Progress, Stroke, Trace
from rules.ccn.board.targets import Strike
from rules.ccn.combat.attack import MAX_BATTERIES
from rules.ccn.combat.questions import Situation
from rules.ccn.combat.surroundings import Position

_MOST_BUTTONS = 20


def _code(pick: Pick) -> str:
    return f"{pick.place}{'*' * pick.leader}"


def _pick(code: str) -> Pick:
    return Pick(int(code.rstrip("*")), code.endswith("*"))


def _strike_code(strike: Strike) -> str:
    return ".".join(map(str, (strike.start, strike.target, *strike.batteries)))


def _strike(code: str) -> Strike:
    start, target, *batteries = map(int, code.split("."))
    return Strike(start, target, tuple(batteries))


@asks(CommandUnits)
class Commanding(PanelAsking[CommandUnits, Plan], FormAsking[CommandUnits, Plan]):
    duty = N_("move and attack")

    def label(self, answer: Plan) -> str:
        return _("The end of the turn") if answer == Plan() else _("The order")

    def form(self) -> Form:
        about = _("Moves, then one attack. Put “leader” before a leader who leaves his unit")
        line = Field("line", _("Hexes"), "C3-D4 E2-E3 D4xD5+B3", about=about)
        return Form(_("Type a line"), (line,))

    def read(self, typed: Mapping[str, str], game: GameView) -> Plan:
        return read_plan(typed["line"], board_of(game).progress)

    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        progress, at = board_of(game).progress, (game.id, prompt.token)
        field = progress.field

        movers = [
            (_code(pick), pick_text(field, pick))
            for pick in [*progress.movers(), *progress.squares_free_to_leave()]
        ]
        strikes = progress.strikes()
        attacks = [
            (
                _strike_code(each),
                f"{pick_text(field, Pick(each.start))} × {pick_text(field, Pick(each.target))}",
            )
            for each in strikes
        ]
        return Note(
            _advice(progress, can_move=bool(movers), can_attack=bool(strikes)),
            *_order_menus(progress, lambda n: order.id(*at, n, mode)),
            *menus(lambda n: choose_end.id(*at, n, mode), movers, hint=_("Move a unit")),
            *menus(lambda n: aim.id(*at, n, mode), attacks, hint=_("Attack")),
            Button(_("Take back"), plan.id(*at, "back", mode))
            if self.question.can_take_back
            else None,
            Button(_("Type a line"), OPEN_FORM.id(*at, mode)),
            None if mode else Button(_("My hand"), hand.id(game.id)),
            Button(
                _("End the turn") if progress.bonus is None else _("No bonus melee"),
                end_early.id(*at, mode)
                if _forgone(progress, strikes)
                else plan.id(*at, "end", mode),
                Tone.MAIN if progress.picks and not (strikes or movers) else Tone.PLAIN,
            ),
        )


def _order_menus(progress: Progress, id_of: Callable[[int], str]) -> list[Menu]:
    picks, most = progress.open_picks(), progress.licence.most
    if progress.moves and len(progress.picks) == most:
        return []
    return menus(
        id_of,
        [(_code(pick), pick_text(progress.field, pick)) for pick in picks],
        chosen=tuple(map(_code, progress.picks)),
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
        advice = "" if can_attack else _("No ordered unit can move or attack.")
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
        ordered = map(_code, board_of(game).progress.picks)
        return Plan(picks=tuple(map(_pick, reselected(call, ordered))))

    return await take_answer(call, game_id, token, mode, read)


@route("board-plan")
async def plan(call: Call, game_id: int, token: str, what: str, mode: Mode = Mode.OWN) -> Note:
    """Answer with `what`: `back`, `end`, an attack, or `piece>hex`, whose hex a menu may add."""
    piece, arrow, end = "".join([what, *chosen(call)]).partition(">")
    if arrow:
        answer = Plan(moves=(Move(_pick(piece), int(end) if end.isdecimal() else None),))
    else:
        answer = Plan(take_back=what == "back") if what.isalpha() else Plan(strike=_strike(what))
    return await take_answer(call, game_id, token, mode, lambda _words, _game: answer)


@route("board-panel")
async def back(call: Call, game_id: int, token: str, mode: Mode = Mode.OWN) -> Note:
    game, wait, prompt = await asked(call, game_id, token, mode)
    return prompt_note(game, wait, prompt, controls(game, prompt, mode))


@route("board-end")
async def end_early(call: Call, game_id: int, token: str, mode: Mode = Mode.OWN) -> Note:
    progress = await _progress(call, game_id, token, mode)
    return confirmation(
        _("### End the turn?"),
        _forgone(progress, progress.strikes()),
        label=_("End the turn"),
        id=plan.id(game_id, token, "end", mode),
        back=back.id(game_id, token, mode),
    )


async def _progress(call: Call, game_id: int, token: str, mode: Mode) -> Progress:
    return board_of((await asked(call, game_id, token, mode))[0]).progress


@route("board-move")
async def choose_end(
    call: Call, game_id: int, token: str, _menu: int, mode: Mode = Mode.OWN
) -> Note:
    progress, pick = await _progress(call, game_id, token, mode), _pick(chosen(call)[0])
    field, ends = progress.field, sorted(progress.ways(pick), key=label)

    def to(end: object, piece: str = _code(pick)) -> str:
        return plan.id(game_id, token, f"{piece}>{end}", mode)

    armed = {end for end in ends if progress.could_attack_after(Move(pick, end))}
    labels = {end: f"{label(end)} 🎯" if end in armed else label(end) for end in ends}
    buttons = [Button(labels[end], to(end)) for end in ends]
    options = [(str(end), f"{labels[end]} {name(field.country.at(end))}") for end in ends]
    return Note(
        _("### Where does {unit} go?", unit=pick_text(field, pick)),
        board_picture(field, progress.side, trail=progress.trail, lit=ends),
        small(_("🎯 It could attack from there.")) if armed else None,
        # Leading noughts keep the menus' ids apart, and change no number.
        *(
            buttons
            if len(ends) <= _MOST_BUTTONS
            else menus(lambda n: to("0" * n), options, hint=_("Choose"))
        ),
        Button(_("Leave square"), to("out"), Tone.MAIN)
        if pick in progress.squares_free_to_leave()
        else None,
        Button(_("Back"), back.id(game_id, token, mode)),
    )


@route("board-aim")
async def aim(call: Call, game_id: int, token: str, _menu: int, mode: Mode = Mode.OWN) -> Note:
    return await _attack_page(call, _strike(chosen(call)[0]), game_id, token, mode)


@route("board-guns")
async def add_guns(call: Call, game_id: int, token: str, code: str, mode: Mode = Mode.OWN) -> Note:
    strike = replace(_strike(code), batteries=tuple(map(int, chosen(call))))
    return await _attack_page(call, strike, game_id, token, mode)


async def _attack_page(call: Call, strike: Strike, game_id: int, token: str, mode: Mode) -> Note:
    game, _wait, prompt = await asked(call, game_id, token, mode)
    question, progress = prompt.question, board_of(game).progress
    assert isinstance(question, CommandUnits)
    field = progress.field
    attack, around = progress.attack(strike), targets.surroundings(field, strike)
    code = _strike_code(strike)
    own = around.positions.attacker  # In fire, its support and room to retreat do not matter.
    guns = tuple(
        (str(place), pick_text(field, Pick(place)))
        for place in targets.batteries_for(field, progress.side, strike)
    )
    arrows = [
        Trace(Stroke.ATTACK, progress.side, place, strike.target)
        for place in (strike.start, *strike.batteries)
    ]
    return Note(
        _("### Melee") if attack.is_melee else _("### Fire"),
        board_picture(field, progress.side, trail=arrows),
        unit_text(attack.units.attacker, own if attack.is_melee else Position(own.ground)),
        _("against {unit}", unit=unit_text(attack.units.defender, around.positions.defender)),
        Menu(
            add_guns.id(game_id, token, code, mode),
            guns,
            tuple(map(str, strike.batteries)),
            _("Add guns in support"),
            several=True,
            most=MAX_BATTERIES,
        )
        if guns
        else None,
        dice_and_odds(Situation(attack, around, question.camps)),
        None if progress.combats else small(_("After this, no move can be made or taken back.")),
        Button(_("Attack"), plan.id(game_id, token, code, mode), Tone.MAIN),
        Button(_("Back"), back.id(game_id, token, mode)),
    )
