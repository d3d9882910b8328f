"""The parts that every game's screens share: forms that keep refused text, and confirmations."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.errors import Refused
from bot.gateway import Call, submitted
from bot.i18n import _
from bot.message import Button, Form, Note, Tone, explain
from rules.refusals import Refusal
from rules.value import Value


class KeptText(Value, stored_as="screens.KeptText"):
    """What was typed into a form, by field."""

    typed: dict[str, str]
    suggestions: tuple[str, ...] = ()
    """Corrected versions of it, each of which a button offers."""


async def refilled(call: Call, form: Form, token: str) -> Form:
    """The form, holding whatever text has been kept under this token."""
    kept = await call.games.drafts.find(token, KeptText) if token else None
    typed = kept.typed if kept else {}
    fields = (replace(each, value=typed.get(each.name, each.value)) for each in form.fields)
    return replace(form, fields=tuple(fields))


def correct_it(reopening_id: str) -> Button:
    return Button(_("Correct it"), reopening_id, Tone.MAIN)


@asynccontextmanager
async def keeping_text(
    call: Call, reopen: Callable[[str], str], token: str = ""
) -> AsyncIterator[dict[str, str]]:
    """Yield what was typed into a form. If it is refused, offer the form again with that text.

    `reopen` gives the id of a button that opens the form with the text kept under a token. If a
    token is given, the caller has kept the text already.
    """
    typed = submitted(call)
    try:
        yield typed
    except Refusal as refusal:
        if isinstance(refusal, Refused) and refusal.offer:  # It says already what to do next.
            raise
        token = token or await call.games.drafts.save(KeptText(typed))
        raise Refused(explain(refusal), Note(correct_it(reopen(token)))) from None


def confirmation(
    *question: str, label: str, id: str, back: str = "", tone: Tone = Tone.DANGER
) -> Note:
    """Ask before something that is hard to undo. `back` is the id of the page that he came from."""
    return Note(*question, Button(label, id, tone), Button(_("Back"), back) if back else None)
