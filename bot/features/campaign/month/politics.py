"""The words for the political phase."""

from collections.abc import Mapping

from bot.engine import GameView
from bot.features.campaign.month.sealed import PassOrForm, nations_field, nations_in
from bot.features.campaign.month.turns import round_title
from bot.i18n import N_, _
from bot.message import Field, Form, Note, Words, labelled, listed, name, plain, signed, small
from bot.screens import Asking, Scene, asks, describes, reports
from rules.campaign.books.ledger import Stock
from rules.campaign.month.declarations import (
    AnswerCall,
    CallAlly,
    Calls,
    Declarations,
    DeclareWar,
    Nations,
)
from rules.campaign.month.political_orders import (
    GivePoliticalOrders,
    NameTerms,
    OrdersRound,
    PoliticalOrders,
    Surrender,
)
from rules.campaign.month.politics import (
    BREAKING_AN_ALLIANCE,
    WAR_ON_A_MAJOR,
    Act,
    PoliticsSettled,
)

ACT_WORDS = Words(
    {
        Act.WAR: N_("⚔️ **{by}** declares war on **{other}**."),
        Act.BREACH: N_("**{by}** breaks its alliance with **{other}**."),
        Act.ALLIANCE: N_("🤝 **{by}** and **{other}** are allies."),
        Act.COMBINATION: N_("**{by}** and **{other}** move together this month."),
        Act.INFORMAL_PEACE: N_("🕊️ **{by}** and **{other}** make an informal peace."),
        Act.CONDITIONAL_PEACE: N_("🕊️ **{by}** surrenders to **{other}** on conditions."),
        Act.UNCONDITIONAL_PEACE: N_("🕊️ **{by}** surrenders to **{other}** unconditionally."),
    }
)
_ORDERS = {
    "sue": N_("Sue for peace"),
    "ally": N_("Ally with"),
    "leave": N_("Break the alliance with"),
    "combine": N_("Combine movement with"),
}


@reports
def _settled(event: PoliticsSettled, scene: Scene) -> Note:
    points = ", ".join(f"{name(power)} {signed(n)}" for power, n in event.points.items())
    return Note(
        *(name(deed.act, by=name(deed.by), other=name(deed.other)) for deed in event.deeds),
        *(labelled(f"**{name(power)}**", plain(text)) for power, text in event.remarks.items()),
        small(labelled(name(Stock.POINTS), points)) if points else None,
    )


@describes
def _declarations(wait: Declarations, scene: Scene) -> str:
    return round_title(wait, _("Declarations of war"))


@describes
def _calls(wait: Calls, scene: Scene) -> str:
    return round_title(wait, _("Calls to allies"))


@describes
def _orders(wait: OrdersRound, scene: Scene) -> str:
    return round_title(wait, _("Political orders"))


@asks(DeclareWar)
class Declaring(PassOrForm[DeclareWar, Nations]):
    duty = N_("declare war or pass")

    def text(self) -> str:
        return _(
            "Does **{power}** declare war? Your answer stays secret until all have answered.",
            power=name(self.question.power),
        )

    def label(self, answer: Nations) -> str:
        if not answer:
            return _("No declaration")
        return _("War on {powers}", powers=listed(map(name, answer)))

    def form(self) -> Form:
        about = _(
            "War on a major power costs {war} political points, and {breach} more if it is your "
            "ally",
            war=WAR_ON_A_MAJOR,
            breach=BREAKING_AN_ALLIANCE,
        )
        field = nations_field("targets", _("Declare war on"), self.question.targets, about)
        return Form(_("Declare war"), (field,))

    def read(self, typed: Mapping[str, str], game: GameView) -> Nations:
        return nations_in(typed, "targets")


@asks(CallAlly)
class Calling(Asking[CallAlly, bool]):
    duty = N_("call an ally or pass")

    def text(self) -> str:
        return _("An ally that is called must declare war or break the alliance.")

    def label(self, answer: bool) -> str:
        ally, enemy = name(self.question.call.ally), name(self.question.call.enemy)
        if answer:
            return _("Call {ally} against {enemy}", ally=ally, enemy=enemy)
        return _("Do not call {ally}", ally=ally)


@asks(AnswerCall)
class AnsweringCall(Asking[AnswerCall, bool]):
    duty = N_("answer an ally's call")

    def text(self) -> str:
        return _("An ally that is called must declare war or break the alliance.")

    def label(self, answer: bool) -> str:
        if answer:
            return _("War on {powers}", powers=name(self.question.call.enemy))
        return _("Break with {ally}", ally=name(self.question.call.caller))


@asks(GivePoliticalOrders)
class Ordering(PassOrForm[GivePoliticalOrders, PoliticalOrders]):
    duty = N_("give political orders or pass")

    def text(self) -> str:
        return _(
            "Does **{power}** sue for peace, make or break an alliance, or move together with an "
            "ally? Your orders stay secret until all have answered. To ally or move together, both "
            "powers must name each other.",
            power=name(self.question.power),
        )

    def label(self, answer: PoliticalOrders) -> str:
        given = [
            labelled(_(title), listed(map(name, named)))
            for key, title in _ORDERS.items()
            if (named := getattr(answer, key))
        ]
        return "; ".join(filter(None, [*given, answer.remark])) or _("No orders")

    def form(self) -> Form:
        menus = (
            nations_field(key, _(title), nations)
            for key, title in _ORDERS.items()
            if (nations := getattr(self.question.open_to_it, key))
        )
        remark = Field("remark", _("Anything else, to be posted"), required=False, max_length=300)
        return Form(_("Give orders"), (*menus, remark))

    def read(self, typed: Mapping[str, str], game: GameView) -> PoliticalOrders:
        sue, ally, leave, combine = (nations_in(typed, key) for key in _ORDERS)
        return PoliticalOrders(sue, ally, leave, combine, " ".join(typed["remark"].split()))


@asks(NameTerms)
class NamingTerms(Asking[NameTerms, Act]):
    duty = N_("answer a suit for peace")

    def text(self) -> str:
        return _(
            "**{suer}** sues for peace. Which terms do you offer? It must accept a conditional "
            "peace, but may refuse an unconditional one.",
            suer=name(self.question.suer),
        )

    def label(self, answer: Act) -> str:
        return _("Conditional") if answer is Act.CONDITIONAL_PEACE else _("Unconditional")


@asks(Surrender)
class Surrendering(Asking[Surrender, bool]):
    duty = N_("accept or refuse an unconditional peace")

    def label(self, answer: bool) -> str:
        victor = name(self.question.victor)
        if answer:
            return _("Surrender to {victor}", victor=victor)
        return _("Fight on against {victor}", victor=victor)
