"""The words for a game's score, and for its match's."""

from collections.abc import Sequence
from fractions import Fraction

from bot.i18n import N_, _
from bot.message import Note, Words, lexicon, small
from bot.screens import Scene
from rules.ccn.board.match import GAMES, GameScored, Margin, Match, Score

MARGIN_WORDS = Words(
    {
        Margin.BANNERS: N_("### 🏆 {who} wins the match on banners"),
        Margin.BLOCKS: N_("### 🏆 {who} wins the match, with fewer blocks lost"),
        Margin.PLAY_OFF: N_("### 🏆 {who} wins the match in the play-off"),
    }
)


def score_note(verdict: GameScored, scene: Scene) -> Note:
    """What a game counts for or, from its second game on, how its match stands."""
    match = verdict.match
    if len(match.games) < GAMES:
        totals = _totals(match, [scene.side(party) for party in verdict.parties])
        return Note(small(_("For a two-game match, this game counts:") + "\n" + totals))
    players = [scene.players(party) for party in verdict.parties]
    if scene.is_solo:
        players = [scene.side(party) for party in verdict.parties]
    if decision := match.decision:
        heading = lexicon.name(decision[1], who=players[decision[0]])
    else:
        heading = _("### The match is level: a play-off decides it")
    points = _beside(players, [_halves(each) for each in match.league_points])
    return Note(
        heading,
        _totals(match, players) + "\n" + _("League points: {totals}", totals=points),
        small(_("The totals are for both games.")),
    )


def place_in_match(earlier: Sequence[Score]) -> str:
    """What a game is to its match, given those before it. Empty for the first."""
    if len(earlier) >= GAMES:
        return _("The play-off of a level match.")
    return _("The second game of a match, with the sides swapped.") if earlier else ""


def _totals(match: Match, names: Sequence[str]) -> str:
    return "\n".join(
        [
            _("Banners: {totals}", totals=_beside(names, match.banners)),
            _("Blocks lost: {totals}", totals=_beside(names, match.lost)),
        ]
    )


def _beside(names: Sequence[str], figures: Sequence[object]) -> str:
    return " · ".join(f"{name} **{figure}**" for name, figure in zip(names, figures, strict=True))


def _halves(points: Fraction) -> str:
    return f"{int(points)}{'½' if points % 1 else ''}"
