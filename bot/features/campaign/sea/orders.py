"""A player's naval turn: Move, Attack and Done."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from bot.engine import GameView, PromptView
from bot.features.campaign.open_navy import campaign_of
from bot.features.campaign.places import kinds_hint, place_name, place_text
from bot.features.campaign.sea.typed_places import PlacesAsking, ReadPlace
from bot.features.campaign.sea.words import fleets_text, passage_text, stack_name
from bot.features.empires.finding import house_of
from bot.gateway import Call, route
from bot.i18n import N_, NC_, _
from bot.message import Button, Field, Form, Note, Tone, name, plain, shorten, small, within
from bot.screens import CHOOSE, Mode, asked, asks, lock_button
from rules.campaign.books.places import Gazetteer, PlaceKind
from rules.campaign.house import CampaignRules
from rules.campaign.sea import fitness
from rules.campaign.sea.moves import MAX_CHARACTERS, Move, read_moves
from rules.campaign.sea.orders import Attack, GiveOrders, Orders
from rules.empires.nations import Nation

_MOST_ATTACKS_SHOWN = 10


@asks(GiveOrders)
class Ordering(PlacesAsking[GiveOrders, Orders]):
    duty = N_("move, attack or finish")

    def text(self) -> str:
        if not self.question.may_move:
            return _("You have attacked, so your fleets move no further. **Done** ends your turn.")
        text = _(
            "**Move** your fleets first. **Attack** appears when an enemy is within reach. "
            "**Done** ends your turn."
        )
        if any(self.question.progress.unfinished.values()):
            return "\n".join([text, _("**Move** holds the moves that the battle interrupted.")])
        return text

    def label(self, answer: Orders) -> str:
        if answer.attack:
            return _attack_label(answer.attack)
        if answer.moves:
            return _("Sail and finish") if answer.done else _("Sail")
        return _("Done")

    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        question = self.question
        stacks = [
            plain(stack_name(s)) for s in question.board.stacks() if s.power is question.power
        ]
        return Note(
            small(within(stacks, 400, " · ")),
            self.form_button(game, prompt, mode) if question.may_move else None,
            Button(_("Attack"), targets.id(game.id, prompt.token, mode))
            if question.attacks(question.board)
            else None,
            lock_button(game, prompt, mode, _("Done")),
        )

    def form(self) -> Form:
        interrupted = self.question.progress.unfinished.get(self.question.power, ())
        moves = Field(
            "moves",
            _("Fleet numbers, then each place they enter"),
            _("1 2 Channel > off Brest; 3 Gibraltar"),
            value="\n".join(map(_typed, interrupted))[:MAX_CHARACTERS],
            max_length=MAX_CHARACTERS,
            about=kinds_hint(),
        )
        return Form(_(NC_("fleet", "Move")), (moves,))

    def gazetteer(self) -> Gazetteer:
        return self.question.board.gazetteer

    def read(self, text: str, read_place: ReadPlace) -> Orders:
        nations = {each: nation for nation in Nation for each in (nation.value, name(nation))}
        return Orders(read_moves(text, self.question.power, nations, read_place))

    def finishing(self, answer: Orders) -> Orders:
        return replace(answer, done=True)

    def preview(self, answer: Orders, game: GameView, send_id: Callable[[bool], str]) -> Note:
        question, house = self.question, house_of(game, CampaignRules)
        fitness.require_fit(campaign_of(game), question.board, answer.moves, house)
        can_attack = question.could_attack_after(answer.moves)
        return Note(
            _("### Your moves"),
            *map(passage_text, question.passages(answer.moves)),
            small("\n".join(dict.fromkeys(self._new_places(answer)))),
            _("You could then attack.") if can_attack else None,
            _("**Sail** keeps your turn open, and **Sail and finish** ends it."),
            Button(_("Sail"), send_id(False), Tone.MAIN if can_attack else Tone.PLAIN),
            Button(_("Sail and finish"), send_id(True), Tone.PLAIN if can_attack else Tone.MAIN),
        )

    def _new_places(self, answer: Orders) -> Iterator[str]:
        for place in (place for move in answer.moves for place in move.route):
            if self.gazetteer().knows(place):
                continue
            if place.kind is PlaceKind.SEA:
                yield _("{place} is new, as a sea area.", place=place_text(place))
            else:
                yield _("{place} is new, as a port.", place=place_text(place.port))


def _typed(move: Move) -> str:
    route = " > ".join(map(place_name, move.route))
    return f"{fleets_text(move.markers)} {route}{'!' * move.seeks_battle}"


def _attack_label(attack: Attack) -> str:
    return _("Attack {fleets}", fleets=shorten(fleets_text(attack.markers.defender), 60))


@route("sea-targets")
async def targets(call: Call, game_id: int, token: str, mode: Mode = Mode.OWN) -> Note:
    game, _wait, prompt = await asked(call, game_id, token, mode)
    question = prompt.question
    assert isinstance(question, GiveOrders)
    own = [piece.marker for piece in question.board.pieces if piece.power is question.power]
    fitness.require_nothing_owed(campaign_of(game), own)
    offered = [
        Note(
            _(
                "{place}: {attacker} against {defender}",
                place=place_text(attack.place),
                attacker=fleets_text(attack.markers.attacker),
                defender=fleets_text(attack.markers.defender),
            ),
            Button(_attack_label(attack), CHOOSE.id(game_id, token, index, mode), Tone.DANGER),
        )
        for index, orders in enumerate(question.choices())
        if (attack := orders.attack)
    ]
    return Note(
        *offered[:_MOST_ATTACKS_SHOWN],
        small(_("An attack cannot be declined, and it ends your moves for this month.")),
    )
