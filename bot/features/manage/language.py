"""/game language."""

from babel import Locale
from discord import app_commands

from bot.engine.play.action import Action
from bot.engine.rulings.deciding import Ruling
from bot.features.manage.lifecycle import refresh_status_posts
from bot.gateway.call import Interaction
from bot.i18n import LANGUAGES, N_, _
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command
from bot.screens.rulings import rule_on
from bot.screens.scene import Scene
from bot.screens.wording import describes


class SetLanguage(Ruling, stored_as="desk.SetLanguage"):
    language: str

    async def apply(self, action: Action) -> None:
        action.game.locale = self.language
        refresh_status_posts(action)


def _own_name(language: str) -> str:
    """So that whoever reads it can find it, whatever the language around it."""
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
async def set_language(interaction: Interaction, language: str, game: GameNumber = None) -> None:
    await rule_on(interaction, game, SetLanguage(language))
