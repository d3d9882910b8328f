"""One group's naval turn, as a chain of short procedures.

    NavalTurn ──moves──► Lookout ──intercepted──► Muster ──► SeaBattle ──► Withdrawal
        └──────────────────attack───────────────────┘

Each is followed by a sequel that changes the books, and skips whichever of the next has nothing to
ask. Every path leads back to `NavalTurn` until all its players are done. Who is asked depends only
on what is public.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from rules.campaign.admiralty import Admiralty
from rules.campaign.battle.aftermath import Booked
from rules.campaign.battle.fleet_action import FleetAction
from rules.campaign.battle.line_of_battle import Line
from rules.campaign.books.navy import Marker
from rules.campaign.books.places import Place, PlaceKind
from rules.campaign.books.state import CampaignState
from rules.campaign.books.turn_over import TurnOver
from rules.campaign.house import CampaignRules
from rules.campaign.sea import fitness
from rules.campaign.sea.board import Board, Stack
from rules.campaign.sea.encounter import ChooseFleets, Encounter
from rules.campaign.sea.interception import (
    Attempt,
    Intercept,
    InterceptionTried,
    has_tried,
    openings,
    roll_needed,
)
from rules.campaign.sea.moves import Passage, placed
from rules.campaign.sea.orders import DONE, Attack, GiveOrders, Orders
from rules.campaign.sea.progress import Progress
from rules.campaign.sea.retreat import Retreated, retreat
from rules.campaign.view import campaign_view
from rules.dice.pool import D6
from rules.empires.nations import Nation
from rules.naval.admirals import Trait
from rules.naval.combat.battle import Outcome
from rules.refusals import Refusal
from rules.sides import BySide, Side, by_side
from rules.table import UMPIRES, Event, Interval, Party, Procedure, Sequel, Table
from rules.value import Value
from rules.view import Context, Viewer

Next = tuple[CampaignState, Procedure]


def naval_turn(campaign: CampaignState, powers: Sequence[Nation], context: Context) -> Procedure:
    return NavalTurn(Progress(tuple(powers)), Board.of(campaign, context))


class Sailed(Event, stored_as="campaign.Sailed"):
    power: Nation
    passages: tuple[Passage, ...]


class OrdersLapsed(Event, stored_as="campaign.OrdersLapsed"):
    """The books or the board changed under some orders, so they were not carried out."""


class TurnStep(Procedure):
    may_be_called_off = False
    outlasts_concession = True


class NavalTurn(TurnStep, stored_as="campaign.NavalTurn"):
    progress: Progress
    board: Board

    def questions(self) -> dict[Nation, GiveOrders]:
        board, afloat = self.board, {piece.power for piece in self.board.pieces}
        return {
            power: GiveOrders(board.players[power], power, board, self.progress)
            for power in self.progress.powers
            if power in board.players and power in afloat and power not in self.progress.done
        }

    def parties(self) -> Sequence[Party]:
        return [question.to for question in self.questions().values()]

    def refreshed(self, state: CampaignState, context: Context) -> Procedure | None:
        board = Board.of(state, context)
        return None if board.allows_the_same(self.board) else replace(self, board=board)

    async def play(self, table: Table) -> Sequel:
        return Ordered(self.progress, await table.ask_sealed("orders", self.questions()))


class Voyage(Value, stored_as="campaign.Voyage"):
    """One message's moves."""

    power: Nation
    passages: tuple[Passage, ...]
    ends_turn: bool


class Lookout(TurnStep, stored_as="campaign.Lookout"):
    progress: Progress
    voyage: Voyage
    questions: dict[Nation, Intercept]
    heroes: tuple[Marker, ...]
    """The fleets under Nelson."""
    house: CampaignRules

    def parties(self) -> Sequence[Party]:
        return [question.to for question in self.questions.values()]

    async def play(self, table: Table) -> Sequel:
        answers = await table.ask_sealed("intercept", self.questions)
        waiving = tuple(power for power, watch in answers.items() if watch.for_the_phase)
        attempts = [attempt for watch in answers.values() for attempt in watch.attempts]
        progress = self.progress
        for index, attempt in enumerate(sorted(attempts, key=lambda each: (each.move, each.step))):
            passage = self.voyage.passages[attempt.move]
            if has_tried(progress, attempt.stack, passage):
                continue
            pairs = product(attempt.stack.markers, passage.move.markers)
            progress = replace(progress, tried=(*progress.tried, *pairs))
            tried = await self._try(table, f"interception/{index}", attempt)
            table.tell(tried)
            if tried.succeeds:
                return Watched(progress, self.voyage, waiving, attempt)
        return Watched(progress, self.voyage, waiving, None)

    async def _try(self, table: Table, key: str, attempt: Attempt) -> InterceptionTried:
        stack, passage = attempt.stack, self.voyage.passages[attempt.move]
        place = passage.move.route[attempt.step]
        if place.kind is PlaceKind.BOX:
            return InterceptionTried(stack, passage, place, None, 0)
        under_hero = any(marker in self.heroes for marker in stack.markers)
        roll = await table.roll(key, D6, self.questions[stack.power].to, why="interception")
        needs = roll_needed(stack, place, self.house, under_hero=under_hero)
        return InterceptionTried(stack, passage, place, roll.faces[0], needs)


class Muster(TurnStep, stored_as="campaign.Muster"):
    encounter: Encounter
    questions: dict[Side, ChooseFleets]

    def parties(self) -> Sequence[Party]:
        return [question.to for question in self.questions.values()]

    async def play(self, table: Table) -> Sequel:
        chosen = await table.ask_sealed("fleets", self.questions)
        return Mustered(self.encounter, by_side(lambda s: chosen.get(s, self.encounter.markers[s])))


class SeaBattle(FleetAction, stored_as="campaign.SeaBattle"):
    """The one battle procedure, after which the turn goes on."""

    encounter: Encounter = field(kw_only=True)

    may_be_called_off = False
    outlasts_concession = True

    async def play(self, table: Table) -> Sequel:
        return Fought(self.encounter, *await self.fight(table))


class Withdrawal(TurnStep, stored_as="campaign.Withdrawal"):
    progress: Progress
    board: Board
    stacks: tuple[Stack, ...]
    enemy: Party

    def parties(self) -> Sequence[Party]:
        return [*(self.board.commander(stack.power) for stack in self.stacks), self.enemy]

    async def play(self, table: Table) -> Sequel:
        return Withdrawn(self.progress, await retreat(table, self.board, self.stacks, self.enemy))


class Ordered(Sequel):
    progress: Progress
    answers: dict[Nation, Orders]

    async def follow(self, table: Interval, state: CampaignState) -> Next:
        done = (power for power, orders in self.answers.items() if orders == DONE)
        turn = _Turn(table, state, replace(self.progress, done=(*self.progress.done, *done)))
        for power, orders in self.answers.items():
            if orders != DONE:  # There is at most one such, since it ends the wait.
                return await turn.carry_out(power, orders)
        return await turn.go_on()


class Watched(Sequel):
    progress: Progress
    voyage: Voyage
    waiving: tuple[Nation, ...]
    caught_by: Attempt | None

    async def follow(self, table: Interval, state: CampaignState) -> Next:
        waived = state.interceptions_waived | dict.fromkeys(self.waiving, state.month)
        turn = _Turn(table, replace(state, interceptions_waived=waived), self.progress)
        if self.caught_by:
            return await turn.intercept(self.voyage, self.caught_by)
        return await turn.arrive(self.voyage)


class Mustered(Sequel):
    encounter: Encounter
    fighting: BySide[tuple[Marker, ...]]

    async def follow(self, table: Interval, state: CampaignState) -> Next:
        turn = _Turn(table, state, self.encounter.progress)
        return await turn.give_battle(self.encounter, self.fighting)


class Fought(Sequel):
    encounter: Encounter
    booked: Booked
    outcome: Outcome | None

    async def follow(self, table: Interval, state: CampaignState) -> Next:
        turn = _Turn(table, self.booked.apply(state), self.encounter.progress)
        commanders = BySide(*(side.commander for side in self.booked.sides))
        return await turn.part(self.encounter, self.outcome, commanders)


class Withdrawn(Sequel):
    progress: Progress
    retreats: tuple[Retreated, ...]

    async def follow(self, table: Interval, state: CampaignState) -> Next:
        turn = _Turn(table, state, self.progress)
        for each in self.retreats:
            turn.withdraw(each)
        return await turn.go_on()


@dataclass
class _Turn:
    """The turn between two procedures, where it can read and change the campaign."""

    table: Interval
    campaign: CampaignState
    progress: Progress

    @property
    def board(self) -> Board:
        return Board.of(self.campaign, self.table.context)

    @property
    def admiralty(self) -> Admiralty:
        # Only supply can hold a lock meanwhile, and a request for it must not shelter a fleet.
        return replace(Admiralty.of(self.campaign, self.table.context), locked=())

    async def go_on(self) -> Next:
        turn = NavalTurn(self.progress, self.board)
        if turn.questions():
            return self.campaign, turn
        return await TurnOver().follow(self.table, self.campaign)

    async def carry_out(self, power: Nation, orders: Orders) -> Next:
        board = self.board
        question = GiveOrders(board.commander(power), power, board, self.progress)
        books = campaign_view(self.campaign, Viewer(frozenset({UMPIRES})), self.table.context)
        try:
            question.check(orders)
            fitness.require_fit(books, board, orders.moves, self.table.house)
        except Refusal:
            self.table.tell(OrdersLapsed(), question.to)
            return await self.go_on()
        if orders.attack:
            return await self._attack(power, orders.attack)
        return await self._sail(Voyage(power, question.passages(orders.moves), orders.done))

    async def _sail(self, voyage: Voyage) -> Next:
        self.table.tell(Sailed(voyage.power, voyage.passages))
        self.progress = replace(
            self.progress, unfinished=self.progress.unfinished | {voyage.power: ()}
        )
        board, campaign, flags = self.board, self.campaign, self.admiralty.flags
        questions = {
            enemy: Intercept(board.players[enemy], voyage.passages, found)
            for enemy in board.diplomacy.enemies(voyage.power)
            if enemy in board.players and campaign.interceptions_waived.get(enemy) != campaign.month
            if (found := tuple(openings(board, self.progress, enemy, voyage.passages)))
        }
        if not questions:
            return await self.arrive(voyage)
        heroes = (
            fleet.marker
            for fleet in self.admiralty.campaign.fleets()
            if fleet.admiral and flags.commission(fleet.admiral).trait is Trait.HERO
        )
        return campaign, Lookout(self.progress, voyage, questions, tuple(heroes), self.table.house)

    async def arrive(self, voyage: Voyage) -> Next:
        for passage in voyage.passages:
            self._advance(passage, len(passage.move.route) - 1)
        if voyage.ends_turn:
            self.progress = replace(self.progress, done=(*self.progress.done, voyage.power))
        return await self.go_on()

    async def intercept(self, voyage: Voyage, attempt: Attempt) -> Next:
        for passage in voyage.passages[: attempt.move]:
            self._advance(passage, len(passage.move.route) - 1)
        caught, *later = voyage.passages[attempt.move :]
        self._advance(caught, attempt.step)
        for passage in later:  # So that a new port is still one when its move is sent again.
            self.campaign = self.campaign.with_places(passage.move.route)
        place, *onward = caught.move.route[attempt.step :]
        self._put(attempt.stack.markers, place)
        rest = [replace(caught.move, route=tuple(onward)), *(each.move for each in later)]
        unfinished = {voyage.power: tuple(move for move in rest if move.route)}
        self.progress = replace(self.progress, unfinished=self.progress.unfinished | unfinished)
        markers = BySide(attempt.stack.markers, caught.move.markers)
        return await self._meet(Encounter(place, markers, True, self.progress))

    async def _attack(self, power: Nation, attack: Attack) -> Next:
        was, attackers = self.progress, attack.markers.attacker
        self.progress = replace(
            was,
            attacking=(*was.attacking, power),
            stopped=(*was.stopped, *attackers),
            spent=(*was.spent, *attackers),
        )
        return await self._meet(Encounter(attack.place, attack.markers, False, self.progress))

    async def _meet(self, encounter: Encounter) -> Next:
        board, questions = self.board, {}
        for side in Side:
            present = tuple(each for each in board.pieces if each.marker in encounter.markers[side])
            if not present:
                return await self.go_on()
            powers = [piece.power for piece in present]
            question = ChooseFleets(board.commander(max(powers, key=powers.count)), present)
            if question.is_needed:
                questions[side] = question
        if questions:
            return self.campaign, Muster(encounter, questions)
        return await self.give_battle(encounter, encounter.markers)

    async def give_battle(self, encounter: Encounter, fighting: BySide[tuple[Marker, ...]]) -> Next:
        board, house, afloat = self.board, self.table.house, self.campaign.sightings()
        markers = by_side(lambda side: [marker for marker in fighting[side] if marker in afloat])
        if not (markers.attacker and markers.defender):  # A correction has taken them off.
            return await self.go_on()
        powers = {self.campaign.power(marker.nation) for side in Side for marker in markers[side]}
        if not all(map(board.can_fight, powers)):  # A player has conceded meanwhile.
            return await self.go_on()
        admiralty = self.admiralty
        parties = {major: board.commander(major) for major in self.campaign.parties}
        admiralty = replace(admiralty, campaign=replace(admiralty.campaign, parties=parties))
        lines = by_side(
            lambda side: replace(
                Line.drawn_up(admiralty, markers[side]), situation=encounter.situation(side, house)
            )
        )
        return self.campaign, SeaBattle(lines, house, None, encounter=encounter)

    async def part(
        self, encounter: Encounter, outcome: Outcome | None, commanders: BySide[Nation]
    ) -> Next:
        """Send back the fleets that have no choice, and then ask about those that retreat."""
        if not (outcome and outcome.winner is encounter.mover):
            self._halt(encounter.markers[encounter.mover])
        for side in Side:
            bound = {m: encounter.sent_back(m, side, outcome) for m in encounter.markers[side]}
            for place in dict.fromkeys(filter(None, bound.values())):
                for stack in self.board.stacks([m for m, to in bound.items() if to == place]):
                    self.withdraw(Retreated(stack, place))
        board, loser = self.board, encounter.yielding(outcome)
        left = board.stacks(encounter.markers[loser]) if loser else []
        stacks = tuple(stack for stack in left if stack.place == encounter.place)
        if not (loser and stacks):
            return await self.go_on()
        enemy = self.campaign.power(commanders[loser.enemy])
        # With no umpire to act for a side that has conceded meanwhile, it gives its own defaults.
        powers = (enemy, *(stack.power for stack in stacks))
        conceded = {
            each: self.campaign.parties[each] for each in powers if not board.can_fight(each)
        }
        board = replace(board, players=board.players | conceded)
        return self.campaign, Withdrawal(self.progress, board, stacks, board.commander(enemy))

    def withdraw(self, retreated: Retreated) -> None:
        self.table.tell(retreated)
        if retreated.to:
            self._put(retreated.stack.markers, retreated.to)
        self.progress = replace(
            self.progress, spent=(*self.progress.spent, *retreated.stack.markers)
        )

    def _halt(self, markers: Sequence[Marker]) -> None:
        unfinished = {
            power: tuple(move for move in moves if set(markers).isdisjoint(move.markers))
            for power, moves in self.progress.unfinished.items()
        }
        stopped = (*self.progress.stopped, *markers)
        self.progress = replace(self.progress, stopped=stopped, unfinished=unfinished)

    def _advance(self, passage: Passage, step: int) -> None:
        self.campaign = self.campaign.with_places(passage.move.route)
        self._put(passage.move.markers, passage.move.route[step])
        self.progress = self.progress.arriving(passage.move.markers, passage.before(step))

    def _put(self, markers: Sequence[Marker], place: Place) -> None:
        self.campaign = placed(self.admiralty, markers, place)
