"""The steps from format 1 to format 2."""

from typing import Any

Json = dict[str, Any]


def _game(game: Json) -> Json:
    """Looks were not noted by person, so any umpire may have made one."""
    people = [person | {"has_looked": person["umpire"]} for person in game["people"]]
    changes = {"kept_rolls": game["spare_rolls"], "people": people}
    return _without(_snapshot(game), "spare_rolls") | changes


def _snapshot(snapshot: Json) -> Json:
    return snapshot | {"running": list(map(_running, snapshot["running"]))}


def _running(running: Json) -> Json:
    """A form's kept text leaves its prompt: revision 0004 has copied it to the drafts."""
    prompts = [_without(prompt, "drafts") for prompt in running["wait"]["prompts"]]
    has_reported = any(each["question"]["type"] == "naval.ChooseDrowned" for each in prompts)
    running = running | {"wait": running["wait"] | {"prompts": prompts}}
    running = running | {"has_reported": has_reported}
    published = running["published"]
    if published and published["type"] == "ccn.Showing":
        start = running["procedure"]["value"]["contest"]["field"]
        return running | {"published": published | {"value": _changes(published["value"], start)}}
    return running


def _changes(showing: Json, start: Json) -> Json:
    """A turn under way keeps only what differs from the board at its start."""
    progress, was = showing["progress"], start["blocks"]
    field = progress["field"]
    changed = {place: block for place, block in field["blocks"].items() if was.get(place) != block}
    return {
        "changes": progress | {"field": field | {"country": {}, "blocks": changed}},
        "vacated": sorted(int(place) for place in was if place not in field["blocks"]),
        "pack": showing["pack"],
    }


def _turn(turn: Json) -> Json:
    contest = turn["contest"]
    return {"players": contest["parties"], "side": contest["side"], "number": contest["turn"]}


def _closed_post(letter: Json) -> Json:
    """It shows the public view of a turn, where it held both hands."""
    shown = None
    if published := letter["published"]:
        contest = letter["procedure"]["value"]["contest"]
        view = {"parties": contest["parties"], "progress": published["value"]["progress"]}
        shown = {"type": "ccn.BoardView", "value": view}
    return _without(letter, "published") | {"shown": shown}


def _battle(battle: Json) -> Json:
    """A menu's selection leaves the army: revision 0004 has copied it to the drafts."""
    armies = {side: _without(army, "picked") for side, army in battle["armies"].items()}
    return battle | {"armies": armies}


def _kept_text(draft: Json) -> Json:
    """A campaign's form, a typed line and a pasted army each kept their text in their own way."""
    if "text" in draft:
        return {"typed": {"line": draft["text"]}, "suggestions": draft["corrections"]}
    return {"typed": {"rows": draft["pasted"]}} if "pasted" in draft else draft


def _without(fields: Json, name: str) -> Json:
    return {key: value for key, value in fields.items() if key != name}


STEPS = {
    "games.Game": _game,
    "games.Snapshot": _snapshot,
    "games.ClosedCard": _closed_post,
    "ccn.Turn": _turn,
    "ccn.Command": lambda question: _without(question, "progress"),
    "orders.Battle": _battle,
    "orders.Offered": lambda draft: _without(draft, "pasted"),
    "screens.KeptText": _kept_text,
}
