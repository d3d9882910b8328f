"""The private panel on which a combat is described, with its dice, before anything is rolled."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine import GameView
from bot.errors import Refused
from bot.features.ccn.odds import dice_and_odds
from bot.features.ccn.tabletop.combat_draft import CombatDraft
from bot.features.ccn.tabletop.controls import Control, controls
from bot.features.ccn.tabletop.which_game import enemy_of, require_side, runs_both, sides_run
from bot.features.ccn.words import range_text, troops_text, unit_text
from bot.gateway import Call, chosen, route
from bot.i18n import _
from bot.message import Button, Divider, Menu, Note, Offer, Tone, explain, small
from bot.screens import Scene, waiting_for
from rules.ccn import Unit
from rules.ccn.combat.count import MELEE
from rules.ccn.combat.questions import Situation
from rules.ccn.tabletop.pieces import ATTACKER, DEFENDER, Piece, supporting_guns
from rules.ccn.tabletop.procedures import Combat
from rules.refusals import Refusal
from rules.sides import Side

_CLOSED = -1


async def open_panel(call: Call, draft: CombatDraft) -> Note:
    return await _show(call, await call.games.drafts.save(draft), draft, _CLOSED)


async def _show(call: Call, token: str, draft: CombatDraft, opened: int) -> Note:
    game = await draft.which_game.preview(call)
    draft = draft.fitted(game)
    combat = draft.combat(game)
    preview = _preview(token, combat)
    if 0 <= opened < len(draft.pieces):
        # One unit at a time, so that the menus and the dice share a phone's screen.
        return Note(
            _piece_text(draft, opened),
            *(_control(token, opened, each) for each in _controls(draft, opened, game)),
            Divider(),
            preview,
            Button(_("Back"), show.id(token, _CLOSED)),
            Button(_("Remove"), remove.id(token, opened, len(draft.pieces)))
            if opened > DEFENDER
            else None,
        )
    pieces = (
        Offer(_piece_text(draft, index), Button(_("Change"), show.id(token, index)))
        for index in range(len(draft.pieces))
    )
    either_side = len(sides_run(game)) > 1 and not draft.is_bonus
    return Note(
        _("### Melee") if combat.attack.is_melee else _("### Fire"),
        *pieces,
        *_warnings(token, combat),
        _battery_menu(token, draft),
        Divider(),
        small(_game_line(game, draft)),
        preview,
        Button(_("Other side attacks"), swap.id(token, enemy_of(draft.side)))
        if either_side
        else None,
    )


def _piece_text(draft: CombatDraft, index: int) -> str:
    piece = draft.pieces[index]
    text = unit_text(piece.unit, piece.position)
    if index > DEFENDER or piece.range > MELEE:
        text = f"{text}, {range_text(piece.range)}"
    return {ATTACKER: text, DEFENDER: _("against {unit}", unit=text)}.get(
        index, _("with {unit}", unit=text)
    )


def _warnings(token: str, combat: Combat) -> Iterator[str | Offer]:
    """Warn wherever the combat as described disagrees with the score."""
    for index, side in enumerate(Side):
        unit, player = combat.attack.units[side], combat.players[side]
        if unit.troops in combat.score[player].squares and not unit.in_square:
            yield Offer(
                _(
                    "⚠️ One unit of {unit} stands in square. Is it this one?",
                    unit=troops_text(unit.troops),
                ),
                Button(_("Yes"), adjust.id(token, index, "in_square", "True")),
            )
    army = combat.attack.units.attacker.troops.army
    if combat.score.armies.get(army) == combat.players.defender:
        yield _("⚠️ That attacker's army last fought for the other side.")


def _game_line(game: GameView, draft: CombatDraft) -> str:
    scene = Scene(game)
    attacks = _("{who} attacks.", who=scene.side(draft.side))
    if game.number:
        return f"{scene.title} · {attacks}"
    if draft.which_game.opponent:
        return _("This begins a game against {who}.", who=scene.who(enemy_of(draft.side)))
    begins = _(
        "This begins a game in which you run both sides. To play someone, name an `opponent`."
    )
    return f"{attacks} {begins}"


def _preview(token: str, combat: Combat) -> Note:
    try:
        combat.check()
    except Refusal as refusal:
        return Note(f"⚠️ {explain(refusal)}")
    return Note(
        dice_and_odds(Situation(combat.attack, combat.field, combat.camps), combat.reaction),
        Button(_("Attack"), declare.id(token), Tone.MAIN),
    )


def _controls(draft: CombatDraft, index: int, game: GameView) -> Iterator[Control]:
    combat, both_sides = draft.combat(game), runs_both(game)
    return controls(draft.pieces[index], index, combat, both_sides=both_sides)


def _control(token: str, index: int, control: Control) -> Button | Menu:
    if control.label:
        is_on = control.chosen == str(True)
        label, tone = (f"✓ {control.label}", Tone.CHOSEN) if is_on else (control.label, Tone.PLAIN)
        return Button(label, adjust.id(token, index, control.name, str(not is_on)), tone)
    options = tuple((value, label) for value, (label, _piece) in control.options.items())
    return Menu(adjust.id(token, index, control.name), options, (control.chosen,))


def _batteries(draft: CombatDraft) -> dict[str, Unit]:
    """The guns that can be added, by their value in the menu."""
    return {f"{each.army}/{each.kind}": Unit.fresh(each) for each in supporting_guns(draft.pieces)}


def _battery_menu(token: str, draft: CombatDraft) -> Menu | None:
    options = tuple((code, troops_text(unit.troops)) for code, unit in _batteries(draft).items())
    return Menu(add.id(token), options, hint=_("Add guns in support")) if options else None


async def _changed(call: Call, token: str, draft: CombatDraft, opened: int) -> Note:
    return await _show(call, await call.games.drafts.save(draft, token), draft, opened)


@route("ccn-show")
async def show(call: Call, token: str, index: int) -> Note:
    return await _show(call, token, await call.games.drafts.load(token, CombatDraft), index)


@route("ccn-set")
async def adjust(call: Call, token: str, index: int, name: str, switched: str = "") -> Note:
    draft, at = await call.games.drafts.load(token, CombatDraft), index
    game, value = await draft.which_game.preview(call), switched or chosen(call)[0]
    for control in _controls(draft, at, game) if draft.pieces[at:] else ():
        if control.name == name and value in control.options:
            draft = draft.replacing(at, control.options[value][1])
    return await _changed(call, token, draft, at)


@route("ccn-add")
async def add(call: Call, token: str) -> Note:
    draft = await call.games.drafts.load(token, CombatDraft)
    if guns := _batteries(draft).get(chosen(call)[0]):
        draft = replace(draft, pieces=(*draft.pieces, Piece(guns, range=2)))
    return await _changed(call, token, draft, len(draft.pieces) - 1)


@route("ccn-remove")
async def remove(call: Call, token: str, index: int, pieces: int) -> Note:
    draft = await call.games.drafts.load(token, CombatDraft)
    if len(draft.pieces) == pieces:  # Otherwise a first tap has removed it already.
        draft = draft.replacing(index)
    return await _changed(call, token, draft, _CLOSED)


@route("ccn-swap")
async def swap(call: Call, token: str, *side: str) -> Note:
    draft = await call.games.drafts.load(token, CombatDraft)
    if ":".join(side) != draft.side:
        draft = replace(draft, side=enemy_of(draft.side))
    return await _changed(call, token, draft, _CLOSED)


@route("ccn-attack")
async def declare(call: Call, token: str) -> Note:
    draft = await call.games.drafts.load(token, CombatDraft)
    async with await draft.which_game.editing(call) as edit:
        game = edit.view
        draft = draft.fitted(game)
        await edit.use_up(token)
        require_side(game, draft.side)
        if not game.addresses(enemy_of(draft.side)):
            raise Refused(_("The other side has no player. `/game seat` gives it one."))
        begun = await edit.begin(draft.combat(game))
    wait = edit.view.wait(begun)
    return Note(
        _("✅ The attack is made: see {channel}.", channel=Scene(game).channel),
        waiting_for(game, wait) if wait else None,
    )
