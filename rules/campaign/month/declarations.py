"""The political phase's first two rounds: sealed declarations of war, and calls to allies."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.campaign.books.diplomacy import Stance
from rules.campaign.books.state import MAJORS, CampaignState
from rules.campaign.month.faults import MonthFault
from rules.campaign.month.politics import Chancery, may_declare
from rules.campaign.month.rounds import Habit, MonthQuestion, Round
from rules.empires.nations import Nation
from rules.refusals import Illegal
from rules.table import Interval, Party, Procedure, Sequel, Table
from rules.value import Value

Nations = tuple[Nation, ...]


class DeclareWar(MonthQuestion[Nations], stored_as="campaign.DeclareWar"):
    targets: Nations

    answer_type = Nations
    secret = open_to_invitee = True

    def habit(self) -> Habit:
        return Habit.DECLARATIONS

    def choices(self) -> Sequence[Nations]:
        return ((),)

    def check(self, answer: Nations) -> None:
        for target in set(answer) - set(self.targets):
            raise Illegal(MonthFault.CANNOT_DECLARE, nation=target)


class Declarations(Round, stored_as="campaign.Declarations"):
    targets: dict[Nation, Nations]

    @classmethod
    def of(cls, campaign: CampaignState, players: Mapping[Nation, Party]) -> "Declarations":
        targets = {
            power: tuple(each for each in Nation if may_declare(campaign, power, each))
            for power in players
        }
        return cls(campaign.month, {p: players[p] for p in players if targets[p]}, targets)

    async def play(self, table: Table) -> Sequel:
        asked = {p: DeclareWar(party, p, self.targets[p]) for p, party in self.players.items()}
        return _Declared(await table.ask_sealed("declarations", asked))


class _Declared(Sequel):
    targets: dict[Nation, Nations]

    async def follow(
        self, table: Interval, state: CampaignState
    ) -> tuple[CampaignState, Procedure]:
        chancery = Chancery(state, table.house)
        for power, targets in self.targets.items():
            for target in targets:
                chancery.declare_war(power, target)
        after, old = chancery.announce(table), state.diplomacy.pairs(Stance.WAR)
        wars = tuple(war for war in after.diplomacy.pairs(Stance.WAR) if war not in old)
        assert after.position
        return replace(after, position=replace(after.position, new_wars=wars)).after_turn(table)


class Call(Value, stored_as="campaign.Call"):
    caller: Nation
    ally: Nation
    enemy: Nation

    @property
    def key(self) -> str:
        return f"{self.caller}/{self.ally}/{self.enemy}"


class _AboutCall(MonthQuestion[bool]):
    call: Call

    answer_type = bool

    def choices(self) -> Sequence[bool]:
        return (False, True)


class CallAlly(_AboutCall, stored_as="campaign.CallAlly"):
    pass


class AnswerCall(_AboutCall, stored_as="campaign.AnswerCall"):
    """True declares war, and False breaks the alliance."""


class Calls(Round, stored_as="campaign.Calls"):
    possible: tuple[Call, ...]

    @classmethod
    def of(cls, campaign: CampaignState, players: Mapping[Nation, Party]) -> "Calls":
        assert campaign.position
        possible = tuple(
            Call(caller, ally, enemy)
            for war in campaign.position.new_wars
            for caller, enemy in (war, war[::-1])
            for ally in campaign.diplomacy.allies(caller)
            if enemy in MAJORS and {caller, ally} <= set(players)
            if may_declare(campaign, ally, enemy)
        )
        concerned = {p: players[p] for call in possible for p in (call.caller, call.ally)}
        return cls(campaign.month, concerned, possible)

    async def play(self, table: Table) -> Sequel:
        players = self.players
        offered = {c.key: CallAlly(players[c.caller], c.caller, c) for c in self.possible}
        is_made = await table.ask_sealed("calls", offered)
        made = [call for call in self.possible if is_made[call.key]]
        asked = {c.key: AnswerCall(players[c.ally], c.ally, c) for c in made}
        joins = await table.ask_sealed("answers", asked)
        return _Answered({call: joins[call.key] for call in made})


class _Answered(Sequel):
    joins: dict[Call, bool]

    async def follow(
        self, table: Interval, state: CampaignState
    ) -> tuple[CampaignState, Procedure]:
        chancery = Chancery(state, table.house)
        for call, joins in self.joins.items():
            if joins:
                chancery.declare_war(call.ally, call.enemy)
            else:
                chancery.break_alliance(call.ally, call.caller)
        return chancery.announce(table).after_turn(table)
