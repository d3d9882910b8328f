"""Reading a scenario into the draft, or showing what is wrong with it."""

from collections.abc import Sequence
from functools import partial

from bot.features.ccn.board import scenarios
from bot.features.ccn.board.setup import boxes
from bot.features.ccn.board.setup.draft import Challenge
from bot.features.ccn.board.setup.links import PANEL, PASTE
from bot.gateway import Call
from bot.i18n import _
from bot.message import Button, Note, abridged, plain, shorten, small
from bot.screens import KeptText, correct_it
from bot.workers import off_the_loop
from rules.ccn.board.scenario_text.lines import read_lines

MAX_UPLOAD = 2**20
"""A smaller file may still be too large, and is told so as it is read."""
_ROOM_FOR_PROBLEMS, _LONGEST_QUOTE = 3000, 60


async def show_file(call: Call, token: str, data: bytes) -> Note:
    text, guessed_encoding = await off_the_loop(partial(scenarios.text_of, data))
    advice = guessed_encoding and _(
        "The file was read as {encoding}. If accents look wrong, save it as UTF-8.",
        encoding=guessed_encoding,
    )
    return Note(advice, await show_text(call, token, text))


async def show_text(call: Call, token: str, text: str, *, saved_as: str = "") -> Note:
    """The panel with this scenario on it, or else its problems and the way to correct them."""
    offer = await call.games.drafts.load(token, Challenge)
    reading = await off_the_loop(partial(scenarios.read_text, text))
    if reading.scenario:
        offer = offer.playing(reading.scenario, source=text, saved_as=saved_as)
        await call.games.drafts.save(offer, token)
        return await PANEL.show(call, token)
    typed = boxes.split(text)
    kept = await call.games.drafts.save(KeptText(typed)) if typed else ""
    return Note(
        _problems(reading.problems, text),
        correct_it(PASTE.id(token, kept)) if kept else None,
        Button(_("Back"), PANEL.id(token)),
    )


def _problems(problems: Sequence[scenarios.Problem], text: str) -> Note:
    """Each problem, over the line that has it: a form does not number its lines."""
    written = {
        line.number: f"{line.key}: {line.value}" if line.has_colon else line.key
        for line in read_lines(text)
    }
    lines, shown = [], []
    for each in problems:
        said = _("Line {line}: {text}", line=each.line, text=each.text) if each.line else each.text
        quote = small(plain(shorten(written.get(each.line, ""), _LONGEST_QUOTE)))
        lines.append(said)
        shown.append(f"⚠️ {plain(said)}\n{quote}".rstrip())
    return abridged(shown, _ROOM_FOR_PROBLEMS, "problems.txt", "\n".join(lines))
