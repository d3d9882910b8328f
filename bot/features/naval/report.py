"""The battle report: the result first, then every number that led to it."""

from collections.abc import Iterator
from functools import partial

from bot.features.empires.report import forces_note, players_text, told_apart, volley_working
from bot.features.empires.words import club_note, label_name, tenths
from bot.features.naval import picture
from bot.features.naval.words import (
    day_note,
    fleet_text,
    force_text,
    nations_text,
    rating_key,
    ships_key,
    ships_text,
)
from bot.i18n import _, ngettext
from bot.message import Divider, Note, Picture, name, plain, signed, small
from bot.screens import Scene, reports
from rules.naval import Outcome, Result
from rules.naval.combat.battle import Round
from rules.naval.combat.fire import Volley
from rules.naval.combat.manoeuvre import Attempt, Manoeuvre
from rules.naval.engagement import BattleFought, FleetsParted, ForcesShown
from rules.naval.house import ManoeuvreRule
from rules.sides import BySide, Side, by_side


@reports
def _shown(event: ForcesShown, scene: Scene) -> Note:
    forces = by_side(lambda side: force_text(event.forces[side]))
    return forces_note(_("### The fleets are in sight"), event.players, forces, scene)


@reports
def _fought(event: BattleFought, scene: Scene) -> Note:
    billing = event.billing
    players = billing.players if billing else by_side(lambda side: (event.players[side],))

    def who(side: Side) -> str:
        force = event.outcome.fates[side].force
        return players_text(players[side], (force.nation, *force.allies), scene)

    return Note(
        _("**Battle: {place}**", place=plain(label_name(billing.place))) if billing else None,
        day_note(event.day) if event.day > 1 else None,
        _Report(event.outcome, by_side(who)).note(),
        club_note(event.club_charts),
        scene.mention(*players.attacker, *players.defender),
    )


@reports
def _parted(event: FleetsParted, scene: Scene) -> Note:
    return Note(
        _("There is no further day: the fleets part, and the draw stands."),
        scene.mention(event.players.attacker, event.players.defender),
        small(scene.title),
    )


class _Report:
    def __init__(self, outcome: Outcome, players: BySide[str]) -> None:
        self.outcome, self.fates, self.players = outcome, outcome.fates, players
        self.names = told_apart(by_side(lambda side: nations_text(outcome.fates[side].force)))

    def note(self) -> Note:
        outcome, names = self.outcome, self.names
        drawing = partial(picture.draw, outcome, names)
        return Note(
            *self._summary(),
            Picture("battle.png", picture.alt_text(outcome, names), drawing),
            *self._forces(),
            *(Note(Divider(), *self._round(round_)) for round_ in outcome.rounds),
            Divider(),
            *self._pursuit(),
            *self._hulks(),
            small(ships_key()),
            small(rating_key()),
        )

    def _summary(self) -> Iterator[str]:
        outcome, names, last = self.outcome, self.names, len(self.outcome.rounds)
        if winner := outcome.winner:
            yield _("## {nation} wins", nation=names[winner])
            final, facts = outcome.rounds[-1].fire, {"nation": names[winner.enemy], "number": last}
            why = (
                _("{nation} broke in round {number}.", **facts)
                if final and final[winner.enemy].afloat.total
                else _("{nation} lost its last ship in round {number}.", **facts)
            )
        elif outcome.result is Result.EVADED:
            yield _("## Evaded: no winner")
            why = _("The fleets parted before the fire of round {number}.", number=last)
        else:
            yield _("## A draw")
            why = (
                _("Both fleets broke in round {number}.", number=last)
                if outcome.fates.attacker.broke
                else _("Neither fleet broke in three rounds.")
            )
        for side in Side:
            fate = self.fates[side]
            yield _(
                "**{nation}**, {player}: lost **{sunk}**, has {left} left.",
                nation=names[side],
                player=self.players[side],
                sunk=ships_text(fate.sunk),
                left=ships_text(fate.ships),
            )
        yield why

    def _forces(self) -> Iterator[str]:
        yield _("### Chits and forces")
        for side in Side:
            fate = self.fates[side]
            yield _("**{nation}** picked **{chit}**", nation=self.names[side], chit=name(fate.chit))
            yield _(
                "{fleet} · morale {morale}",
                fleet=fleet_text(fate.force),
                morale=tenths(fate.morale),
            )

    def _round(self, round_: Round) -> Iterator[str]:
        yield _("### Round {number}", number=round_.number)
        if round_.manoeuvre:
            yield from self._manoeuvre(round_.manoeuvre)
        if round_.fire is None:
            yield _("The battle is evaded.")
            return
        for side in Side:
            volley, target = round_.fire[side].volley, round_.fire[side.enemy]
            if volley is None:
                yield _("**{nation}** has no guns to fire.", nation=self.names[side])
                continue
            left = self.fates[side.enemy].morale - target.morale_lost
            yield _(
                "**{nation}** sinks **{sunk}**. {enemy} loses **{morale}** morale, {left}.",
                nation=self.names[side],
                sunk=ships_text(target.sunk),
                enemy=self.names[side.enemy],
                morale=tenths(volley.damage.morale),
                left=_("{morale} left", morale=tenths(left)) if left > 0 else _("and breaks"),
            )
            yield _working(volley)
            if not target.afloat.total:
                yield _("{nation} has no ships left, and breaks.", nation=self.names[side.enemy])
        if round_.heavy_double and any(
            fate.force.ships.heavy for fate in (self.fates[s] for s in Side)
        ):
            yield small(_("Heavy ships fire double on these tables."))

    def _manoeuvre(self, manoeuvre: Manoeuvre) -> Iterator[str]:
        winner = manoeuvre.winner
        yield (
            _("**Manoeuvre** won by {nation}", nation=self.names[winner])
            if winner
            else _("**Manoeuvre** tied")
        )
        for side in Side:
            yield small(
                f"{self.names[side]} 🎲 {_attempt(manoeuvre.attempts[side], manoeuvre.rule)}"
            )

    def _pursuit(self) -> Iterator[str]:
        winner, pursuit = self.outcome.winner, self.outcome.pursuit
        if winner is None:
            return
        yield _("### Pursuit")
        facts = {"nation": self.names[winner], "morale": tenths(self.fates[winner].morale_lost)}
        if pursuit:
            yield _(
                "**{nation}** sinks **{sunk}**.",
                nation=self.names[winner],
                sunk=ships_text(pursuit.sunk),
            )
            yield _working(pursuit.volley)
            yield small(
                _(
                    "The table is for {morale} morale lost by {nation}. Frigates count whole.",
                    **facts,
                )
            )
        elif self.fates[winner].force.situation.in_port:
            yield _("None: there is no pursuit in port.")
        elif not self.fates[winner.enemy].ships.total:
            yield _("None: no ship is left to pursue.")
        elif not self.fates[winner].ships.guns(pursuit=True):
            yield _("None: {nation} has no guns.", **facts)
        else:
            yield _("None: {nation} has lost {morale} morale, too much to pursue.", **facts)

    def _hulks(self) -> Iterator[str]:
        yield _("### Hulks")
        takers = [side for side in Side if self.fates[side].hulks]
        for side in takers:
            yield ngettext(
                "**{nation}** gets {n} hulk.",
                "**{nation}** gets {n} hulks.",
                self.fates[side].hulks,
                nation=self.names[side],
            )
        if takers:
            yield small(_("In a campaign, a hulk makes a new ship cheaper and quicker to build."))
        else:
            yield _("None.")


def _working(volley: Volley) -> str:
    return volley_working(volley, volley.table, volley.guns)


def _attempt(attempt: Attempt, rule: ManoeuvreRule) -> str:
    rating = _("rating {rating}", rating=attempt.strategic)
    if attempt.frigate_bonus:
        rating = _("{rating}, {bonus} frigates", rating=rating, bonus=signed(attempt.frigate_bonus))
    if attempt.wind_bonus:
        rating = _("{rating}, {bonus} wind gauge", rating=rating, bonus=signed(attempt.wind_bonus))
    if rule is ManoeuvreRule.OPPOSED:
        return f"{attempt.die} + {rating} = {attempt.score(rule)}"
    if attempt.passes:
        return _("{die} against {rating}: passes", die=attempt.die, rating=rating)
    return _("{die} against {rating}: fails", die=attempt.die, rating=rating)
