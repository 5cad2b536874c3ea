"""A big screen and the phones at its table, all in memory."""

from liarsdice.online.client.controller import NewSeat
from liarsdice.text.faces import FACES
from liarsdice.text.online import reaction_words
from tests.online.room import Room


class BigRoom(Room):
    def __init__(self, address="", seed=1):
        super().__init__(seed)
        self.screen = self.open(address)
        self.tap(self.screen, "With friends", "Big screen")
        self.wait(1000)
        self.reactions = reaction_words()

    @staticmethod
    def online(tab):
        return tab.app.context.go.online

    @property
    def shown(self):
        """The view of the game on the big screen."""
        return self.online(self.screen).table.view()

    @property
    def phones(self):
        return [tab for tab in self.tabs if tab is not self.screen]

    def act(self, tab, act):
        """Calls `act` with the tab's controller, as a tap would."""
        tab.app.context.screens.run(lambda: act(self.online(tab)))
        self.wait(500)

    def join(self, name, role="player"):
        face = FACES[len(self.tabs) % len(FACES)]
        tab, request = self.open(), NewSeat(self.online(self.screen).code, name, role, face)
        tab.app.context.screens.run(lambda: tab.app.context.go.sit_down(request))
        self.wait(600)
        return tab

    def until(self, done):
        for _ in range(3000):
            if done():
                return
            self.wait(100)
        raise AssertionError([tab.text for tab in self.tabs])

    def move(self, name):
        """Waits for a person's turn, and taps this."""
        self.until(lambda: any(tab.offers(name) for tab in self.phones))
        self.tap(next(tab for tab in self.phones if tab.offers(name)), name)

    def guess(self, tab, true):
        self.act(tab, lambda online: online.table.guess(online.lobby.people[0].id, true))

    def play_out(self, look=lambda: None):
        """Plays on the phones alone, until the big screen shows the result. Calls `look` at each step."""
        for _ in range(2000):
            if self.shown.phase == "result":
                return
            look()
            self.step(self.phones)
        raise AssertionError([tab.text for tab in self.tabs])
