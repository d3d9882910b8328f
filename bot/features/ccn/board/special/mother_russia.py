"""The Mother Russia roll: its post in the channel, and the panel on which it is spent."""

from collections.abc import Sequence
from typing import Any

from bot.engine import GameView, OnePost, Presented, PromptView
from bot.features.ccn.board.command_pages.grouping import Option, menus_by_section
from bot.features.ccn.board.picture import board_picture
from bot.features.ccn.board.words import pick_text
from bot.features.ccn.dice_report import faces_text
from bot.gateway import Call, chosen, route
from bot.i18n import N_, _
from bot.message import Button, Menu, Note, Words, labelled, name, small
from bot.screens import (
    CHOOSE,
    OPEN,
    Mode,
    PanelAsking,
    Scene,
    asked,
    asks,
    describes,
    event_note,
    narrates,
    reports,
    take_answer,
)
from rules.ccn.board.hexes import NORTH, SOUTH, Direction, Hex, label
from rules.ccn.board.ordering import Pick
from rules.ccn.board.play.mother_russia import LevyRolled, Reinforce, Reinforced, Spending
from rules.ccn.board.play.turn import Muster
from rules.ccn.board.reinforcement import (
    Aid,
    Levy,
    Reinforcement,
    ReinforcementFault,
    facings,
    reinforced,
)
from rules.table import Event, Question
from rules.view import View

AID_WORDS = Words(
    {
        Aid.LINE: N_("Line: +1 block"),
        Aid.BATTERY: N_("Battery: +1 block"),
        Aid.LIGHT: N_("Light infantry: +1 block"),
        Aid.COSSACKS: N_("Cossacks"),
        Aid.WORKS: N_("Field works"),
    }
)
FAULT_WORDS = Words({ReinforcementFault.NOT_ON_OFFER: N_("Your results cannot buy that.")})
MUSTERS = Presented(Muster, OnePost())

_ARROWS = dict(zip(Direction, ("↗️", "➡️", "↘️", "↙️", "⬅️", "↖️"), strict=True))


@describes
def _muster(muster: Muster, scene: Scene) -> str:
    return _("The Mother Russia roll")


@narrates
def _muster_so_far(
    muster: Muster,
    told: Sequence[Event],
    view: View | None,
    scene: Scene,
    asked: Question[Any] | None,
) -> Note:
    field, side = muster.field, muster.rule.side
    for event in told:
        if isinstance(event, Reinforced):
            field = reinforced(field, side, event.added)
    offers = asked.levy.offers() if isinstance(asked, Reinforce) else []
    return Note(
        *(event_note(event, scene) for event in told),
        board_picture(
            field,
            side if asked else SOUTH,
            lit=[each.place for each in offers if each.aid is Aid.COSSACKS],
        ),
    )


@reports
def _rolled(event: LevyRolled, scene: Scene) -> Note:
    return Note(labelled(scene.side(event.by), faces_text(event.faces)))


@reports
def _reinforced(event: Reinforced, scene: Scene) -> Note:
    return Note(_bought(event.added))


def _bought(each: Reinforcement) -> str:
    return f"{label(each.place)} · {name(each.aid)}"


@asks(Reinforce)
class Reinforcing(PanelAsking[Reinforce, Spending]):
    duty = N_("place the reinforcements")

    def text(self) -> str:
        left = _("**Left to spend:** {faces}", faces=faces_text(self.question.levy.faces))
        advice = _("Each pick spends one result, or else a flag, which buys anything.")
        return f"{left}\n{small(advice)}"

    def label(self, answer: Spending) -> str:
        return ", ".join(map(_bought, answer.bought)) or _("Waste the rest")

    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        at = game.id, prompt.token
        return Note(
            *(menu for aid in Aid for menu in self._menus(aid, *at, mode)),
            Button(_("Place the rest for me"), spend_all.id(*at, mode)),
            Button(_("Waste the rest"), CHOOSE.id(*at, 0, mode)),
        )

    def _menus(self, aid: Aid, game_id: int, token: str, mode: Mode) -> list[Menu]:
        levy = self.question.levy
        places = dict.fromkeys(each.place for each in levy.offers() if each.aid is aid)
        options = [Option(place, str(place), _site(levy, place)) for place in places]
        return menus_by_section(
            lambda n: place_aid.id(game_id, token, aid, n, mode), options, levy.rule.side, name(aid)
        )


def _site(levy: Levy, place: Hex) -> str:
    if place in levy.field.blocks:
        return pick_text(levy.field, Pick(place))
    return f"{label(place)} {name(levy.field.country.at(place))}"


def _arrows(facing: Sequence[Direction], viewer: int) -> str:
    """Point to these sides of a hex, as the viewer's picture shows them."""
    compass, turn = list(Direction), len(Direction) // 2 * (viewer == NORTH)
    seen = (compass[(compass.index(side) + turn) % len(compass)] for side in facing)
    return " ".join(_ARROWS[side] for side in seen)


@route("board-aid")
async def place_aid(
    call: Call, game_id: int, token: str, aid: Aid, _menu: int, mode: Mode = Mode.OWN
) -> Note:
    place = int(chosen(call)[0])
    if aid is Aid.WORKS:
        return await _facing_page(call, game_id, token, place, mode)
    answer = Spending((Reinforcement(aid, place),))
    return await take_answer(call, game_id, token, mode, lambda _words, _game: answer)


async def _facing_page(call: Call, game_id: int, token: str, place: Hex, mode: Mode) -> Note:
    _game, wait, prompt = await asked(call, game_id, token, mode)
    question = prompt.question
    assert isinstance(question, Reinforce)
    side = question.levy.rule.side
    buttons = {
        each.facing: Button(_arrows(each.facing, side), CHOOSE.id(game_id, token, index, mode))
        for index, choice in enumerate(question.choices())
        for each in choice.bought
        if (each.aid, each.place) == (Aid.WORKS, place)
    }
    return Note(
        _("### Which sides do the works in {hex} protect?", hex=label(place)),
        board_picture(question.levy.field, side, lit=[place], focus=[place]),
        *map(buttons.get, facings(side)),
        None if mode else Button(_("Back"), OPEN.id(game_id, wait.id)),
    )


@route("board-muster")
async def spend_all(call: Call, game_id: int, token: str, mode: Mode = Mode.OWN) -> Note:
    return await take_answer(
        call, game_id, token, mode, lambda words, _game: words.question.defaults()[0]
    )
