"""/game rules, /game dice and /game language."""

from collections.abc import Iterable
from dataclasses import replace

from babel import Locale
from discord import app_commands

from bot.engine import GameView
from bot.engine.rulings.settings import RulesFixed, SetDice, SetHouseRule, SetLanguage
from bot.errors import Refused
from bot.gateway import Call, Interaction, chosen, pick, route
from bot.i18n import LANGUAGES, N_, _
from bot.message import Button, Note, labelled, menus, small
from bot.screens import Scene, Setting, describes, game_command, rule, settings_of, suggesting
from bot.screens.links import STATUS, refusal_with_play
from rules.value import Value


@describes
def _house_rule(ruling: SetHouseRule, scene: Scene) -> str:
    setting = next(each for each in settings_of(ruling.house) if each.field == ruling.field)
    facts = {"setting": _(setting.label), "value": setting.show(ruling.house)}
    if ruling.from_next_turn:
        return _("{setting}: **{value}**, from the next turn.", **facts)
    return _("{setting}: **{value}**. A battle already begun keeps its rules.", **facts)


@describes
def _dice(ruling: SetDice, scene: Scene) -> str:
    if ruling.physical:
        return _("Open dice are now rolled on the table and typed in. I cannot vouch for them.")
    return _("I roll the dice.")


def _settings(game: GameView) -> dict[str, Setting]:
    return {_(setting.label): setting for setting in settings_of(game.house)}


def _values(game: GameView, interaction: Interaction) -> Iterable[str]:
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
async def rules(call: Call, game: GameView, setting: str = "", value: str = "") -> Note:
    _house_of(game)
    if not (setting or value):
        return _listing(call, game)
    meant = pick(setting, _settings(game))
    return await _set(call, game, meant, pick(value, meant.values()))


@route("house")
async def show(call: Call, game_id: int) -> Note:
    game = await call.games.view(game_id)
    return Note(_listing(call, game), Button(_("Back"), STATUS.id(game_id)))


@route("house-rule")
async def ask_value(call: Call, game_id: int, _menu: int) -> Note:
    game = await call.games.view(game_id)
    setting = _setting_for(game, chosen(call)[0])
    values = [(str(value), label) for label, value in setting.values().items()]
    return Note(
        f"### {Scene(game).title}",
        labelled(_(setting.label), _value_text(game, setting, _house_of(game))),
        *menus(lambda n: set_value.id(game_id, setting.field, n), values, _("Its new value")),
        Button(_("Back"), show.id(game_id)),
    )


@route("house-set")
async def set_value(call: Call, game_id: int, field: str, _menu: int) -> Note:
    game = await call.games.view(game_id)
    setting = _setting_for(game, field)
    values = {str(value): value for value in setting.values().values()}
    done = await _set(call, game, setting, values[chosen(call)[0]])
    return Note(done, Button(_("House rules"), show.id(game_id)))


def _setting_for(game: GameView, field: str) -> Setting:
    return next(each for each in settings_of(game.house) if each.field == field)


def _house_of(game: GameView) -> Value:
    if game.house is None:
        raise Refused(_("This game has no house rules."))
    return game.house


async def _set(call: Call, game: GameView, setting: Setting, value: object) -> Note:
    house = replace(_house_of(game), **{setting.field: value})
    try:
        return await rule(call, game.id, SetHouseRule(setting.field, house, bool(_in_force(game))))
    except RulesFixed as refused:
        raise refusal_with_play(refused.text) from None


def _listing(call: Call, game: GameView) -> Note:
    house = _house_of(game)
    may_change = game.has_say(call.caller) and not (game.is_over or game.one_off)
    settings = [(each.field, label) for label, each in _settings(game).items() if may_change]
    lines = (
        labelled(label, f"{_value_text(game, setting, house)}\n")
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
        *menus(lambda n: ask_value.id(game.id, n), settings, _("Change a rule")),
    )


@game_command(
    "dice",
    N_("Choose between my dice and real ones"),
    physical=N_("True to roll on the table and type the faces"),
)
async def dice(call: Call, game: GameView, physical: bool) -> Note:
    return await rule(call, game.id, SetDice(physical))


def _own_name(language: str) -> str:
    """A language's name in that language, so that its speakers can always find it."""
    return Locale.parse(language).get_display_name() or language


@describes
def _language(ruling: SetLanguage, scene: Scene) -> str:
    return _("Language of the channel's posts: {language}.", language=_own_name(ruling.language))


@game_command(
    "language",
    N_("Choose the language of the game's public posts"),
    language=N_("Private messages stay in each reader's own"),
)
@app_commands.choices(
    language=[app_commands.Choice(name=_own_name(each), value=each) for each in LANGUAGES]
)
async def set_language(call: Call, game: GameView, language: str) -> Note:
    return await rule(call, game.id, SetLanguage(language))


def _in_force(game: GameView) -> Value | None:
    in_force: Value | None = game.own.house_in_force() if game.own else None
    return in_force


def _value_text(game: GameView, setting: Setting, house: Value) -> str:
    value, now = setting.show(house), setting.show(_in_force(game) or house)
    if value == now:
        return f"**{value}**"
    return _("**{now}** in this turn, and {value} from the next", now=now, value=value)
