"""The debrief's file: a section for each turn. A worker writes it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.engine import Entry, GameView
from bot.features.orders.debrief import post, table
from bot.features.orders.debrief.annals import Annals
from bot.features.orders.open_army import OpenArmy, battle_of, both_sides
from bot.i18n import _, speaking
from bot.message import Note, small
from bot.message.web import Card, Section, WebFile, WebPage, web_file
from bot.screens import Scene, event_note
from rules.orders.hindsight import as_commanded
from rules.orders.model.correspondence import Enquiry, Letter, UmpireReport


def debrief_file(game: GameView, log: Iterable[Entry], pictures: Mapping[str, bytes]) -> WebFile:
    with speaking(game.locale):
        battle, scene, sides = battle_of(game), Scene(game), both_sides(game)
        annals = Annals(game, log, blind=battle.house.blind)
        turns = (_turn(sides, annals, turn) for turn in range(battle.turn + 1))
        ending = Section(_("At the end"), [table.final_card(side) for side in sides])
        lead = Note(
            *(f"**{scene.who(side.party)}**" for side in sides),
            small(
                _(
                    "The umpire knew everything. Under each item are the players who knew it "
                    "when that turn ended."
                )
            ),
        )
        sections = [*(each for each in turns if each.parts), ending]
        page = WebPage(_("Debrief: {game}", game=scene.title), lead, sections)
        return web_file("debrief.html", page, pictures)


def _turn(sides: Sequence[OpenArmy], annals: Annals, turn: int) -> Section:
    logged, papers = annals.turns[turn], sides[0].battle.correspondence.papers()

    def orders() -> Iterator[Card]:
        for side in sides:
            then = as_commanded(side.army, annals.appointments[side.party], turn)
            yield from post.dispatch_cards(side, then, turn, logged)

    def of_kind(*kinds: type) -> list[Card]:
        chosen = (paper for paper in papers if isinstance(paper, kinds))
        return [card for paper in chosen for card in post.paper_cards(paper, turn, logged)]

    rolls = Note(*(event_note(each, logged.scene) for each in logged.rolls))
    headed = {
        _("Markers"): [card for side in sides for card in table.marker_cards(side, logged)],
        _("On the table"): [
            *(card for side in sides for card in table.record_cards(side, turn, annals)),
            *([Card(_("Dice"), rolls)] if rolls else []),
        ],
        _("The umpire's reports and answers"): of_kind(UmpireReport, Enquiry),
        _("Orders"): list(orders()),
        _("Letters"): of_kind(Letter),
    }
    parts: list[Card | Note] = []
    for heading, cards in headed.items():
        parts += [Note(f"### {heading}"), *cards] if cards else []
    return Section(_("Turn {turn}", turn=turn) if turn else _("Before the battle"), parts)
