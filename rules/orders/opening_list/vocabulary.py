"""The words of a list of orders, in English and French. Patterns are matched on `bare` text."""

import re
import unicodedata

from rules.orders import names
from rules.orders.model.orders import Detail, Task


def bare(text: str) -> str:
    """Lower the case and drop the accents, letter for letter, so that positions still hold."""
    return "".join(unicodedata.normalize("NFD", c)[0].lower()[0] for c in text).replace("’", "'")


def _any_of(words: str) -> str:
    spellings = sorted(words.split(", "), key=len, reverse=True)
    return rf"(?<!\w)(?:{'|'.join(spellings)})(?:(?<=')|(?!\w))".replace(" ", r"\s+")


_VERBS = {
    "plan, strategy, strategic order, mission, intent, intention, strategie, ordre strategique": (
        Task.STRATEGY,
    ),
    "attack, attacks, assault, assaults, attaque, attaquer, attaquez, attaquent, attaquera": (
        Task.ATTACK,
        Task.STORM,
    ),
    "support, supports, supporting, in support of, appui, appuie, appuyer, appuyez, appuient, "
    "appuiera, en appui, soutien, soutient, soutenir, soutenez, soutiennent, en soutien": (
        Task.SUPPORT,
        Task.FIRE_SUPPORT,
        Task.SERVE_GUNS,
    ),
    "fire support, fire in support of, appui feu": (Task.FIRE_SUPPORT,),
    "hold, holds, stand fast, stands fast, tenir, tient, tenez, tiennent, tiendra": (Task.HOLD,),
    "cover, covers, screen, screens, couvrir, couvre, couvrez, couvrent, couvrira": (Task.COVER,),
    "defend, defends, defendre, defendez, defendent, defendra": (Task.DEFEND, Task.FORTIFY),
    "harass, harasses, skirmish, skirmishes, harceler, harcele, harcelez, harcelent": (
        Task.SKIRMISH,
        Task.RAID,
    ),
    "exploit, exploits, exploiter, exploite, exploitez, exploitent": (Task.EXPLOIT,),
    "interdict, interdicts, interdire, interdit, interdisez, interdisent": (Task.INTERDICT,),
    "neutralise, neutralises, neutralize, neutralizes, bombard, bombards, fire on, fire at, "
    "fires on, fires at, neutraliser, neutralisez, neutralisent, bombarder, tirer sur": (
        Task.NEUTRALISE,
    ),
}
TASKS = {word: tasks for words, tasks in _VERBS.items() for word in words.split(", ")}
"""What each verb can mean. The arm of the troops decides."""
VERB = re.compile(_any_of(", ".join(TASKS)))
AUXILIARY = re.compile(_any_of("will, shall, must, should, to, is to, are to, doit, doivent"))

SECOND_DETAIL = {
    Detail.LIMIT: re.compile(
        _any_of(
            "as far as, up to, no further than, not beyond, stop at, stopping at, halt at, limit, "
            "limite, jusqu'a, jusqu'au, jusqu'aux, jusqu'en, jusqu a, jusqu au"
        )
    ),
    Detail.ZONE: re.compile(_any_of("zone, in the zone, area, dans la zone, secteur")),
}
WEAK_SECOND_DETAIL = {
    Detail.LIMIT: re.compile(rf"(?<=\S)\s+{_any_of('to, until')}"),
    Detail.ZONE: re.compile(rf"(?={_any_of('between, around, entre, autour')})"),
}
"""Tried only if neither a word above nor punctuation parts the two details."""
DIRECTION = re.compile(_any_of("direction, en direction de"))

_THEN = "then, or, else, otherwise, alternative, alternatively, puis, ensuite, alors, ou, sinon"
_IF = (
    "if, once, when, as soon as, until, after, si, s', des que, des qu', quand, lorsque, lorsqu', "
    "une fois que, jusqu'a ce que, jusqu'a ce qu', apres"
)
THEN, IF = re.compile(_any_of(_THEN)), re.compile(_any_of(_IF))
NUMBERS = {
    word: number
    for words in ("one two three four five six", "un deux trois quatre cinq six")
    for number, word in enumerate(words.split(), 1)
}
TURNS = re.compile(
    _any_of("after, for, apres, pendant, au bout de")
    + rf"\s+(\d{{1,2}}|{'|'.join(NUMBERS)})\s+(?:turns?|tours?)\b"
)

EXCEPT = re.compile(_any_of(", ".join((*names.EXCEPT, "except for", "but"))))
AND = re.compile(rf"[,;&+|\t:]|\s[-–—/]\s|{_any_of('and, et')}|{EXCEPT.pattern}")
THE_REST = {"rest", "others", "all others", "everyone else", "reste", "autres", "tous autres"}
SMALL_WORDS = {"the", "of", "s", "general", "gen", "le", "la", "les", "l", "de", "du", "des", "d"}
SHORT_FORMS = {"bde": "brigade", "brig": "brigade", "div": "division", "bty": "battery"}
AFTER_A_NUMBER = {"foot", "line", "ligne", "regiment", "regt", "battalion", "bataillon", "bn"}
"""Words that people add to a numbered unit's name."""
ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th|er|ere|re|e|eme)\b")
HEADING = re.compile(_any_of("orders?, units?, ordres?, unites?"))
