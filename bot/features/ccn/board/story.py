"""The words and the picture that report a turn and its events."""

from collections.abc import Sequence
from types import UnionType
from typing import Any

from bot.engine import OnePost, Presented, Presenter
from bot.features.ccn.board.close_up import turn_picture
from bot.features.ccn.board.colours import coloured
from bot.features.ccn.board.matches.score import place_in_match
from bot.features.ccn.board.picture import board_picture
from bot.features.ccn.board.setup.briefing import briefing
from bot.features.ccn.board.words import card_text, hex_text
from bot.features.ccn.dice_report import faces_text
from bot.features.ccn.words import blocks_text, troops_text
from bot.i18n import _
from bot.message import Note, labelled, listed, name, plain, small
from bot.screens import Scene, describe, describes, event_note, narrates, recaps, reports
from rules.ccn.board.hexes import OFF_THE_BOARD, SIDES, SOUTH, label
from rules.ccn.board.play.contest import BoardView
from rules.ccn.board.play.events import (
    CardPlayed,
    CardsDrawn,
    CommandRolled,
    Engaged,
    GameDeclined,
    Rallied,
    Shifted,
    Tolled,
    Won,
)
from rules.ccn.board.play.guerrillas import GuerrillasStruck
from rules.ccn.board.play.questions import PlayCard
from rules.ccn.board.play.turn import Deal, Turn
from rules.ccn.board.progress import Progress, Stroke
from rules.ccn.combat.events import Reacted
from rules.ccn.troops import Troops
from rules.table import Event, Party, Question
from rules.view import View

_SIGNS = {Stroke.MOVE: "→", Stroke.ATTACK: "×", Stroke.RETREAT: "↩️"}
_ROOM_IN_PUBLIC, _ROOM_IN_PRIVATE = 3000, 900
_OUTLINE = GuerrillasStruck | Engaged | Reacted | Tolled
"""What is told of a turn before its latest combat, which is told in full."""


# The deal's status post is removed, or it would say "Over" of a game that has just begun.
POSTS = Presented(Deal, Presenter(keeps_post=False))
TURNS = Presented(Turn, OnePost())


@describes
def _deal(deal: Deal, scene: Scene) -> str:
    south, north = map(scene.who, deal.players)
    return _(
        "{place}: {attacker} against {defender}",
        place=plain(deal.scenario.title),
        attacker=south,
        defender=north,
    )


@narrates
def _challenge(
    deal: Deal, told: Sequence[Event], view: View | None, scene: Scene, asked: Question[Any] | None
) -> Note:
    viewer = deal.players.index(deal.invited) if deal.invited else SOUTH
    picture = board_picture(deal.scenario.field, viewer)
    return Note(place_in_match(deal.earlier), picture, briefing(deal.scenario))


@describes
def _turn(turn: Turn, scene: Scene) -> str:
    return _("Turn {turn}: {side}", turn=turn.number, side=scene.side(turn.players[turn.side]))


@narrates
def _turn_so_far(
    turn: Turn, told: Sequence[Event], view: View | None, scene: Scene, asked: Question[Any] | None
) -> Note:
    assert isinstance(view, BoardView)
    progress, parties = view.progress, view.parties
    if asked:  # The attacker has seen his earlier combats. The defender may have been spared them.
        is_own_turn = asked.to == parties[turn.side]
        told = _latest_combat(told, CardPlayed if is_own_turn else CardPlayed | _OUTLINE)
    lines = _lines(told, scene)
    if not any(isinstance(event, Shifted | Engaged) for event in told):
        lines += [
            f"{label(move.pick.place)} → {hex_text(move.end)}"
            for move in progress.moves
            if move.end is not None
        ]
    return Note(
        _last_turn(view, scene) if asked and not told else None,
        *_fitted(lines, _ROOM_IN_PRIVATE if asked else _ROOM_IN_PUBLIC),
        turn_picture(progress, parties.index(asked.to) if asked else SOUTH, asked),
        score_text(progress, parties, scene),
        _victory(view, scene) if asked else None,
        _primer() if isinstance(asked, PlayCard) and turn.number <= len(SIDES) else None,
    )


def _primer() -> str:
    """What a newcomer needs for his first turn."""
    return small(
        _(
            "Each order on a card lets one unit move and attack. Left, centre and right are the "
            "board's three sections, and the number on a unit is its blocks. `/board hand` has the "
            "key to the picture."
        )
    )


@recaps
def _turn_ended(turn: Turn, told: Sequence[Event], view: View | None, scene: Scene) -> Note:
    """The turn's combats, the last of them in full, and the result if the game is won."""
    if not isinstance(view, BoardView):  # The deal has been rolled back since.
        return Note()
    has_blow = any(isinstance(event, Engaged | GuerrillasStruck) for event in told)
    victory = _victory(view, scene)
    if not (has_blow or victory):
        return Note()
    return Note(
        f"### {describe(turn, scene)}",
        *_fitted(_lines(_latest_combat(told, _OUTLINE), scene), _ROOM_IN_PRIVATE),
        Note(score_text(view.progress, view.parties, scene), victory) if victory else None,
    )


def _latest_combat(told: Sequence[Event], earlier: type | UnionType) -> list[Event]:
    """The events from the latest attack on, after the `earlier` kinds of those before it."""
    latest = max((n for n, event in enumerate(told) if isinstance(event, Engaged)), default=0)
    return [each for n, each in enumerate(told) if n >= latest or isinstance(each, earlier)]


def _lines(told: Sequence[Event], scene: Scene) -> list[str]:
    """The events as text, without the turn's number, which the heading above them gives."""
    notes = (
        Note(card_line(event)) if isinstance(event, CardPlayed) else event_note(event, scene)
        for event in told
    )
    blocks = (block for note in notes for block in note.blocks if isinstance(block, str))
    return [line for block in blocks for line in block.splitlines()]


def _victory(board: BoardView, scene: Scene) -> str:
    victor = board.progress.field.victor
    return "" if victor is None else _("## {who} wins", who=scene.side(board.parties[victor]))


def _last_turn(board: BoardView, scene: Scene) -> Note:
    """Sum up the last turn, for a player who reads only his DMs."""
    if board.last_card is None:
        return Note()
    traces = (
        f"{label(each.start)} {_SIGNS[each.stroke]} {label(each.end)}" for each in board.last_trail
    )
    exits = (f"{label(place)} → {hex_text(OFF_THE_BOARD)}" for place in board.last_exits)
    card = name(board.last_card)
    return Note(
        _("Last turn: **{card}**, cancelled by guerrillas", card=card)
        if board.last_cancelled
        else _("Last turn: **{card}**", card=card),
        small(" · ".join([*traces, *exits])),
        *(event_note(toll, scene) for toll in board.last_tolls if not scene.after_recap),
    )


def _fitted(lines: list[str], room: int) -> list[str]:
    """Drop lines until the rest fit: the dice workings first, and then the oldest."""
    kept = list(lines)
    while sum(map(len, kept)) + len(kept) > room:
        kept.remove(next((line for line in kept if line.startswith("-# ")), kept[0]))
    return kept if kept == lines else [small(_("Abridged: `/game log` has it all.")), *kept]


def score_text(progress: Progress, parties: Sequence[Party], scene: Scene) -> str:
    field = progress.field
    totals = " · ".join(
        f"{coloured(field, side, scene.side(parties[side]))} **{field.banners(side)}**"
        for side in SIDES
    )
    hands = " · ".join(str(count) for count in progress.hands)
    counts = [_("{number} to win. Cards in hand: {hands}", number=field.to_win, hands=hands)]
    if field.guerrillas:
        counts.append(_("Guerrilla counters: {n}", n=field.guerrillas.counters))
    return "\n".join([_("🏳️ Banners: {totals}", totals=totals), *map(small, counts)])


@reports
def _declined(event: GameDeclined, scene: Scene) -> Note:
    declines = _("**{who}** declines the battle.", who=scene.who(event.by))
    return Note(declines, scene.mention(event.challenger), small(scene.title))


@reports
def _played(event: CardPlayed, scene: Scene) -> Note:
    turn = _("Turn {turn}: {side}", turn=event.turn, side=scene.side(event.by))
    return Note(f"**{turn}**", card_line(event))


def card_line(event: CardPlayed) -> str:
    counter = f"**{name(event.card)}** → " if event.card is not event.effect else ""
    return f"🃏 {counter}{card_text(event.effect)}"


@reports
def _drawn(event: CardsDrawn, scene: Scene) -> Note:
    return Note(_("Drawn: {cards}.", cards=listed(map(name, event.cards))))


@reports
def _command(event: CommandRolled, scene: Scene) -> Note:
    return Note(faces_text(event.faces))


@reports
def _rallied(event: Rallied, scene: Scene) -> Note:
    return Note(
        _("{hex} {unit}: one block back.", hex=label(event.place), unit=troops_text(event.troops))
    )


def _with_leader(troops: Troops, leader: str) -> str:
    return f"{troops_text(troops)} ({plain(leader)})" if leader else troops_text(troops)


@reports
def _shifted(event: Shifted, scene: Scene) -> Note:
    unit, start = _with_leader(event.troops, event.leader), label(event.start)
    if event.end is None:
        return Note(_("{hex} {unit}: leaves square.", hex=start, unit=unit))
    return Note(f"{start} {_SIGNS[event.stroke]} {hex_text(event.end)} · {unit}")


@reports
def _engaged(event: Engaged, scene: Scene) -> Note:
    strike = event.strike
    attackers = " + ".join(map(label, (strike.start, *strike.batteries)))
    return Note(
        _(
            "🎯 **{attackers}** {attacker} against **{hex}** {unit}",
            attackers=attackers,
            attacker=troops_text(event.troops.attacker),
            hex=f"{label(strike.target)} {plain(event.place)}".strip(),
            unit=troops_text(event.troops.defender),
        )
    )


@reports
def _tolled(event: Tolled, scene: Scene) -> Note:
    losses = []
    if event.lost:
        losses.append(
            _("{blocks} lost, {left} left", blocks=blocks_text(event.lost), left=event.left)
            if event.left
            else _("**destroyed**")
        )
    if event.leader_killed:
        losses.append(
            _("**{leader} killed**", leader=plain(event.leader))
            if event.leader
            else _("**leader killed**")
        )
    return Note(labelled(troops_text(event.troops), listed(losses)))


@reports
def _won(event: Won, scene: Scene) -> Note:
    return Note(
        _("## {who} wins", who=scene.side(event.by)),
        _("Banners: {won} to {lost}.", won=event.banners[0], lost=event.banners[1]),
        scene.mention(event.by, event.loser),
    )
