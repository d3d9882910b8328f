"""A game from the deal to the last banner, one procedure a turn."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, pairwise

from rules.ccn.board import movement
from rules.ccn.board.cards import Card, Pack, without
from rules.ccn.board.chronicle import Chronicle
from rules.ccn.board.hexes import SIDES
from rules.ccn.board.match import Score
from rules.ccn.board.ordering import idle_cards
from rules.ccn.board.play.clash import Clash
from rules.ccn.board.play.contest import Contest
from rules.ccn.board.play.effects import take_effect
from rules.ccn.board.play.events import CardPlayed, GameDeclined, Shifted, Won
from rules.ccn.board.play.questions import CommandUnits, KeepCard, Plan, PlayCard
from rules.ccn.board.play.session import Session, TurnSoFar
from rules.ccn.board.progress import Progress, Stroke
from rules.ccn.board.scenario import Scenario
from rules.ccn.edition import LATEST, Edition
from rules.invitation import Invitation
from rules.sides import BySide
from rules.table import Change, Interval, Party, Procedure, Sequel, Table
from rules.value import Value


class NextTurn(Sequel):
    contest: Contest

    async def follow(self, table: Interval, state: object) -> tuple[Contest, Procedure]:
        return self.contest, Turn.of(self.contest)


class Decided(Change):
    contest: Contest

    def apply(self, state: object) -> Contest:
        return self.contest


class AcceptGame(Invitation, stored_as="ccn.AcceptGame"):
    pass


class Deal(Procedure, stored_as="ccn.Deal"):
    scenario: Scenario
    players: tuple[Party, Party]
    invited: Party | None
    earlier: tuple[Score, ...] = ()
    """The games of its match that came before it."""

    def parties(self) -> Sequence[Party]:
        return self.players

    async def play(self, table: Table) -> Sequel | None:
        if self.invited and not await table.ask("accept", AcceptGame(self.invited)):
            [challenger] = set(self.players) - {self.invited}
            table.tell(GameDeclined(self.invited, challenger))
            return None
        scenario, pack = self.scenario, Pack()
        for side in SIDES:
            for number in range(scenario.hands[side]):
                pack, card = await pack.draw(table, f"deal/{side}/{number}", self.players[side])
                pack = pack.given(side, card)
        return NextTurn(
            Contest(
                self.players,
                scenario.field.scoring(scenario.first),
                pack,
                scenario.first,
                title=scenario.title,
                earlier=self.earlier,
                chronicle=Chronicle(scenario),
            )
        )


class Turn(Procedure, stored_as="ccn.Turn"):
    """One side's turn. It starts from the game's state, which nothing else changes."""

    players: tuple[Party, Party]
    side: int
    number: int
    edition: Edition = Edition.FIRST
    """The default is for turns stored without one."""

    may_be_called_off = False

    @classmethod
    def of(cls, contest: Contest) -> "Turn":
        return cls(contest.parties, contest.side, contest.turn, LATEST)

    def parties(self) -> Sequence[Party]:
        return self.players

    async def play(self, table: Table) -> Sequel | Change:
        old: Contest = table.state
        session = Session(
            table,
            old.parties,
            Progress(old.field, old.side, (0, 0), trail=old.trail),
            old.pack,
            self.edition,
        )
        card = await self._play_card(session, old.last_card)
        await _manoeuvre_and_fight(session)
        if session.field.victor is None:
            await _replace_cards(session, card)
            at_rest = {place: block.at_rest() for place, block in session.field.blocks.items()}
            session.field = session.field.placing(at_rest).scoring(1 - old.side)
        session.show()
        field, contest = session.field, old.after(session.progress, session.pack, session.lost)
        contest = replace(contest, last_card=card, tolls=tuple(session.tolls))
        if (victor := field.victor) is None:
            return NextTurn(contest)
        table.tell(
            Won(
                old.parties[victor],
                old.parties[1 - victor],
                (field.banners(victor), field.banners(1 - victor)),
            )
        )
        return Decided(contest)

    def cut_short(self, state: Contest, published: Value | None) -> Contest:
        """Keep the turn so far, so that conceding takes back none of its banners or losses."""
        if not (isinstance(published, TurnSoFar) and published.changes.card):
            return state
        return state.after(published.progress_from(state.field), published.pack, published.lost)

    async def _play_card(self, session: Session, last: Card | None) -> Card:
        """Ask for a card and play it. Return it, or the card that a Counter-Attack repeats."""
        side, player = session.side, session.parties[session.side]
        hand, counter = session.pack.hands[side], last.mirrored if last else None
        idle = idle_cards(session.field, side, hand, counter)
        card = await session.ask("card", PlayCard(player, hand, counter, idle))
        effect = counter if counter and card is Card.COUNTER_ATTACK else card
        session.pack = session.pack.played(side, card)
        session.tell(CardPlayed(player, self.number, card, effect))
        session.progress = replace(session.progress, card=effect, trail=())
        given = await take_effect(session, effect, command=len(hand))
        session.progress = replace(session.progress, licence=given).ordering(given.obvious())
        return effect


async def _manoeuvre_and_fight(session: Session) -> None:
    earlier: list[Progress] = []
    for step in count(1):
        progress = session.progress
        if session.field.victor is not None or not (earlier or _has_choices(progress)):
            return
        camps = BySide(session.camp(session.side), session.camp(1 - session.side))
        question = CommandUnits(session.parties[session.side], camps, bool(earlier))
        plan = await session.ask(f"step{step}", question)
        *passed, session.progress = [earlier.pop()] if plan.take_back else plan.stages(progress)
        earlier += passed
        if plan.strike or plan == Plan():
            _announce_moves(session, earlier)
            earlier = []
        if plan.strike:
            await Clash(session, plan.strike).resolve()
        elif plan == Plan():
            if progress.bonus is None:
                return
            spent = replace(session.field.blocks[progress.bonus], has_battled=True)
            session.progress = replace(
                progress, bonus=None, field=session.field.placing({progress.bonus: spent})
            )


def _has_choices(progress: Progress) -> bool:
    return bool(progress.strikes() if progress.combats else progress.licence.eligible)


def _announce_moves(session: Session, earlier: Sequence[Progress]) -> None:
    """Announce the moves made so far. It is called once they can no longer be taken back."""
    for before, after in pairwise([*earlier, session.progress]):
        for move in after.moves[len(before.moves) :]:
            troops = movement.mover(before.field, move.pick).unit.troops
            session.tell(Shifted(troops, Stroke.MOVE, move.pick.place, move.end))


async def _replace_cards(session: Session, card: Card) -> None:
    side = session.side
    if card is Card.ELAN:
        session.pack = session.pack.gathered()
    for number in range(session.first_strikes):
        session.take(1 - side, await session.draw(f"first_strike/{number}", 1 - side))
    drawn = await session.draw("draw", side)
    if card.is_scout:
        both = (drawn, await session.draw("scout", side))
        drawn = await session.ask("keep", KeepCard(session.parties[side], both))
        session.pack = session.pack.discarding(*without(both, drawn))
    session.take(side, drawn)
