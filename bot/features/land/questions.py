"""How a land battle's challenge, forces and further days are put."""

from collections.abc import Mapping

from bot.engine import GameView
from bot.features.empires.words import club_note
from bot.features.land.wording.phrases import contingents_text, force_text, ground_text
from bot.i18n import N_, _
from bot.message import Field, Form, name, plain, small
from bot.screens import Asking, FormAsking, Scene, asks, describes
from rules.land import Force, muster
from rules.land.engagement import AcceptBattle, Engagement, FightOn, GiveForce
from rules.land.faults import LandFault
from rules.land.force import MAX_CORPS
from rules.land.troop_text import MAX_CHARACTERS
from rules.refusals import Illegal
from rules.table import Party


@describes
def _title(engagement: Engagement, scene: Scene) -> str:
    return _(
        "Land battle: {attacker} against {defender} ({ground})",
        attacker=scene.who(engagement.players.attacker),
        defender=scene.who(engagement.players.defender),
        ground=ground_text(engagement.ground),
    )


def armies_text(own: Force, enemy: Force | None) -> str:
    seen = _("The enemy's: {force}", force=force_text(enemy)) if enemy else ""
    return "\n".join([_("Your army: {force}", force=force_text(own)), seen]).strip()


def _as_typed(force: Force) -> str:
    """Write an army's troops for its form: in words if they fit, and otherwise in letters."""
    words = contingents_text(force.contingents, force.nation)
    fits = len(words) <= MAX_CHARACTERS
    return words if fits else contingents_text(force.contingents, force.nation, str)


@asks(AcceptBattle)
class Challenge(Asking[AcceptBattle, bool]):
    duty = N_("accept or decline")

    def text(self) -> str:
        terms = (
            _("Both armies will be shown before the chits are picked.")
            if self.question.open_forces
            else _("Armies and chits stay secret until both are in.")
        )
        return f"{terms}\n{club_note(self.question.club_charts)}".strip()

    def label(self, answer: bool) -> str:
        return _("Accept") if answer else _("Decline")


@asks(GiveForce)
class Muster(FormAsking[GiveForce, Force]):
    duty = N_("give an army")

    def text(self) -> str:
        question, veterans = self.question, self.question.veterans
        lines = [
            _("Give your nation, troops and leader.")
            if question.owner == question.to
            else _("Give the army of **{who}**.", who=self.scene.who(question.owner)),
            _("Everyone sees them once both armies are in.")
            if question.open_forces
            else _("The other side sees them only once the chits are in."),
        ]
        if self._survivors():
            lines.append(small(_("The survivors of the last battle are filled in.")))
        if veterans.leaders:
            leaders = plain(", ".join(map(str, veterans.leaders)))
            lines.append(small(_("Leaders so far: {leaders}", leaders=leaders)))
        return "\n".join(lines)

    def whose(self) -> Party:
        return self.question.owner

    def label(self, answer: Force) -> str:
        return force_text(answer, escaped=False)

    def _survivors(self) -> Force | None:
        """Return the last battle's survivors, unless they are too long to write in the form."""
        last = self.question.veterans.force
        fits = last and len(_as_typed(last)) <= MAX_CHARACTERS
        return last if fits else None

    def form(self) -> Form:
        last = self._survivors()
        fields = (
            Field("nation", _("Nation"), _("France"), value=name(last.nation) if last else ""),
            Field(
                "troops",
                _("Troops"),
                _("18 infantry, 4 cavalry; Bavaria 6 infantry"),
                value=_as_typed(last) if last else "",
                max_length=MAX_CHARACTERS,
                about=_(
                    "Factors of infantry, cavalry, militia, guard, artillery or cossacks. Name "
                    "each ally after a ;"
                ),
            ),
            Field(
                "corps",
                _("Corps"),
                value=str(last.corps if last else 1),
                max_length=5,
                about=_("How many corps you have"),
            ),
            Field(
                "leader",
                _("Leader, if any"),
                _("Napoleon 556A"),
                value=str(last.leader or "") if last else "",
                required=False,
                max_length=50,
                about=_(
                    "His name, then a digit each for strategy, tactics and the corps that he can "
                    "lead"
                ),
            ),
            Field(
                "cavalry_leader",
                _("A cavalry leader?"),
                options=(("no", _("No")), ("yes", _("Yes: +1 to pursue"))),
                value="yes" if last and last.cavalry_leader else "no",
            ),
        )
        return Form(_("Give the army"), fields)

    def read(self, typed: Mapping[str, str], game: GameView) -> Force:
        corps = typed["corps"].strip()
        if not corps.isdecimal():
            raise Illegal(LandFault.CORPS_OUT_OF_RANGE, limit=MAX_CORPS)
        return muster(
            typed["nation"],
            typed["troops"],
            typed.get("leader", ""),
            corps=int(corps),
            cavalry_leader=typed.get("cavalry_leader") == "yes",
        )


@asks(FightOn)
class FurtherDay(Asking[FightOn, bool]):
    duty = N_("fight on or retire")

    def text(self) -> str:
        terms = _(
            "If you both fight on, you pick new chits for day {day}. Otherwise a side that "
            "declines retires, unpursued.",
            day=self.question.day,
        )
        return f"{armies_text(self.question.force, self.question.enemy)}\n{terms}"

    def label(self, answer: bool) -> str:
        return _("Fight on") if answer else _("Retire")
