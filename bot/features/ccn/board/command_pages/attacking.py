"""The page that shows an attack's dice and odds before it is made."""

from dataclasses import replace

from bot.features.ccn.board.command_pages.codes import read_strike, strike_code
from bot.features.ccn.board.command_pages.prompt import (
    back,
    plan,
    zoom_label,
)
from bot.features.ccn.board.hand import board_of
from bot.features.ccn.board.picture import board_picture
from bot.features.ccn.board.words import pick_text
from bot.features.ccn.odds import dice_and_odds
from bot.features.ccn.words import unit_text
from bot.gateway import Call, chosen, route
from bot.i18n import _
from bot.message import Button, Menu, Note, Tone, small
from bot.screens import (
    Mode,
    asked,
)
from rules.ccn.board import targets
from rules.ccn.board.ordering import Pick
from rules.ccn.board.play.questions import CommandUnits
from rules.ccn.board.progress import Stroke, Trace
from rules.ccn.board.targets import Strike
from rules.ccn.combat.attack import MAX_BATTERIES
from rules.ccn.combat.questions import Situation
from rules.ccn.combat.surroundings import Position


@route("board-aim")
async def aim(call: Call, game_id: int, token: str, _menu: int, mode: Mode = Mode.OWN) -> Note:
    return await _attack_page(call, read_strike(chosen(call)[0]), game_id, token, mode)


@route("board-guns")
async def add_guns(call: Call, game_id: int, token: str, code: str, mode: Mode = Mode.OWN) -> Note:
    strike = replace(read_strike(code), batteries=tuple(map(int, chosen(call))))
    return await _attack_page(call, strike, game_id, token, mode)


@route("board-aim-zoom")
async def zoom(
    call: Call, game_id: int, token: str, code: str, whole: bool, mode: Mode = Mode.OWN
) -> Note:
    return await _attack_page(call, read_strike(code), game_id, token, mode, whole=whole)


async def _attack_page(
    call: Call, strike: Strike, game_id: int, token: str, mode: Mode, *, whole: bool = False
) -> Note:
    game, _wait, prompt = await asked(call, game_id, token, mode)
    question, progress = prompt.question, board_of(game).progress
    assert isinstance(question, CommandUnits)
    field = progress.field
    attack, around = progress.attack(strike), targets.surroundings(field, strike)
    code = strike_code(strike)
    own = around.positions.attacker  # In fire, its support and room to retreat do not matter.
    batteries = targets.batteries_for(field, progress.side, strike)
    guns = tuple((str(place), pick_text(field, Pick(place))) for place in batteries)
    arrows = [
        Trace(Stroke.ATTACK, progress.side, place, strike.target)
        for place in (strike.start, *strike.batteries)
    ]
    focus = [] if whole else [strike.start, strike.target, *batteries]
    return Note(
        _("### Melee") if attack.is_melee else _("### Fire"),
        board_picture(field, progress.side, trail=arrows, lit=[strike.target], focus=focus),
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
        Button(zoom_label(whole=whole), zoom.id(game_id, token, code, not whole, mode)),
        Button(_("Back"), back.id(game_id, token, mode)),
    )
