"""How the sealed chit is put, and each round for a player who decides as he goes."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product

from bot.engine import GameView
from bot.features.empires.words import chit_heading
from bot.features.land.questions import armies_text
from bot.features.land.wording.phrases import (
    arms_text,
    guard_text,
    losses_text,
    orders_text,
    troops_text,
)
from bot.features.land.wording.working import Working
from bot.i18n import N_, _
from bot.message import Field, Form, explain, name, shorten, small
from bot.screens import ChoiceOrFormAsking, asks
from rules.empires.charts import ROUNDS
from rules.land import Chit, Guard, Orders, read_loss_order, read_troops
from rules.land.chits import CHITS
from rules.land.combat.questions import DecideRound, RoundOrders
from rules.land.engagement import GiveOrders
from rules.land.group_text import read_groups
from rules.land.orders import default_flank
from rules.land.troop_text import MAX_CHARACTERS
from rules.land.troops import Arm
from rules.refusals import Refusal
from rules.sides import Side

_NEVER, _AS_I_GO = "never", "rounds"
_CHIT_HINTS = {
    Chit.OUTFLANK: N_("send troops round the flank. They count double once they arrive."),
    Chit.ASSAULT: N_("attack head-on."),
    Chit.ESCALATED_ASSAULT: N_("attack with everything. Both sides lose more."),
    Chit.ECHELON: N_("attack in stages, one wing first."),
    Chit.PROBE: N_("attack with caution. A defender who withdraws gets away."),
    Chit.COUNTERATTACK: N_("meet the attack with one of your own."),
    Chit.ESCALATED_COUNTERATTACK: N_("strike back with everything. Both sides lose more."),
    Chit.CORDON: N_("spread out, so that nobody can go round your flank."),
    Chit.WITHDRAW: N_("try to get away before the fighting."),
    Chit.DEFEND: N_("hold your ground."),
}


def _loss_order_field(value: str = "") -> Field:
    about = _("Otherwise militia fall first, then infantry, cavalry, artillery and guard")
    example = arms_text((Arm.INFANTRY, Arm.MILITIA))
    return Field(
        "lose", _("Types to lose first"), example, value=value, required=False, about=about
    )


@asks(GiveOrders)
class SealedChit(ChoiceOrFormAsking[GiveOrders, Orders]):
    duty = N_("pick a chit")

    def text(self) -> str:
        question = self.question
        lines = (
            _("**Day {day}**", day=question.day) if question.day > 1 else "",
            armies_text(question.force, question.enemy),
            chit_heading(),
            small(
                _(
                    "A chit's button plays it with the usual orders: militia and infantry "
                    "fall first, the guard is held back, and nobody reinforces. **Chit with "
                    "orders** changes those."
                )
            ),
            small(self._outflanking()),
        )
        return "\n".join(filter(None, lines))

    def _outflanking(self) -> str:
        question = self.question
        try:
            question.check(Orders(Chit.OUTFLANK))
        except Refusal as refusal:
            return explain(refusal)
        flank = default_flank(question.force.troops)
        return _("Outflank sends {troops} round the flank.", troops=troops_text(flank))

    def label(self, answer: Orders) -> str:
        return orders_text(answer)

    def hint(self, answer: Orders) -> str:
        return _(_CHIT_HINTS[answer.chit])

    def _guards(self) -> dict[str, Guard]:
        most = self.question.house.guard_shift(self.question.force.nation)
        orders = (Guard(*each) for each in product(ROUNDS, range(1, most + 1)))
        return {f"{guard.round}-{guard.shift}": guard for guard in orders}

    def form(self) -> Form:
        chits = tuple((chit.value, name(chit)) for chit in CHITS[self.question.side])
        guards = (
            (_NEVER, _("Hold the guard back")),
            *((key, guard_text(guard).capitalize()) for key, guard in self._guards().items()),
            (_AS_I_GO, _("Ask me round by round")),
        )
        fields = (
            Field("chit", _("Chit"), options=chits),
            Field(
                "flank",
                _("Flank force, for Outflank"),
                shorten(troops_text(default_flank(self.question.force.troops)), 100),
                required=False,
            ),
            _loss_order_field(),
            Field("guard", _("During the battle"), options=guards, value=_NEVER),
            Field(
                "reinforcements",
                _("Reinforcements"),
                _("9 infantry, strategy 2, 2 corps, mountain"),
                required=False,
                max_length=MAX_CHARACTERS,
                about=_(
                    "Troops, their leader's strategy, corps, and the terrain they come from. Put | "
                    "between groups"
                ),
            ),
        )
        return Form(_("Chit with orders"), fields)

    def read(self, typed: Mapping[str, str], game: GameView) -> Orders:
        flank, guard = typed.get("flank", "").strip(), typed.get("guard", _NEVER)
        return Orders(
            Chit(typed["chit"]),
            read_troops(flank) if flank else None,
            read_loss_order(typed.get("lose", "")),
            self._guards().get(guard),
            read_groups(typed.get("reinforcements", ""), self.question.force.nation),
            round_by_round=guard == _AS_I_GO,
        )


@asks(DecideRound)
class RoundByRound(ChoiceOrFormAsking[DecideRound, RoundOrders]):
    duty = N_("give orders for the round")

    def text(self) -> str:
        question = self.question
        working = Working(question.forces)
        last = working.round(question.earlier[-1]) if question.earlier else ()
        lines = (
            *last,
            _("### Your orders for round {number}", number=question.number),
            *(line for side in Side for line in working.flank(side, question.flank[side])),
            *(working.standing(s, question.chits[s], question.standings[s]) for s in Side),
            small(
                _(
                    "The guard makes the enemy lose more morale, most at shift 2. But if you "
                    "commit it and he does not break this round, your own army breaks."
                )
            )
            if question.max_shift
            else "",
        )
        return "\n".join(filter(None, lines))

    def label(self, answer: RoundOrders) -> str:
        parts = (
            _("Guard, shift {shift}", shift=answer.shift) if answer.shift else _("Fight the round"),
            "" if answer.reinforce else _("no reinforcements"),
            losses_text(answer.lose) if answer.lose != self.question.standing_orders.lose else "",
        )
        return " · ".join(filter(None, parts))

    def form(self) -> Form:
        choices = tuple((str(n), self.label(c)) for n, c in enumerate(self.question.choices()))
        fields = (
            Field("choice", _("This round"), options=choices, value="0"),
            _loss_order_field(arms_text(self.question.standing_orders.lose)),
        )
        return Form(_("Change the loss order"), fields)

    def read(self, typed: Mapping[str, str], game: GameView) -> RoundOrders:
        choice = self.question.choices()[int(typed["choice"])]
        return replace(choice, lose=read_loss_order(typed.get("lose", "")))
