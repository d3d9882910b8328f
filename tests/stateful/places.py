"""Who is where in a stored game, as sets of user ids.

This follows the manual. It reads only the game's fields, and calls none of the engine's methods.
"""


class Places:
    def __init__(self, game):
        self._seats = game.seats
        self._users = {person.number: person.user_id for person in game.people}
        present = [person for person in game.people if person.user_id]
        self.accepted = {person.user_id for person in present if person.accepted}
        self.players = self._holders(game.seats)
        self.umpires = {person.user_id for person in present if person.umpire}
        self.everyone = self.players | self.umpires
        self.invited = self.everyone - self.accepted
        never_seated = {person.user_id for person in present if not person.sides_held}
        self.neutral = self.umpires & self.accepted & never_seated
        self.in_charge = (self.umpires & self.accepted) or (self.players & self.accepted)

    def _holders(self, seats):
        return {self._users[seat.holder] for seat in seats if seat.holder}

    def on_side(self, side):
        return self._holders(seat for seat in self._seats if seat.side == side)

    def seats_of(self, user_id):
        return [seat for seat in self._seats if self._holders([seat]) == {user_id}]

    def side_of(self, party):
        """None for a party that is no side or seat."""
        kind, _, number = party.partition(":")
        if kind == "seat":
            return self._seats[int(number) - 1].side
        return int(number) if kind == "side" else None

    def behind(self, party):
        """Who might answer for a party. For an empty seat that is any one of its comrades."""
        kind, _, number = party.partition(":")
        if kind == "umpires":
            return self.neutral
        if kind == "person":
            return {self._users[int(number)]} - {None}
        own = self._holders([self._seats[int(number) - 1]]) if kind == "seat" else None
        return own or self.on_side(self.side_of(party))

    def party_of(self, user_id):
        """His seat, or else himself."""
        number = next(number for number, user in self._users.items() if user == user_id)
        return next((f"seat:{seat.number}" for seat in self.seats_of(user_id)), f"person:{number}")


def owed(game):
    """Each question that has yet to be answered, with its procedure."""
    return [
        (running, prompt)
        for running in game.running
        for prompt in running.wait.prompts
        if not (prompt.answered or prompt.waived)
    ]
