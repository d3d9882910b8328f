"""A game from the deal to the last banner, one procedure a turn."""

from collections.abc import Sequence
from dataclasses import replace

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.cards import Card, Pack, without
from rules.ccn.board.chronicle import Chronicle
from rules.ccn.board.hexes import SIDES
from rules.ccn.board.match import Score
from rules.ccn.board.ordering import idle_cards
from rules.ccn.board.play import guerrillas
from rules.ccn.board.play.contest import Contest
from rules.ccn.board.play.effects import take_effect
from rules.ccn.board.play.events import CardPlayed, GameDeclined, Won
from rules.ccn.board.play.manoeuvres import manoeuvre_and_fight
from rules.ccn.board.play.mother_russia import roll_and_spend
from rules.ccn.board.play.questions import KeepCard, PlayCard
from rules.ccn.board.play.session import Session, TurnSoFar
from rules.ccn.board.progress import Progress
from rules.ccn.board.scenario import MotherRussia, Scenario
from rules.ccn.edition import LATEST, Edition
from rules.ccn.troops import Trait
from rules.questions import Invitation
from rules.table import Change, Interval, Party, Procedure, Sequel, Table
from rules.value import Value


class NextTurn(Sequel):
    contest: Contest

    async def follow(self, table: Interval, state: object) -> tuple[Contest, Procedure]:
        return self.contest, Turn.of(self.contest)


class MusterFirst(Sequel):
    contest: Contest
    muster: "Muster"

    async def follow(self, table: Interval, state: object) -> tuple[Contest, Procedure]:
        return self.contest, self.muster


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
        scenario = self.scenario
        contest = Contest(
            self.players,
            scenario.field,
            Pack(),
            scenario.first,
            title=scenario.title,
            earlier=self.earlier,
            chronicle=Chronicle(scenario),
        )
        if rule := scenario.mother_russia:
            return MusterFirst(contest, Muster(self.players, rule, scenario.field, scenario.hands))
        return await _deal(table, contest, scenario.hands)


class Muster(Procedure, stored_as="ccn.Muster"):
    """The Mother Russia roll, and then the deal. The game's state has no cards in hand yet."""

    players: tuple[Party, Party]
    rule: MotherRussia
    field: Battlefield
    """The scenario's set-up."""
    hands: tuple[int, int]

    may_be_called_off = False

    def parties(self) -> Sequence[Party]:
        return self.players

    async def play(self, table: Table) -> Sequel:
        side = self.rule.side
        field = await roll_and_spend(
            table, self.players[side], self.rule, self.field, dice=self.hands[side]
        )
        return await _deal(table, replace(table.state, field=field), self.hands)


async def _deal(table: Table, contest: Contest, hands: tuple[int, int]) -> NextTurn:
    """Deal the hands, and tie up a card for each square of the set-up."""
    pack, players = contest.pack, contest.parties
    for side in SIDES:
        for number in range(hands[side]):
            pack, card = await pack.draw(table, f"deal/{side}/{number}", players[side])
            pack = pack.given(side, card)
    for place, block in sorted(contest.field.blocks.items()):
        if block.unit.in_square and not block.unit.troops.has(Trait.FREE_SQUARE):
            side = block.side
            pack = await pack.set_aside(table, f"square/{place}", players[side], side, place)
    return NextTurn(replace(contest, field=contest.field.scoring(contest.side), pack=pack))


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
        await manoeuvre_and_fight(session)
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
        if await guerrillas.cancel_card(session, effect, command=len(hand)):
            session.progress = replace(session.progress, cancelled=True)
            return effect
        given = await take_effect(session, effect, command=len(hand))
        session.progress = replace(session.progress, licence=given).ordering(given.obvious())
        return effect


async def _replace_cards(session: Session, card: Card) -> None:
    side = session.side
    if card is Card.ELAN:
        session.pack = session.pack.gathered()
    for number in range(session.first_strikes):
        session.take(1 - side, await session.draw(f"first_strike/{number}", 1 - side))
    scouts = card.is_scout and not session.progress.cancelled
    draws_two = scouts and not await guerrillas.gain_counter(session)
    drawn = await session.draw("draw", side)
    if draws_two:
        both = (drawn, await session.draw("scout", side))
        drawn = await session.ask("keep", KeepCard(session.parties[side], both))
        session.pack = session.pack.discarding(*without(both, drawn))
    session.take(side, drawn)
