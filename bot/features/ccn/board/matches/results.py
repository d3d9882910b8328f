"""A server's table of results: its players' ratings, and each scenario's wins by side."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto

from bot.engine import PlayerRecord, ScenarioRecord
from bot.features.ccn.kinds import BOARD
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note, Paging, plain, small
from bot.screens.links import play_button
from rules.rating import FIRST_RATING

PAGE = 10


class Tab(StrEnum):
    PLAYERS = auto()
    SCENARIOS = auto()


def results_button(game_id: int) -> Button:
    return Button(_("Results"), results_page.id(game_id, Tab.PLAYERS, 0))


@route("board-results")
async def results_page(call: Call, game_id: int, tab: Tab, page: int) -> Note:
    """`game_id` is that of the game whose button was pressed, or 0."""
    table = await call.games.results(BOARD, game_id)
    if not table.scenarios:
        none = _("No game on the board has been won here yet. Press **Play** to begin one.")
        return Note(none, play_button())
    if tab is Tab.PLAYERS and table.players:
        title, lines = _("### Results: players"), list(_players(table.players))
        about = _(
            "Elo ratings, from {first}. Only a game that two people play from start to finish is "
            "rated.",
            first=FIRST_RATING,
        )
        other = Button(_("Scenarios"), results_page.id(game_id, Tab.SCENARIOS, 0))
    else:
        title, lines = _("### Results: scenarios"), list(map(_scenario, table.scenarios))
        about = _("Each side's wins, including those against oneself or the computer.")
        other = Button(_("Players"), results_page.id(game_id, Tab.PLAYERS, 0))
    paging = Paging(len(lines), PAGE, page)
    return Note(
        title,
        *lines[paging.skip : paging.skip + PAGE],
        small(about),
        paging.footer(lambda page: results_page.id(game_id, tab, page), (_("Next"), _("Previous"))),
        other if table.players else None,
    )


def _players(records: Sequence[PlayerRecord]) -> Iterator[str]:
    rated = [each.points for each in records if each.won + each.lost]
    for each in records:
        heading, details = f"**{plain(each.name)}**", []
        if each.won + each.lost:
            rank = 1 + rated.index(each.points)  # Equals share the higher place.
            heading = f"`{rank}` {heading} · **{FIRST_RATING + each.points}**"
            details.append(_("Won {won}, lost {lost}", won=each.won, lost=each.lost))
        if each.unrated_won + each.unrated_lost:
            details.append(
                _("Unrated: won {won}, lost {lost}", won=each.unrated_won, lost=each.unrated_lost)
            )
        yield f"{heading}\n{small(' · '.join(details))}"


def _scenario(record: ScenarioRecord) -> str:
    sides = zip(record.sides, record.wins, strict=True)
    lines = [
        f"**{plain(record.title)}**",
        " · ".join(f"{plain(side)} **{wins}**" for side, wins in sides),
    ]
    if record.rated_wins != record.wins:
        south, north = record.rated_wins
        lines.append(small(_("In rated games: {south} to {north}", south=south, north=north)))
    return "\n".join(lines)
