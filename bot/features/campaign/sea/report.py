"""The words for what happens in a naval turn."""

from bot.engine import Presented, Presenter
from bot.features.campaign.places import place_text
from bot.features.campaign.report import action_text
from bot.features.campaign.sea.words import fleets_text, passage_text, stack_name
from bot.i18n import _, ngettext
from bot.message import Note, listed, name, plain, small
from bot.screens import Scene, describes, reports
from rules.campaign.battle.harbour_guns import GunsFired
from rules.campaign.sea.interception import InterceptionTried
from rules.campaign.sea.retreat import Retreated
from rules.campaign.sea.turn import (
    Lookout,
    Muster,
    NavalTurn,
    OrdersLapsed,
    Sailed,
    SeaBattle,
    TurnStep,
    Withdrawal,
)

POSTS = Presented(TurnStep, Presenter(keeps_post=False))


@describes
def _turn(turn: NavalTurn, scene: Scene) -> str:
    return _("Naval turn: {powers}", powers=listed(map(name, turn.progress.powers)))


@describes
def _lookout(lookout: Lookout, scene: Scene) -> str:
    return _("Interception: the moves of {power}", power=name(lookout.voyage.power))


@describes
def _muster(muster: Muster, scene: Scene) -> str:
    return _("Forming the line: {place}", place=place_text(muster.encounter.place))


@describes
def _battle(battle: SeaBattle, scene: Scene) -> str:
    return action_text(battle)


@describes
def _withdrawal(withdrawal: Withdrawal, scene: Scene) -> str:
    return _("Retreat: {stacks}", stacks=plain(listed(map(stack_name, withdrawal.stacks))))


@reports
def _sailed(event: Sailed, scene: Scene) -> Note:
    return Note(_("### {power} sails", power=name(event.power)), *map(passage_text, event.passages))


@reports
def _lapsed(event: OrdersLapsed, scene: Scene) -> Note:
    return Note(
        _("Your naval orders no longer fit the board or your books. Give them again."),
        small(scene.title),
    )


@reports
def _tried(event: InterceptionTried, scene: Scene) -> Note:
    facts = {
        "stack": plain(stack_name(event.stack)),
        "quarry": fleets_text(event.quarry.move.markers),
        "place": place_text(event.place),
    }
    return Note(
        _("⚔️ {stack} intercepts **{quarry}**: {place}. Later moves wait for the battle.", **facts)
        if event.succeeds
        else _("{stack} fails to intercept **{quarry}**: {place}.", **facts),
        small(
            _("A blockader needs no roll.")
            if event.die is None
            else _("🎲 {die}, needing {needs} or less.", die=event.die, needs=event.needs)
        ),
    )


@reports
def _guns(event: GunsFired, scene: Scene) -> Note:
    return Note(
        ngettext(
            "Harbour guns 🎲 {die}: {percent}% of {strength} sinks **{n} factor**.",
            "Harbour guns 🎲 {die}: {percent}% of {strength} sinks **{n} factors**.",
            event.factors,
            die=event.die,
            percent=event.percent,
            strength=event.strength,
        )
    )


@reports
def _retreated(event: Retreated, scene: Scene) -> Note:
    stack = plain(stack_name(event.stack))
    return Note(
        _("⚓ Retreat: {stack} → **{place}**", stack=stack, place=place_text(event.to))
        if event.to
        else _("⚓ No retreat was named for {stack}, so it stays.", stack=stack)
    )
