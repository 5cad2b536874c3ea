"""Plays an evening of online games on every kind of device. People mostly leave by closing the tab."""

from collections import Counter
from dataclasses import replace
from functools import partial

from lab.soak.online_checks import Checks
from liarsdice.engine.moves import Bid
from liarsdice.engine.rules import MAX_SEATS, PRESETS
from liarsdice.online.protocol import hosting
from liarsdice.online.protocol.dice import digest
from liarsdice.online.protocol.messages import Drop, Play, Show
from tests.support.network import Network, NetworkConditions
from tests.support.party import Guest, Party

GAMES_PER_TABLE = 2  # at least; one evening in five has another
PHONES = (2, 3, 2, 3, 4, 2, 3, 2, 3, 1, 4, 2, 3, 5, 2, 3, 2, 3, 8)  # an evening costs the square of its size
LIMIT_MS, LIMIT_TAPS = 60_000, 3  # for one player to get play going again
LONGEST_EVENING_MS = 12_000_000
LOSSY_LIMIT_MS = 300_000  # each further request for a lost message waits twice as long
MISHAP_CHANCE = 0.12  # at each move


def soak(seed: int) -> Counter[str]:
    try:
        return OnlineMonkey(seed).play()
    except Exception as error:
        error.add_note(f"This was the online evening with seed {seed}.")
        raise


class OnlineMonkey:
    """Plays one evening at random, on every device.

    One phone stays all evening, and only its player taps `Stop waiting` or rolls for a later game.
    """

    def __init__(self, seed: int) -> None:
        self._network = network = Network(seed)
        self._random = random = network.random
        rules = list(PRESETS.values())[seed % len(PRESETS)]
        short = random.random() < 0.8
        dice = random.choice((1, 1, 2)) if short else 1
        rules = replace(rules, dice=dice, lives=1, reroll=False, hand_bonus="none", short=short)
        phones = PHONES[seed % len(PHONES)]
        self._party = party = Party(network, rules, phones, big_screen=phones == 1 or random.random() < 0.2)
        self._stayer = random.choice(party.guests[-phones:])
        others = [guest for guest in party.guests[-phones:] if guest is not self._stayer]
        self._cheat = random.choice(others) if others and random.random() < 0.15 else None
        self._tally: Counter[str] = Counter()
        self._checks = Checks(party, self._cheat)
        self._add_company(needs_computer=phones == 1)
        lost = random.choice((0, 0, 0, 0.05))
        network.conditions = NetworkConditions(lost, 0.05, random.choice((20, 100, 300)))
        self._limit = LOSSY_LIMIT_MS if lost else LIMIT_MS
        self._progress: object = None
        self._restart_limit()

    def play(self) -> Counter[str]:
        party, stayer, games = self._party, self._stayer, GAMES_PER_TABLE + (self._random.random() < 0.2)
        party.guests[0].lobby.roll()
        if self._random.random() < 0.2:
            self._mishap()
        while len(stayer.client.scorebook.games(0)) < games:
            party.wait(350 if self._step() else 1000)
            self._checks.results_stand()
            self._check_limit()
        # Those who closed their tabs look in again, and must find the same results.
        self._come_back([guest for guest in party.guests if not guest.transport.running])
        party.wait(3000)
        self._checks.at_the_end(stayer, lossless=self._limit == LIMIT_MS)
        results = stayer.client.scorebook.games(0)
        guesses = sum(tally.total for result in results for _, tally in result.summary.guesses)
        totals = {"online games": len(results), "guesses": guesses, "takeovers": stayer.lobby.roster.term}
        return self._tally + Counter({"online evenings": 1, **totals})

    def _add_company(self, needs_computer: bool) -> None:
        party, random = self._party, self._random
        if needs_computer or random.random() < 0.25:
            party.guests[0].lobby.add_computer(random.choice(("random", "easy")))
            self._tally["computers"] += 1
        if random.random() < 0.25:
            party.guests[-1].lobby.add_player("Pat")
            self._tally["shared phones"] += 1
        if random.random() < 0.15:
            party.arrive("Wil", "watcher")
            self._tally["watchers"] += 1
        self._tally["big screens"] += party.guests[0].controller.is_big_screen
        party.wait(500)

    def _step(self) -> bool:
        """Everyone who is there does what they can. Returns whether anyone did anything."""
        acted = sum(map(self._take_turn, self._party.present))
        if acted and self._random.random() < MISHAP_CHANCE:
            self._mishap()
        return self._get_going() or acted > 0

    def _take_turn(self, guest: Guest) -> bool:
        controller, saved = guest.controller, guest.client.saved_seat
        table, shown = controller.table, controller.own_seats
        if saved.people and (shown.finished if shown else not saved.ready):
            controller.play_again()
            return True
        if table is None:
            # Only its host starts a table's first game, and a reload forgets that they tapped.
            taps_again = guest.client.log.next_number == 1 and guest.lobby.hosts and guest.lobby.can_roll
            if taps_again:
                guest.lobby.roll()
            return taps_again
        while table.phase in ("counting", "verdict"):
            table.go_on()
        for person in table.guessers:
            table.guess(person, self._random.random() < 0.5)
        if not controller.your_turn:
            return False
        table.lift_cover()
        view = table.view()
        self._checks.sees_only_its_own(guest, view)
        return view.own is not None and table.submit(
            view.own.seat, view.position, guest.choose(guest.game.tip)
        )

    def _get_going(self) -> bool:
        """The staying player taps whatever gets play going. Left alone, they wait for company."""
        controller, lobby, log = self._stayer.controller, self._stayer.lobby, self._stayer.client.log
        waited = self._network.clock.time - self._since
        if controller.may_stop_waiting:
            controller.stop_waiting()
            self._tally["countdowns"] += 1
        elif controller.own_seats or log.under_way or lobby.busy or waited < 1500:
            return False
        elif controller.trouble == "abandoned":
            controller.carry_on_as_host(lobby.roster.rules)
        elif lobby.can_roll:
            lobby.roll()
        elif not lobby.may_roll:
            lobby.stop_waiting()
        elif len(hosting.ready(log)) < 2:
            self._find_company()
            return False
        else:
            return False
        self._taps += 1
        return True

    def _find_company(self) -> None:
        self._restart_limit()
        if self._stayer.lobby.hosts and len(self._stayer.lobby.seats) < MAX_SEATS:
            self._stayer.lobby.add_computer("random")
        else:
            self._stayer.lobby.stop_waiting()
            self._come_back([guest for guest in self._party.guests if not guest.here])

    def _mishap(self) -> None:
        party, random, chance = self._party, self._random, self._random.random()
        others = [guest for guest in party.present if guest is not self._stayer]
        guest = random.choice(others) if others else None
        self._restart_limit()
        if guest is None or chance < 0.15:
            self._come_back([guest for guest in party.guests if not guest.here][:1])
        elif self._cheat and self._cheat.here and chance < 0.5:
            self._try_to_cheat(self._cheat)
        elif chance < 0.55:
            for leaver in random.sample(others, random.choice((1, 1, 1, len(others)))):
                party.wait(random.random() * 30)
                leaver.vanish()
                self._tally["tabs closed"] += 1
        elif chance < 0.7:
            party.wait(random.random() * 30)
            random.choice(party.present).reload()
            party.wait(5)
            self._tally["reloads"] += 1
        elif chance < 0.82:
            guest.transport.set_online(False)
            self._network.clock.after(random.uniform(1000, 70_000), partial(guest.transport.set_online, True))
            self._tally["outages"] += 1
        elif chance < 0.87:
            guest.storage.items.clear()
            guest.client.on_change()
            self._tally["storage cleared"] += 1
        elif chance < 0.94:
            guest.controller.leave()
            self._tally["goodbyes"] += 1
        else:
            party.arrive(f"Late {len(party.guests)}")
            self._tally["latecomers"] += 1

    def _come_back(self, guests: list[Guest]) -> None:
        for guest in guests:
            guest.reload()
            self._tally["returns"] += 1
        self._party.wait(5)

    def _try_to_cheat(self, guest: Guest) -> None:
        own_seats, random = guest.client.own_seats, self._random
        if own_seats is None or own_seats.device is None:
            return
        point, junk = random.choice(own_seats.referee.path[-4:]), digest(random.random())
        forged: tuple[Play | Show | Drop | str, ...] = (
            Play(point.head, Bid(random.randint(1, 3), random.randint(1, 7))),
            Play(junk, Bid(1, 2)),
            Show(point.head, junk),
            Drop(point.head, (random.choice(point.live),), 0, junk) if len(point.live) > 2 else "{}",
            '{"v":2,"m":["play"]}',
        )
        guest.forge(random.choice(forged))
        self._tally["tries to cheat"] += 1

    def _restart_limit(self) -> None:
        self._since, self._taps = self._network.clock.time, 0

    def _check_limit(self) -> None:
        """Play must go on: there is a new move to make, or a game has a result."""
        game = self._stayer.client.log.game
        if game and game.dealt and game.tip.stage != "accept" and game.tip.head != self._progress:
            self._progress = game.tip.head
            self._restart_limit()
        waited = self._network.clock.time - self._since
        assert waited <= self._limit, "the table has stood still for too long"
        assert self._taps <= LIMIT_TAPS or self._limit != LIMIT_MS, "getting play going takes too many taps"
        assert self._network.clock.time < LONGEST_EVENING_MS, "the evening never ends"
