"""The server on which a scene is played, and the controls that the scene keeps for later."""

import discord

from tests.releases.venue import Venue


class Stage(Venue):
    """A scene plays until its games are where it wants them, and keeps some controls unused.

    Those are used later, on the stored database, in the order in which they were kept. Each is
    kept with the phrases that it must then bring about, in its reply, the channel or a DM.
    """

    def __init__(self, world, name):
        super().__init__(world, name)
        self.in_charge = "Carol"
        """Who rules on its games. Uma, who manages the server, does where there is no umpire."""
        self.rounds = [[]]
        self.answers, self.ending = [], []
        self._kept = self.rounds[0]

    def afresh(self):
        """Have the next controls used on a fresh copy of the database."""
        self._kept = []
        self.rounds.append(self._kept)

    def to_finish(self, *ending):
        """Have the next controls used before the game is played out, which must show `ending`."""
        self._kept, self.ending = self.answers, list(ending)

    def keep_button(self, player, on, label, *shows, nth=0):
        self._keep(player, on.message.guild is None, label, on.button_id(label, nth), shows)

    def keep_id(self, player, label, button_id, *shows):
        """Keep a button of the channel's that the scene has not been shown."""
        self._keep(player, False, label, button_id, shows)

    def keep_pick(self, player, on, labels, *shows, nth=0):
        """Keep the menu that has these options, with them picked."""
        labels = [labels] if isinstance(labels, str) else labels
        having = [m for m in on.menus if {option.label for option in m.options} >= set(labels)]
        assert having, f"no menu has {labels}: {on.options}"
        menu = having[nth]
        values = {option.label: option.value for option in menu.options}
        self._keep(
            player,
            on.message.guild is None,
            ", ".join(labels),
            menu.custom_id,
            shows,
            offered=list(values.values()),
            picked=[values[label] for label in labels],
        )

    def keep_member(self, player, menu_id, member, *shows):
        """Keep a menu of the server's members, with one of them picked."""
        self._keep(player, False, member.name, menu_id, shows, member=member.name)

    def keep_form(self, player, opened, typed, *shows):
        """Keep a form that has been opened and filled in, but not sent."""
        form, in_dm = opened.modal, opened._interaction.guild_id is None
        fields = [_filled(label["component"], typed) for label in form["components"]]
        assert typed.keys() <= {field["custom_id"] for field in fields}
        self._keep(player, in_dm, form["title"], form["custom_id"], shows, fields=fields)

    def _keep(self, player, in_dm, label, custom_id, shows, **more):
        assert shows, f"say what {label} shows"
        control = {"player": player.name, "in_dm": in_dm, "label": label, "id": custom_id}
        self._kept.append(control | more | {"shows": list(shows)})

    def newest(self, player, label):
        """The newest message on which this player sees such a button."""
        having = [seen for seen in player.screen + player.dms if label in seen.buttons]
        return max(having, key=lambda seen: seen.message.id)

    def load_dice(self, *faces, stream):
        """For dealing cards. Such a game's export can be imported only until the game ends."""
        self.world.load_dice(*faces, stream=stream)


def _filled(field, typed):
    """The field as Discord sends it."""
    name = field["custom_id"]
    sent = {"type": field["type"], "custom_id": name}
    if field["type"] == discord.ComponentType.text_input.value:
        return sent | {"value": typed.get(name, field.get("value", ""))}
    chosen = [option["value"] for option in field.get("options", ()) if option.get("default")]
    return sent | {"values": [typed[name]] if name in typed else chosen}
