"""Several phones, with their screens, on one network in memory."""

from tests.support.network import MemoryTransport, Network
from tests.support.phone import MemoryStorage, Phone
from tests.support.seeded_random import SeededRandom

SLICE_MS = 100


class Tab(Phone):
    def __init__(self, room, address, storage=None, locks=None, **options):
        self.transport = MemoryTransport(room.network, locks)
        rng = SeededRandom(str(room.network.random.random()))
        super().__init__(address, storage or MemoryStorage(), rng=rng, transport=self.transport, **options)

    @property
    def link(self):
        return "#" + self.page.find("textarea", "Link")[0].text.partition("#")[2]

    @property
    def dice(self):
        return [group.text or [die.name for die in group] for group in self.page.find("group", "Your dice")]


class Room:
    def __init__(self, seed=1):
        self.network, self.tabs = Network(seed), []

    def open(self, address="", storage=None, locks=None, **options):
        self.tabs.append(Tab(self, address, storage, locks, **options))
        return self.tabs[-1]

    def close(self, tab):
        tab.transport.shut()
        self.tabs.remove(tab)

    def reload(self, tab, address=None):
        self.close(tab)
        address = f"?{tab.host.query}#{tab.display.fragment}" if address is None else address
        again = self.open(address, tab.storage, tab.transport.locks, tab_storage=tab.tab_storage)
        self.wait(300)
        return again

    def wait(self, milliseconds):
        for _ in range(milliseconds // SLICE_MS):
            self.network.clock.advance(SLICE_MS)
            for tab in self.tabs:
                tab.clock.advance(SLICE_MS)
        assert not [error for tab in self.tabs for error in tab.display.errors]

    def tap(self, tab, *names):
        for name in names:
            tab.tap(name)
            self.wait(200)

    def sit(self, tab, name):
        tab.tap("Your name", name)
        self.tap(tab, "Sit down")
        self.wait(200)
        return tab

    def host(self, name="Ann", address="", **options):
        tab = self.open(address, **options)
        self.tap(tab, "With friends", "A phone each")
        return self.sit(tab, name)

    def table(self, *names, address=""):
        host = self.host(names[0], address)
        self.link = host.link
        return [host, *(self.sit(self.open(self.link), name) for name in names[1:])]

    def game(self, *names, address=""):
        tabs = self.table(*names, address=address)
        self.tap(tabs[0], "Roll the dice")
        self.wait(600)
        return tabs

    def on_turn(self):
        return next(tab for tab in self.tabs if tab.transport.title)

    def play_round(self):
        """A bid and a call."""
        self.tap(self.on_turn(), "Bid")
        self.tap(self.on_turn(), "Liar")

    def step(self, tabs=None):
        for tab in tabs or self.tabs:
            for name in ("Skip the count", "Next round", "See who won", "Liar", "Bid"):
                if tab.offers(name):
                    tab.touch(name)
                    break
        self.wait(500)

    def finish(self):
        for _ in range(500):
            if all(tab.control("Play again") for tab in self.tabs):
                return
            self.step()
        raise AssertionError([tab.text for tab in self.tabs])
