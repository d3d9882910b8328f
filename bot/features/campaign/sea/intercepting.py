"""An enemy's answer to some moves: pass, or name the stacks that try and where."""

from bot.engine import GameView, PromptView
from bot.features.campaign.places import place_name
from bot.features.campaign.sea.words import fleets_text, passage_text, stack_name
from bot.gateway import Call, route, submitted
from bot.i18n import N_, _
from bot.message import MOST_OPTIONS, Button, Field, Form, Note, Tone, plain, shorten, small, within
from bot.screens import CHOOSE, Mode, PanelAsking, asked, asks, take_answer
from rules.campaign.sea.board import Stack
from rules.campaign.sea.interception import Attempt, Intercept, Watch
from rules.value import Value

_OPTION_LENGTH = 100


class Attempts(Value, stored_as="campaign.DraftAttempts"):
    attempts: tuple[Attempt, ...] = ()


@asks(Intercept)
class Intercepting(PanelAsking[Intercept, Watch]):
    duty = N_("intercept or pass")

    def text(self) -> str:
        moves = within(list(map(passage_text, self.question.passages)), 1500, "\n")
        how = _(
            "A fleet of yours on that route, or next to it on your map, may try to intercept. If "
            "it succeeds there is a battle."
        )
        return f"{moves}\n{how}"

    def label(self, answer: Watch) -> str:
        if answer.attempts:
            return _("Intercept")
        return _("Pass for the whole phase") if answer.for_the_phase else _("Pass")

    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        return Note(
            Button(_("Intercept"), open_form.id(game.id, prompt.token, mode, "-"), Tone.MAIN),
            *(
                Button(self.label(choice), CHOOSE.id(game.id, prompt.token, index, mode))
                for index, choice in enumerate(self.question.choices())
            ),
        )


async def _question(call: Call, game_id: int, token: str, mode: Mode) -> Intercept:
    _game, _wait, prompt = await asked(call, game_id, token, mode)
    assert isinstance(prompt.question, Intercept)
    return prompt.question


def _stacks(question: Intercept) -> list[Stack]:
    return list(dict.fromkeys(each.stack for each in question.openings))[:MOST_OPTIONS]


def _where(question: Intercept, attempt: Attempt) -> str:
    move = question.passages[attempt.move].move
    return f"{place_name(move.route[attempt.step])} · {fleets_text(move.markers)}"


def _menu(key: str, label: str, options: dict[str, str], about: str = "") -> Field:
    shown = tuple((value, shorten(text, _OPTION_LENGTH)) for value, text in options.items())
    return Field(key, label, options=shown, value="" if shown[1:] else shown[0][0], about=about)


@route("intercept-form")
async def open_form(call: Call, game_id: int, token: str, mode: Mode, draft: str) -> Form:
    question = await _question(call, game_id, token, mode)
    stacks = {str(index): stack_name(stack) for index, stack in enumerate(_stacks(question))}
    places = {f"{each.move}/{each.step}": _where(question, each) for each in question.openings}
    fields = (
        _menu("stack", _("Your stack"), stacks),
        _menu("where", _("Where"), places, _("Its own area, or one that adjoins it on the map")),
    )
    return Form(_("Intercept"), fields, add.id(game_id, token, mode, draft))


@route("intercept-add")
async def add(call: Call, game_id: int, token: str, mode: Mode, draft: str) -> Note:
    question, typed = await _question(call, game_id, token, mode), submitted(call)
    earlier = await call.games.drafts.find(draft, Attempts) or Attempts()
    move, step = map(int, typed["where"].split("/"))
    attempts = (*earlier.attempts, Attempt(_stacks(question)[int(typed["stack"])], move, step))
    question.check(Watch(attempts))
    tried = {(each.stack, each.move) for each in attempts}
    if all((each.stack, each.move) in tried for each in question.openings):
        return await take_answer(call, game_id, token, mode, lambda _words, _game: Watch(attempts))
    address = (game_id, token, mode, await call.games.drafts.save(Attempts(attempts)))
    return Note(
        _("### Your interceptions"),
        *(plain(f"{stack_name(each.stack)} → {_where(question, each)}") for each in attempts),
        small(_("They are rolled in the order of the moves, until one succeeds.")),
        Button(_("Try to intercept"), send.id(*address), Tone.MAIN),
        Button(_("Add another"), open_form.id(*address)),
    )


@route("intercept-send")
async def send(call: Call, game_id: int, token: str, mode: Mode, draft: str) -> Note:
    watch = Watch((await call.games.drafts.load(draft, Attempts)).attempts)
    return await take_answer(call, game_id, token, mode, lambda _words, _game: watch)
