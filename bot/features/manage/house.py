"""/game rules and /game dice."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from discord import app_commands

from bot.engine.formats.codec import Tagged
from bot.engine.model.game import Game
from bot.engine.play.action import Action
from bot.engine.rulings.deciding import Ruling
from bot.errors import Refused
from bot.gateway.call import Call, Interaction
from bot.gateway.options import pick
from bot.i18n import N_, _
from bot.message import Note, labelled, small
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command, meant, suggesting
from bot.screens.house_rules import Setting, settings_of
from bot.screens.rulings import rule, rule_on
from bot.screens.scene import Scene
from bot.screens.wording import describes
from rules.value import Value


class SetHouseRule(Ruling, stored_as="desk.SetHouseRule"):
    field: str
    house: Annotated[Value, Tagged]
    """Only that one field is taken from it."""

    def check(self, action: Action) -> None:
        if action.game.one_off:
            raise Refused(
                _("This has already begun. For your own house rules, use `/game create`.")
            )

    async def apply(self, action: Action) -> None:
        assert action.game.house
        action.game.house = replace(
            action.game.house, **{self.field: getattr(self.house, self.field)}
        )


class SetDice(Ruling, stored_as="desk.SetDice"):
    physical: bool

    async def apply(self, action: Action) -> None:
        action.game.physical_dice = self.physical


@describes
def _house_rule(ruling: SetHouseRule, scene: Scene) -> str:
    setting = next(each for each in settings_of(ruling.house) if each.field == ruling.field)
    return _(
        "{setting}: **{value}**. A battle already begun keeps its rules.",
        setting=_(setting.label),
        value=setting.show(ruling.house),
    )


@describes
def _dice(ruling: SetDice, scene: Scene) -> str:
    if ruling.physical:
        return _("Open dice are now rolled on the table and typed in. I cannot vouch for them.")
    return _("I roll the dice.")


def _settings(game: Game) -> dict[str, Setting]:
    return {_(setting.label): setting for setting in settings_of(game.house)}


def _values(game: Game, interaction: Interaction) -> Iterable[str]:
    return pick(str(interaction.namespace.setting), _settings(game)).values()


@game_command(
    "rules",
    N_("Show the house rules, or set one"),
    setting=N_("Which to set"),
    value=N_("Its new value"),
)
@app_commands.autocomplete(
    setting=suggesting(lambda game, _interaction: _settings(game)), value=suggesting(_values)
)
async def rules(
    interaction: Interaction, setting: str = "", value: str = "", game: GameNumber = None
) -> None:
    call = Call(interaction)
    found = await meant(call, game)
    if found.house is None:
        raise Refused(_("This game has no house rules."))
    if not (setting or value):
        await call.reply(_listing(found, found.house))
        return
    chosen = pick(setting, _settings(found))
    house = replace(found.house, **{chosen.field: pick(value, chosen.values())})
    await call.reply(await rule(call, found.id, SetHouseRule(chosen.field, house)))


def _listing(game: Game, house: Value) -> Note:
    lines = (
        labelled(label, f"**{setting.show(house)}**\n")
        + small(
            _(
                "By default {value}, {source}.",
                value=setting.show(type(house)()),
                source=_(setting.source),
            )
        )
        for label, setting in _settings(game).items()
    )
    return Note(
        f"### {Scene(game).title}",
        *lines,
        _("To change one, give `/game rules` a setting and a value."),
    )


@game_command(
    "dice",
    N_("Choose between my dice and real ones"),
    physical=N_("True to roll on the table and type the faces"),
)
async def dice(interaction: Interaction, physical: bool, game: GameNumber = None) -> None:
    await rule_on(interaction, game, SetDice(physical))
