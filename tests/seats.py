"""A seated player, with no server and no browser."""

import hashlib

from gmkit.table.seats.phones import Seats
from gmkit.table.seats.taps import Tap, take_tap, ticket_for


class Player:
    def __init__(self, table, name):
        self.table, self.name, self.nonce = table, name, "0"
        self.key = hashlib.sha256(name.encode()).hexdigest()
        state = table.state
        table.setups.change(Seats, lambda seats: seats.ask(self.key, state.find(name)).let_in(self.key, state))

    @property
    def pc(self):
        return self.table.state.find(self.name)

    @property
    def view(self):
        return self.table.player_view(seat=self.name)

    @property
    def banner(self):
        return next((each.banner for each in self.view.prompts if each.banner), "")

    def offers(self):
        """Each option that can be pressed, with the tap that presses it."""
        return [
            (option, Tap(ticket=ticket_for(prompt, self.nonce), action=option.action, arguments=option.arguments))
            for prompt in self.view.prompts
            for option in prompt.options
            if option.action
        ]

    @property
    def labels(self):
        return [option.label for option, _ in self.offers()]

    def tap_for(self, label, *dice):
        option, tap = next(pair for pair in self.offers() if pair[0].label == label)
        return tap.but(dice={wanted.name: list(faces) for wanted, faces in zip(option.dice, dice, strict=False)})

    def send(self, tap):
        """As the server does."""
        take_tap(self.table, self.key, self.nonce, tap)
        self.nonce = str(int(self.nonce) + 1)

    def tap(self, *labels):
        for label in labels:
            self.send(self.tap_for(label))

    def roll(self, *dice):
        self.send(self.tap_for("Roll", *dice))


def requests(table):
    return list(table.game.seating.requests(table.state, table.rules))


def press(table, label):
    """The first button of this name in the GM's list."""
    option = next(option for each in requests(table) for option in each.options if option.label == label)
    return table.do(table.game.actions[option.action].function, **option.arguments)
