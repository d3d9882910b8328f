"""How a naval battle's questions are put."""

from collections.abc import Mapping

from bot.engine import GameView
from bot.features.empires.words import chit_heading, club_note
from bot.features.naval.words import day_note, force_text, ships_key
from bot.i18n import N_, _
from bot.message import Field, Form, name, small
from bot.screens import Asking, FormAsking, Scene, asks, describes
from rules.empires.nations import Nation
from rules.naval import Chit, Force, muster
from rules.naval.admirals import LIST
from rules.naval.engagement import AcceptBattle, ChooseChit, Engagement, FightOn, GiveForce
from rules.naval.fleet_text import MAX_CHARACTERS
from rules.table import Party

_CHIT_HINTS = {
    Chit.MELEE: N_("close in. A costly approach, then the hardest blows."),
    Chit.LINE_OF_BATTLE: N_("steady broadsides that sink many ships."),
    Chit.LOZENGE: N_("blunts a Melee, but lets an evader go."),
    Chit.DOUBLING: N_("breaks morale if you win the manoeuvre."),
    Chit.EVADE: N_("stand one round, then try to slip away."),
}


@describes
def _title(engagement: Engagement, scene: Scene) -> str:
    return _(
        "Naval battle: {attacker} against {defender}",
        attacker=scene.who(engagement.players.attacker),
        defender=scene.who(engagement.players.defender),
    )


@asks(AcceptBattle)
class Challenge(Asking[AcceptBattle, bool]):
    duty = N_("accept or decline")

    def text(self) -> str:
        terms = (
            _("Both fleets will be shown before the chits are picked.")
            if self.question.open_forces
            else _("Fleets and chits stay secret until both are in.")
        )
        return f"{terms}\n{club_note(self.question.club_charts)}".strip()

    def label(self, answer: bool) -> str:
        return _("Accept") if answer else _("Decline")


@asks(GiveForce)
class Muster(FormAsking[GiveForce, Force]):
    duty = N_("give a fleet")

    def text(self) -> str:
        question = self.question
        ask = (
            _("Give your nation, admiral and ships.")
            if question.owner == question.to
            else _("Give the fleet of **{who}**.", who=self.scene.who(question.owner))
        )
        shown = (
            _("Everyone sees them once both fleets are in.")
            if question.open_forces
            else _("The other side sees them only in the battle report.")
        )
        return f"{ask} {shown}"

    def whose(self) -> Party:
        return self.question.owner

    def label(self, answer: Force) -> str:
        return force_text(answer)

    def form(self) -> Form:
        nations = tuple((nation.value, name(nation)) for nation in Nation)
        troops = (("no", _("No")), ("yes", _("Yes: −1 to every fire die")))
        fields = (
            Field("nation", _("Nation"), options=nations),
            Field(
                "ships",
                _("Ships"),
                _("20S 7H 4f 1t, or 18 SoL, 4 frigates"),
                max_length=MAX_CHARACTERS,
                about=ships_key(),
            ),
            Field(
                "admiral",
                _("Admiral, if any"),
                _("Nelson, or once promoted Nelson 44C"),
                required=False,
                max_length=50,
            ),
            Field("troops", _("Troops aboard?"), options=troops, value="no"),
        )
        return Form(_("Give the fleet"), fields)

    def read(self, typed: Mapping[str, str], game: GameView) -> Force:
        return muster(
            typed["nation"],
            typed["ships"],
            typed.get("admiral", ""),
            carrying_troops=typed.get("troops") == "yes",
            admirals=self.question.admirals or LIST,
        )


@asks(ChooseChit)
class Chits(Asking[ChooseChit, Chit]):
    duty = N_("pick a chit")

    def text(self) -> str:
        own, enemy = self.question.force, self.question.enemy
        lines = [_("Your fleet: {force}", force=force_text(own))]
        if enemy:
            lines.append(_("The enemy's: {force}", force=force_text(enemy)))
        lines.append(small(ships_key()))
        if self.question.day > 1:
            lines.append(day_note(self.question.day))
        return "\n".join([*lines, chit_heading()])

    def label(self, answer: Chit) -> str:
        return name(answer)

    def hint(self, answer: Chit) -> str:
        return _(_CHIT_HINTS[answer])


@asks(FightOn)
class FurtherDay(Asking[FightOn, bool]):
    duty = N_("fight on or retire")

    def text(self) -> str:
        lines = (
            _("Your fleet: {force}", force=force_text(self.question.force)),
            _("The enemy's: {force}", force=force_text(self.question.enemy)),
            _("If you both fight on, you pick new chits. Otherwise the battle is a draw."),
            day_note(self.question.day),
        )
        return "\n".join(lines)

    def label(self, answer: bool) -> str:
        return _("Fight on") if answer else _("Retire")
