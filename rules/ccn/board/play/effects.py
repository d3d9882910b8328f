"""What a card does as it is played, before any order is given."""

from rules.ccn.board import retreats
from rules.ccn.board.cards import Card
from rules.ccn.board.hexes import Hex
from rules.ccn.board.ordering import Licence, Pick, licence, only
from rules.ccn.board.play.events import CommandRolled, Rallied
from rules.ccn.board.play.questions import ChooseUnit, CutSupply, RallyUnit, Retreat
from rules.ccn.board.play.session import Session
from rules.ccn.board.progress import Stroke
from rules.ccn.combat.faces import BattleDice, Faces, roll_faces


async def take_effect(session: Session, card: Card, command: int) -> Licence:
    faces: Faces = ()
    if card in (Card.ELAN, Card.RALLY):
        faces = await roll_faces(
            session, "command", BattleDice(command), session.parties[session.side]
        )
        session.tell(CommandRolled(faces))
    if card is Card.RALLY:
        return await _rally(session, faces)
    if card is Card.SHORT_SUPPLY:
        await _short_supply(session)
    return licence(session.field, session.side, card, command, faces, session.edition)


async def _choose_unit(
    session: Session, key: str, question: type[ChooseUnit], hexes: tuple[Hex, ...]
) -> Hex:
    units = tuple(session.field.blocks[place].unit for place in hexes)
    return await session.choose(key, question(session.parties[session.side], None, hexes, units))


async def _rally(session: Session, faces: Faces) -> Licence:
    rallied = []
    for number, face in enumerate(faces):
        own = session.field.of(session.side)
        weak = tuple(
            p
            for p, block in own.items()
            if block.unit.arm.name == face.name and block.unit.blocks < block.strength
        )
        if weak:
            place = await _choose_unit(session, f"rally/{number}", RallyUnit, weak)
            session.field = session.field.placing(
                {place: own[place].changed(blocks=own[place].unit.blocks + 1)}
            )
            session.tell(Rallied(own[place].unit.troops, place))
            rallied.append(Pick(place))
    return only(rallied)


async def _short_supply(session: Session) -> None:
    field, side = session.field, session.side
    units = tuple(
        p
        for each in (1 - side, side)
        for p, block in field.of(each).items()
        if block.is_unit and not block.unit.in_square
    )
    if units:
        start = await _choose_unit(session, "supply", CutSupply, units)
        block = field.blocks[start]
        depots = Retreat(
            session.parties[block.side], block.unit.troops, tuple(retreats.depots(field, start))
        )
        end = await session.choose("supply/depot", depots)
        if end != start:  # Moving it to its own hex would lose it an objective there.
            session.shift(Stroke.RETREAT, start, end)
