"""/game language."""

from babel import Locale
from discord import app_commands

from bot.engine import GameView
from bot.engine.rulings.settings import SetLanguage
from bot.gateway import Call
from bot.i18n import LANGUAGES, N_, _
from bot.message import Note
from bot.screens import Scene, describes, game_command, rule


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
