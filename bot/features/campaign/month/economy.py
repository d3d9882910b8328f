"""The economic form, and what is told of it."""

from collections.abc import Mapping

from bot.engine import GameView
from bot.features.campaign.book_forms.forms import number_field
from bot.features.campaign.month.sealed import PassOrForm
from bot.features.campaign.month.turns import round_title
from bot.features.campaign.open_navy import OpenNavy
from bot.features.campaign.words import posting_text
from bot.i18n import N_, _
from bot.message import Field, Form, Note, labelled, listed, name, numeral, signed, small
from bot.screens import Scene, asks, describes, reports
from rules.campaign.books.ledger import Stock
from rules.campaign.books.position import Phase
from rules.campaign.month.budget_text import read_budget
from rules.campaign.month.economy import (
    Budget,
    BudgetBooked,
    Economy,
    FillBudget,
    QuarterScored,
    booked,
)


@describes
def _economy(wait: Economy, scene: Scene) -> str:
    return round_title(wait, name(Phase.ECONOMIC))


@asks(FillBudget)
class Budgeting(PassOrForm[FillBudget, Budget]):
    duty = N_("fill in the economic form")

    def text(self) -> str:
        return _(
            "The fleets of **{power}** cost **{upkeep}$** in upkeep, which I take after your "
            "income and before you build. Only the points are posted.",
            power=name(self.question.power),
            upkeep=self.question.upkeep,
        )

    def label(self, answer: Budget) -> str:
        rival = answer.rival and f"{name(answer.rival)} {signed(-answer.forgone)}"
        entries = {
            _("Victory points"): answer.victory_points and signed(answer.victory_points),
            _("Forgone"): rival,
            name(Stock.MONEY): answer.money and signed(answer.money),
            name(Stock.MANPOWER): answer.manpower and signed(answer.manpower),
            _("Build"): answer.new_ships.total and answer.new_ships,
            name(Stock.HULKS): answer.from_hulks.total and answer.from_hulks,
            name(Stock.POINTS): answer.status and signed(answer.status),
        }
        given = (labelled(title, entry) for title, entry in entries.items() if entry)
        return "; ".join(given) or _("Upkeep only")

    def form(self) -> Form:
        forgo = _("To forgo 3 of 9 and take them from an enemy: 9 -3 France")
        net = _("Income, less what the army takes")
        fields = (
            Field(
                "victory",
                _("Victory points gained"),
                required=False,
                max_length=40,
                about=forgo if self.question.rivals else "",
            ),
            number_field("money", name(Stock.MONEY), net),
            number_field("manpower", name(Stock.MANPOWER), net),
            Field("ships", _("Ships to build"), _("2S 1f, hulks 1H"), required=False),
            number_field("status", _("Status adjustment"), _("In political points: 1, or -2")),
        )
        return Form(_("Economic form"), fields)

    def read(self, typed: Mapping[str, str], game: GameView) -> Budget:
        budget, books = read_budget(typed), OpenNavy(game, self.question.power)
        # Tried on the books now, so that what he cannot afford is refused while he can change it.
        booked(books.navy, budget, self.question.upkeep, books.campaign.month, books.house)
        return budget


@reports
def _booked(event: BudgetBooked, scene: Scene) -> Note:
    return Note(
        _("### The ledger of {nation}", nation=name(event.power)),
        *map(posting_text, event.postings),
        _("⚠️ Upkeep left unpaid: **{n}$**.", n=event.shortfall) if event.shortfall else None,
        _("⚠️ The treasury no longer covered the form, so no ship was laid down.")
        if event.was_cut
        else None,
        small(scene.title),
    )


@reports
def _scored(event: QuarterScored, scene: Scene) -> Note:
    gains = (
        f"{name(power)} **{numeral(event.totals[power])}** ({signed(gain)})"
        for power, gain in event.gains.items()
    )
    status = ", ".join(f"{name(power)} {signed(n)}" for power, n in event.status.items() if n)
    winners = listed(map(name, event.winners))
    return Note(
        f"### {_('Victory points')}",
        "\n".join(gains),
        labelled(_("Status adjustment"), status) if status else None,
        _("🏆 The goal is reached, and the campaign won, by **{powers}**.", powers=winners)
        if winners
        else None,
    )
