"""Guerrillas, who may cancel the enemy's card, and are gained by scouting."""

from dataclasses import replace

from rules.ccn.board.battlefield import Guerrillas
from rules.ccn.board.cards import Card
from rules.ccn.board.ordering import licence
from rules.ccn.board.play.session import Session
from rules.ccn.combat.faces import BattleDice, roll_faces
from rules.ccn.combat.questions import Cancellation
from rules.dice.faces import Symbol
from rules.questions import YesOrNo
from rules.table import Event, Party


class SpendGuerrilla(Cancellation, stored_as="ccn.SpendGuerrilla"):
    card: Card
    """The enemy's card, or the one that his Counter-Attack repeats."""
    counters: int


class GainGuerrilla(YesOrNo, stored_as="ccn.GainGuerrilla"):
    """Whether to end a Scout with one card and a counter, in place of a choice of two cards."""

    counters: int


class GuerrillasStruck(Event, stored_as="ccn.GuerrillasStruck"):
    face: Symbol
    cancelled: bool


class GuerrillaGained(Event, stored_as="ccn.GuerrillaGained"):
    by: Party


async def cancel_card(session: Session, card: Card, command: int) -> bool:
    """Let the enemy spend a counter on the card just shown. Return whether it is cancelled."""
    band = session.field.guerrillas
    if band is None or band.side == session.side or not band.counters:
        return False
    given = licence(session.field, session.side, card, command)
    orders = command if card is Card.ELAN else given.most  # Its dice are not rolled yet.
    question = SpendGuerrilla(session.parties[band.side], card, band.counters, orders=orders)
    if not await session.ask("guerrillas", question):
        return False
    _set_counters(session, band, band.counters - 1)
    roller = session.parties[session.side]
    [face] = await roll_faces(session, "guerrillas/die", BattleDice(1, flags_count=False), roller)
    cancelled = face is not Symbol.SABRE
    session.tell(GuerrillasStruck(face, cancelled))
    return cancelled


async def gain_counter(session: Session) -> bool:
    """Offer a counter at the end of a Scout. Return whether it is taken."""
    band, player = session.field.guerrillas, session.parties[session.side]
    if band is None or band.side != session.side or band.counters >= Guerrillas.MOST:
        return False
    if not await session.ask("guerrillas/gain", GainGuerrilla(player, band.counters)):
        return False
    _set_counters(session, band, band.counters + 1)
    session.tell(GuerrillaGained(player))
    return True


def _set_counters(session: Session, band: Guerrillas, counters: int) -> None:
    session.field = replace(session.field, guerrillas=replace(band, counters=counters))
