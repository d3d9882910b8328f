"""Each roll of a combat: its faces, which of them hit, and why."""

from collections import Counter
from collections.abc import Iterator

from bot.features.ccn.words import (
    blocks_text,
    dice_text,
    flags_text,
    hexes_text,
    troops_text,
    workings,
)
from bot.i18n import N_, NC_, _, ngettext
from bot.message import Note, Words, labelled, listed, name, small
from bot.screens import Scene, reports
from rules.ccn.combat.events import (
    BattleBackDeclined,
    Blow,
    FlagsTaken,
    LeaderChecked,
    Reacted,
    Rolled,
)
from rules.ccn.combat.faces import Faces, Sabres
from rules.dice.faces import Symbol

_PICTURES = dict(zip(Symbol, ("💂", "🐎", "💣", "🚩", "⚔️"), strict=True))

BLOW_WORDS = Words(
    {
        Blow.FIRE: N_("Fire"),
        Blow.MELEE: NC_("blow", "Attack"),
        Blow.SQUARE: N_("The square rolls first"),
        Blow.FIRST_STRIKE: N_("First Strike"),
        Blow.BATTLE_BACK: N_("Battle back"),
        Blow.ESCAPE: N_("Escape roll"),
    }
)
SABRES_WORDS = Words(
    {
        Sabres.HIT: N_("Sabres hit in melee."),
        Sabres.FIRE: N_("Sabres do not hit in fire."),
        Sabres.NO_SABRE_TROOPS: N_("These troops' sabres do not hit."),
        Sabres.RETIRING: N_("Against retiring cavalry only cavalry faces count."),
    }
)


def faces_text(faces: Faces) -> str:
    return " ".join(_PICTURES[face] for face in faces)


@reports
def _reacted(event: Reacted, scene: Scene) -> Note:
    return Note(labelled(f"🛡️ {troops_text(event.troops)}", f"**{name(event.reaction)}**"))


@reports
def _declined(event: BattleBackDeclined, scene: Scene) -> Note:
    return Note(_("{unit}: no battle back.", unit=troops_text(event.troops)))


@reports
def _rolled(event: Rolled, scene: Scene) -> Note:
    roller = troops_text(event.counts[0].troops)
    heading = Note(
        f"**{name(event.blow)}** · {roller} · {dice_text(len(event.faces))}",
        small(workings(event.counts)),
    )
    return Note(heading, *_faces(event)) if event.faces else heading


def _faces(event: Rolled) -> Iterator[str]:
    scoring, faces = event.scoring, event.faces + event.lances
    yield faces_text(event.faces)
    if event.lances:
        yield _("Lances, for each flag: {faces}", faces=faces_text(event.lances))
    striking = Counter(face for face in sorted(faces) if scoring.strikes(face))
    hits = ngettext("**{n} hit**", "**{n} hits**", scoring.hits(faces))
    if striking:
        hits += " ({})".format(", ".join(f"{n} × {name(face)}" for face, n in striking.items()))
    flags = scoring.flags(faces)
    yield f"{hits}, **{flags_text(flags)}**" if flags else hits
    if striking and scoring.armour:
        yield small(_("Cuirassiers cancel one hit of infantry fire."))
    if scoring.symbol is None:
        yield small(_("Only a sabre hits a lone leader."))
    elif scoring.sabres is Sabres.RETIRING or (
        Symbol.SABRE in faces and scoring.sabres is not Sabres.HIT
    ):
        yield small(name(scoring.sabres))


@reports
def _checked(event: LeaderChecked, scene: Scene) -> Note:
    fate = _("**killed**") if event.killed else _("he lives")
    needs = (
        _("It takes two sabres.") if event.faces[1:] else _("His unit is gone: one sabre kills.")
    )
    return Note(
        _("Leader check: {faces} · {fate}", faces=faces_text(event.faces), fate=fate), small(needs)
    )


@reports
def _flags(event: FlagsTaken, scene: Scene) -> Note:
    done = []
    if event.ignored:
        sources = [name(each) for each in event.bolsters] + [_("Iron Will")] * bool(event.iron_will)
        done.append(
            _("{flags} ignored ({why})", flags=flags_text(event.ignored), why=", ".join(sources))
        )
    if event.hexes:
        done.append(_("back {hexes}", hexes=hexes_text(event.hexes)))
    if event.blocks_lost:
        done.append(_("{blocks} lost for want of a retreat", blocks=blocks_text(event.blocks_lost)))
    return Note(
        labelled(f"🚩 {troops_text(event.troops)}", listed(done)),
        small(_("Cavalry cannot ignore a square's flag.")) if event.bounce else None,
    )
