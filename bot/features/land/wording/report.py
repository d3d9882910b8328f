"""The battle report: the result first, then every number that led to it."""

from collections.abc import Iterator

from bot.features.empires.report import forces_note, players_text
from bot.features.empires.words import club_note, tenths
from bot.features.land.wording.phrases import (
    army_text,
    contingents_text,
    force_text,
    ground_text,
    troops_text,
)
from bot.features.land.wording.picture import opening_morale, picture
from bot.features.land.wording.working import Working, morale_left
from bot.i18n import _, ngettext
from bot.message import Divider, Note, name, plain, signed, small
from bot.screens import Scene, reports
from rules.land import Outcome, Result
from rules.land.aftermath import Hazard
from rules.land.combat.day import national_morale
from rules.land.combat.outcome import Fate
from rules.land.combat.questions import ChitsShown
from rules.land.engagement import BattleFought, FieldLeft, ForcesShown
from rules.land.troops import Arm
from rules.sides import BySide, Side, by_side
from rules.table import Party


@reports
def _shown(event: ForcesShown, scene: Scene) -> Note:
    forces = by_side(lambda side: force_text(event.forces[side]))
    return forces_note(_("### The armies are in sight"), event.players, forces, scene)


@reports
def _revealed(event: ChitsShown, scene: Scene) -> Note:
    forces = by_side(
        lambda side: f"**{name(event.chits[side])}** · {force_text(event.forces[side])}"
    )
    return forces_note(_("### Chits and forces"), event.players, forces, scene)


@reports
def _fought(event: BattleFought, scene: Scene) -> Note:
    return Note(
        _Report(event.outcome, event.players, scene).note(),
        club_note(event.club_charts),
        scene.mention(event.players.attacker, event.players.defender),
    )


@reports
def _left(event: FieldLeft, scene: Scene) -> Note:
    retires, players = event.retirement, by_side(lambda side: scene.who(event.players[side]))
    return Note(
        _("**{who}** retires, unpursued.", who=players[retires.side]) if retires else None,
        _points(players, retires.political_points) if retires else None,
        *map(_hazard, event.hazards),
    )


def _points(names: BySide[str], points: BySide[int]) -> str:
    moved = ", ".join(
        f"{names[side]}\u00a0**{signed(points[side])}**" for side in Side if points[side]
    )
    return _("Political points: {points}", points=moved) if moved else ""


def _hazard(hazard: Hazard) -> str:
    facts = {"leader": plain(str(hazard.leader)), "dice": " + ".join(map(str, hazard.dice))}
    if not hazard.wound:
        return small(_("{leader} is unhurt: 🎲 {dice}", **facts))
    if hazard.killed:
        return _("**{leader} is killed**: 🎲 {dice}, then {die}", die=hazard.wound, **facts)
    return ngettext(
        "**{leader} is wounded** for {n} month: 🎲 {dice}, then {n}",
        "**{leader} is wounded** for {n} months: 🎲 {dice}, then {n}",
        hazard.wound,
        **facts,
    )


class _Report:
    def __init__(self, outcome: Outcome, players: BySide[Party], scene: Scene) -> None:
        self.outcome, self.fates, self.players, self.scene = outcome, outcome.fates, players, scene
        self.working = Working(by_side(lambda side: outcome.fates[side].force))
        self.names = self.working.names

    def note(self) -> Note:
        outcome = self.outcome
        arms = [arm for arm in Arm if any((f.troops + f.lost)[arm] for f in self._both())]
        return Note(
            _("**Day {day}**", day=outcome.day) if outcome.day > 1 else None,
            self._headline(),
            *self._summary(),
            picture(outcome, self.names, arms),
            *self._forces(),
            *self.working.withdrawal(outcome.withdrawal),
            *(Note(Divider(), *self.working.round(round_)) for round_ in outcome.rounds),
            Divider() if outcome.winner else None,
            *self._pursuit(),
        )

    def _both(self) -> list[Fate]:
        return [self.fates[side] for side in Side]

    def _headline(self) -> str:
        if winner := self.outcome.winner:
            return _("## {nation} wins", nation=self.names[winner])
        if self.outcome.result is Result.WITHDRAWN:
            return _("## {nation} withdraws", nation=self.names.defender)
        return _("## A draw") if self.outcome.result is Result.DRAW else _("## Undecided")

    def _summary(self) -> Iterator[str]:
        for side in Side:
            fate = self.fates[side]
            yield _(
                "**{nation}**, {player}: lost **{lost}**, and keeps {left}.",
                nation=self.names[side],
                player=players_text([self.players[side]], [fate.force.nation], self.scene),
                lost=troops_text(fate.lost),
                left=contingents_text(fate.left, fate.force.nation),
            )
        yield from (self._why_broken(side) for side in Side if self.fates[side].broke)
        if self.outcome.result is Result.UNDECIDED:
            yield _("Neither army broke in three rounds.")
        # The points go to the player's side, whatever nation commands his army.
        sides = by_side(lambda side: self.scene.side(self.players[side]))
        earners = self.names if self.scene.one_off else sides
        yield _points(earners, by_side(lambda side: self.fates[side].political_points))

    def _why_broken(self, side: Side) -> str:
        last = self.outcome.rounds[-1]
        after, facts = last.parts[side].after, {"nation": self.names[side], "number": last.number}
        if not morale_left(after):
            return _("{nation} broke in round {number}, its morale gone.", **facts)
        if not after.field.can_stand:
            return _("{nation} broke in round {number}, with nobody to hold the field.", **facts)
        return _("{nation} broke in round {number}, having committed its guard.", **facts)

    def _forces(self) -> Iterator[str]:
        yield _("### Chits and forces")
        yield small(ground_text(self.outcome.ground).capitalize())
        chits = by_side(lambda side: self.fates[side].chit)
        for side in Side:
            fate, morale = self.fates[side], tenths(opening_morale(self.outcome, side))
            yield _("**{nation}** picked **{chit}**", nation=self.names[side], chit=name(fate.chit))
            flank = (
                _("flank force {troops}", troops=troops_text(fate.flank))
                if fate.flank.total
                else ""
            )
            parts = army_text(fate.force), flank, _("morale {morale}", morale=morale)
            yield " · ".join(filter(None, parts))
            if bonus := national_morale(fate.force.nation, side, chits):
                yield small(
                    _(
                        "That includes +{bonus} morale, which {nation} gets when these two chits "
                        "meet.",
                        bonus=tenths(bonus),
                        nation=name(fate.force.nation),
                    )
                )

    def _pursuit(self) -> Iterator[str]:
        outcome, winner = self.outcome, self.outcome.winner
        if winner is None:
            return
        yield _("### Pursuit")
        facts = {"nation": self.names[winner], "morale": tenths(self.fates[winner].morale_lost)}
        if outcome.pursuit:
            yield from self.working.pursuit(winner, outcome.pursuit)
        elif not self.fates[winner.enemy].troops.total:
            yield _("None: nobody is left to pursue.")
        elif not outcome.rounds[-1].parts[winner].after.field.cavalry:
            yield _("None: {nation} has no cavalry on the field.", **facts)
        else:
            yield _("None: {nation} has lost {morale} morale, too much to pursue.", **facts)
