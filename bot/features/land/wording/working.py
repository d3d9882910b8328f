"""Each step of a day of battle, with every number behind it."""

from collections.abc import Iterator

from bot.features.empires.report import modified, told_apart, volley_working
from bot.features.empires.words import tenths
from bot.features.land.wording.phrases import contingents_text, corps_text, troops_text
from bot.i18n import _
from bot.message import name, signed, small
from rules.land import Chit, Force
from rules.land.combat.losses import CAVALRY_PAYS
from rules.land.combat.outcome import Arrival, Commitment, Pursuit, Round, Standing
from rules.land.combat.rolls import Check, Volley
from rules.sides import BySide, Side, by_side


class Working:
    def __init__(self, forces: BySide[Force]) -> None:
        self._forces = forces
        self.names = told_apart(by_side(lambda side: name(forces[side].nation)))

    def round(self, round_: Round) -> Iterator[str]:
        parts = round_.parts
        yield _("### Round {number}", number=round_.number)
        for side in Side:
            yield from self.flank(side, parts[side].flank)
        if round_.tables is None:
            yield _("**{nation}** gets away.", nation=self.names.defender)
            return
        for side in Side:
            for arrival in parts[side].arrivals:
                yield from self._arrival(side, arrival)
            if any(arrival.group for arrival in parts[side].arrivals):
                morale = tenths(parts[side].after.morale)
                yield small(_("Reinforced, its morale is {morale} before losses.", morale=morale))
        for side in Side:
            if guard := parts[side].guard:
                yield self._guard(side, guard)
        for side in Side:
            if strike := parts[side].bombardment:
                lost = troops_text(strike.inflicted)
                yield _(
                    "**{nation}** bombards, and destroys **{lost}**.",
                    nation=self.names[side],
                    lost=lost,
                )
                yield _volley(strike.volley)
        for side in Side:
            yield from self._fire(side, round_, round_.tables[side])

    def withdrawal(self, check: Check | None) -> Iterator[str]:
        if check:
            nation = self.names.defender
            yield (
                _("**{nation}** gets away.", nation=nation)
                if check.passed
                else _("**{nation}** fails to withdraw.", nation=nation)
            )
            yield small(_check(check))

    def flank(self, side: Side, check: Check | None) -> Iterator[str]:
        if check:
            nation = self.names[side]
            yield (
                _("**{nation}**: the flank force arrives, and counts double.", nation=nation)
                if check.passed
                else _("**{nation}**: the flank force does not arrive.", nation=nation)
            )
            yield small(_check(check))

    def standing(self, side: Side, chit: Chit, standing: Standing) -> str:
        away = standing.off_field
        parts = (
            f"**{self.names[side]}**",
            name(chit),
            troops_text(standing.field),
            _("flank force {troops}", troops=troops_text(away)) if away.total else "",
            _("morale {morale}", morale=tenths(morale_left(standing))),
        )
        return " · ".join(filter(None, parts))

    def pursuit(self, winner: Side, pursuit: Pursuit) -> Iterator[str]:
        lost = troops_text(pursuit.inflicted)
        yield _("**{nation}** rides down **{lost}**.", nation=self.names[winner], lost=lost)
        bonus = f", {signed(pursuit.bonus)} {_('cavalry leader')}" if pursuit.bonus else ""
        yield small(
            _(
                "Class {level} · 🎲 {die} · {percent}% of {cavalry} cavalry = {factors}, so "
                "{owed} to pay",
                level=_shifted(pursuit.chart_class, pursuit.pursuit_class),
                die=f"{pursuit.die}{bonus}",
                percent=pursuit.percent,
                cavalry=pursuit.cavalry,
                factors=pursuit.factors,
                owed=pursuit.factors * CAVALRY_PAYS,
            )
        )
        yield small(
            _(
                "The loser pays in troops: a cavalry factor counts {n}, and others less.",
                n=CAVALRY_PAYS,
            )
        )

    def _arrival(self, side: Side, arrival: Arrival) -> Iterator[str]:
        facts = {"nation": self.names[side], "number": arrival.place + 1}
        if group := arrival.group:
            troops = contingents_text(group.contingents, self._forces[side].nation)
            joining = f"{corps_text(group.corps)} · {troops}"
            yield _("**{nation}**: group {number} arrives ({troops}).", troops=joining, **facts)
        else:
            yield _("**{nation}**: group {number} does not arrive.", **facts)
        yield small(_check(arrival.check))

    def _guard(self, side: Side, guard: Commitment) -> str:
        if guard.die is None:
            return _("**{nation}** has too few guards to commit.", nation=self.names[side])
        return _(
            "**{nation}** commits the guard, shift {shift}: 🎲 {die} costs **{lost} guard**.",
            nation=self.names[side],
            shift=guard.shift,
            die=guard.die,
            lost=guard.lost,
        )

    def _fire(self, side: Side, round_: Round, table: str) -> Iterator[str]:
        strike, left = round_.parts[side].fire, morale_left(round_.parts[side.enemy].after)
        if strike is None:
            yield _("**{nation}** has nobody on the field to fire.", nation=self.names[side])
            return
        yield _(
            "**{nation}** destroys **{lost}**. {enemy} loses **{morale}** morale, {left}.",
            nation=self.names[side],
            lost=troops_text(strike.inflicted),
            enemy=self.names[side.enemy],
            morale=tenths(strike.volley.damage.morale),
            left=_("{morale} left", morale=tenths(left)) if left else _("and breaks"),
        )
        yield _volley(strike.volley, table)


def morale_left(standing: Standing) -> int:
    return max(standing.morale - standing.morale_lost, 0)


def _shifted(printed: object, used: object) -> str:
    return f"{printed} → {used}" if printed != used else str(used)


def _check(check: Check) -> str:
    return _(
        "🎲 {die}, needing {needed} or less: strategy {rating}",
        die=check.die,
        needed=check.target.needed,
        rating=modified(check.target.rating, check.target.modifiers),
    )


def _volley(volley: Volley, printed_table: str = "") -> str:
    table = _shifted(printed_table or volley.table, volley.table)
    return volley_working(volley, table, volley.strength)
