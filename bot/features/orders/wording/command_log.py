"""The words for each command in a battle's log."""

from collections.abc import Iterable
from enum import Enum

from bot.features.orders.wording.sentences import BRIEF, fate_text, instruction_text
from bot.i18n import N_, _
from bot.message import Words, labelled, name, plain, within
from bot.screens import Scene, describes
from rules.orders import commands
from rules.orders.commands import DispatchAct
from rules.orders.typed_line import Selection

ACT_WORDS = Words(
    {
        DispatchAct.PASS_ON: N_("Pass it on"),
        DispatchAct.WRITE_DOWN: N_("Write it down"),
        DispatchAct.LEAVE: N_("He leaves"),
        DispatchAct.CLAIM: N_("Claim its event"),
    }
)


def _counted(entries: Iterable[tuple[Selection, Enum]]) -> str:
    return within([f"{name(verb)} ({len(each.units)})" for each, verb in entries], 300, ", ")


def _of_aide(command: commands.RetimeAide | commands.DoomAide, scene: Scene, news: str) -> str:
    return labelled(_("An aide of {side}", side=scene.side(command.side)), news)


@describes
def _adopt_army(command: commands.AdoptArmy, scene: Scene) -> str:
    return labelled(_("Use this army"), len(command.roster.units()))


@describes
def _enlist(command: commands.Enlist, scene: Scene) -> str:
    return _("✅ {name} is added.", name=plain(command.member.name))


@describes
def _give_command(command: commands.GiveCommand, scene: Scene) -> str:
    return _("✅ {who} has that command.", who=scene.who(command.seat))


@describes
def _send_order(command: commands.SendOrder, scene: Scene) -> str:
    return f"{instruction_text(command.order.instruction, BRIEF)} · {name(command.carriage)}"


@describes
def _act_on_dispatch(command: commands.ActOnDispatch, scene: Scene) -> str:
    return labelled(_("Dispatches"), name(command.act))


@describes
def _stamp_markers(command: commands.StampMarkers, scene: Scene) -> str:
    return labelled(_("Markers"), _counted(command.entries))


@describes
def _aim_markers(command: commands.AimMarkers, scene: Scene) -> str:
    return labelled(_("Markers"), f"{_('Targets')} ({len(command.units)})")


@describes
def _repeat_markers(command: commands.RepeatMarkers, scene: Scene) -> str:
    return labelled(_("Markers"), f"{_('Same as last turn')} ({len(command.units)})")


@describes
def _clear_markers(command: commands.ClearMarkers, scene: Scene) -> str:
    return labelled(_("Markers"), f"{_('Clear')} ({len(command.units)})")


@describes
def _record_news(command: commands.RecordNews, scene: Scene) -> str:
    return labelled(scene.side(command.side), _counted(command.entries))


@describes
def _retime_aide(command: commands.RetimeAide, scene: Scene) -> str:
    return _of_aide(command, scene, _("Turn {turn}", turn=command.due))


@describes
def _doom_aide(command: commands.DoomAide, scene: Scene) -> str:
    return _of_aide(command, scene, fate_text(command.fate) or _("Let him ride"))


@describes
def _judge_events(command: commands.JudgeEvents, scene: Scene) -> str:
    return labelled(scene.side(command.side), _("**Conditions**"))
