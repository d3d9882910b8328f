"""The words for what is changed from the public page."""

from bot.features.campaign.rulings import SetPoints, SetRelations
from bot.features.campaign.words import month_text
from bot.i18n import N_, _
from bot.message import Note, Words, labelled, name, numeral, plain, signed, small, within
from bot.screens import Scene, describes, reports
from rules.campaign.books.diplomacy import Relation, Stance
from rules.campaign.points import ChangeOwnPoints, OwnPointsChanged, PointsFault
from rules.empires.nations import Nation

FAULT_WORDS = Words(
    {
        PointsFault.NOT_PUBLIC: N_("Points are public only while the month's sequence is on."),
        PointsFault.NOT_YOUR_POINTS: N_("Only its player changes a power's points this way."),
        PointsFault.NO_REASON: N_("Give a reason, for the channel."),
    }
)


def pair_text(pair: tuple[Nation, Nation]) -> str:
    return "–".join(map(name, pair))


def _relation_text(relation: Relation) -> str:
    pair = pair_text(relation.between)
    if relation.stance is Stance.WAR:
        return _("{pair} at war", pair=pair)
    text = (
        _("{pair} at peace", pair=pair)
        if relation.stance is Stance.NEUTRAL
        else _("{pair} allied", pair=pair)
    )
    if relation.peace_until:
        return _(
            "{relation} (no war before {month})",
            relation=text,
            month=month_text(relation.peace_until),
        )
    return text


@describes
def _relations_set(ruling: SetRelations, scene: Scene) -> str:
    changes = within([_relation_text(each) for each in ruling.relations], 1500, "; ")
    return labelled(_("Wars and alliances"), changes) + "."


@describes
def _points_set(ruling: SetPoints, scene: Scene) -> str:
    parts = (
        labelled(label, ", ".join(f"{name(power)} {numeral(n)}" for power, n in totals.items()))
        for label, totals in (
            (_("Political points"), ruling.political),
            (_("Victory points"), ruling.victory),
            (_("Goals"), ruling.goals),
        )
        if totals
    )
    return ". ".join([*parts, labelled(_("Reason"), plain(ruling.why))])


@describes
def _own_points(command: ChangeOwnPoints, scene: Scene) -> str:
    change = f"{_('Political points')} {signed(command.change)}"
    return " · ".join([name(command.power), change, plain(command.why)])


@reports
def _own_points_changed(event: OwnPointsChanged, scene: Scene) -> Note:
    return Note(
        _(
            "**{power}** books **{change}** PP, and now has {total}: {why}",
            power=name(event.power),
            change=signed(event.change),
            total=numeral(event.total),
            why=plain(event.why),
        ),
        small(scene.title),
    )
