"""Plays online games with lost messages, reloads, drops and a cheat, and checks that the phones agree."""

from collections import Counter
from dataclasses import replace
from functools import partial

from liarsdice.engine.moves import Bid
from liarsdice.engine.rules import PRESETS
from liarsdice.online.audit import referee_again
from liarsdice.online.protocol import hosting
from liarsdice.online.protocol.dice import digest
from liarsdice.online.protocol.messages import Drop, Keep, Play, Propose, Show
from tests.support.network import Network, NetworkConditions
from tests.support.party import Guest, Party, Stuck

GAMES_PER_TABLE = 2
SIZES = (2, 3, 4, 3, 5, 3, 6, 2, 4, 7, 3, 4, 2, 8, 3, 4, 3)  # a table costs the square of its size to play
FOULS = ("twice", "illegal", "false_reveal")


def soak(seed: int) -> Counter[str]:
    try:
        return OnlineSoak(seed).play()
    except Exception as error:
        error.add_note(f"This was the online soak with seed {seed}.")
        raise


class OnlineSoak:
    def __init__(self, seed: int) -> None:
        network = Network(seed)
        self._random = random = network.random
        network.conditions = NetworkConditions(
            random.choice((0, 0.03, 0.15)), 0.1, random.choice((20, 300, 3000)), random.choice((500, 500, 10))
        )
        rules = list(PRESETS.values())[seed % len(PRESETS)]
        if random.random() < 0.97:  # short games reach the edge cases sooner
            rules = replace(rules, dice=random.randint(1, 2), lives=1, reroll=False, hand_bonus="none")
        self._party = Party(network, rules, SIZES[seed % len(SIZES)])
        self._cheat = random.choice(self._party.guests) if random.random() < 0.25 else None
        self._tally: Counter[str] = Counter()
        self._id = ""
        self._away: Guest | None = None

    def play(self) -> Counter[str]:
        party = self._party
        for _ in range(GAMES_PER_TABLE):
            self._away = None
            party.until(self._all_ready, self._get_ready)
            party.until(self._has_started, self._start)
            self._play_out()
            self._check()
        return self._tally

    def _play_out(self) -> None:
        try:
            self._party.until(self._all_agree, self._random_step)
        except Stuck:
            if self._away is None or self._away.here or not self._cannot_drop():
                raise
            self._tally["waits for a phone that could not be dropped"] += 1
            self._away.reload()
            self._party.until(self._all_agree, self._random_step)

    def _cannot_drop(self) -> bool:
        """Whether the table has good reason to wait for the absent phone.

        Either the host left with the only copy of the game's set-up, or the cheat is stuck behind a drop
        that it forged.
        """
        if not any(self._id in guest.client.log.games for guest in self._party.present):
            return True
        local_player = self._cheat.client.local_player if self._cheat else None
        return local_player is not None and local_player.node is not local_player.game.tip

    @property
    def _honest(self) -> list[Guest]:
        return [guest for guest in self._party.present if guest is not self._cheat]

    def _hosts(self) -> list[Guest]:
        return [guest for guest in self._party.present if guest.client.hosts]

    def _get_ready(self) -> bool:
        party = self._party
        for guest in party.guests:
            if guest not in party.present:
                guest.reload()
                return True
            if not guest.client.saved_seat.ready:
                guest.client.remember(ready=True)
                guest.reload()
                return True
        return False

    def _all_ready(self) -> bool:
        everyone = len(self._party.guests)
        ready = [len(hosting.ready(host.client.log)) for host in self._hosts()]
        return ready == [everyone] == [len(self._party.present)]

    def _start(self) -> bool:
        for host in self._hosts():
            host.client.start()
        return False

    def _has_started(self) -> bool:
        games = [host.client.log.game for host in self._hosts()]
        started = [game.id for game in games if game and game.id != self._id]
        self._id = started[0] if started else self._id
        return bool(started)

    def _all_agree(self) -> bool:
        """Whether every honest phone has finished the game, with the same result."""
        ends = set()
        for guest in self._honest:
            local_player = guest.client.local_player
            if local_player is None or local_player.game.id != self._id or not local_player.finished:
                return False
            ends.add((local_player.game.tip.head, local_player.game.stop))
        return len(ends) == 1

    def _random_step(self) -> bool:
        party, random = self._party, self._random
        guest, chance = random.choice(party.guests), random.random()
        local_player = guest.client.local_player
        if (
            guest in party.present
            and local_player
            and local_player.game.id == self._id
            and local_player.playing
        ):
            if guest is self._cheat and chance < 0.3:
                self._try_to_cheat(guest)
            elif chance < 0.04:
                self._tally["reloads"] += 1
                party.wait(random.random() * 30)
                guest.reload()
            elif chance < 0.06:
                guest.transport.set_online(False)
                party.network.clock.after(60_000, partial(guest.transport.set_online, True))
            elif chance < 0.09 and self._away is None and self._honest != [guest]:
                self._away = guest
                if chance < 0.07:
                    guest.client.leave()
                else:
                    guest.vanish()
            elif chance < 0.12:
                self._propose_drop(random.choice(local_player.node.live))
        elif guest is self._away and not guest.here and chance < 0.1:
            guest.reload()  # perhaps just as it is being dropped
        moved = party.move()
        if not moved and self._away and self._away not in party.present:
            self._propose_drop(self._away)
        return moved

    def _propose_drop(self, who: Guest | int) -> None:
        """Has the other phones vote to drop a guest who has gone, or a seat that is only slow."""
        for guest in self._party.present:
            local_player = guest.client.local_player
            if (
                local_player
                and local_player.game.id == self._id
                and (isinstance(who, Guest) or self._random.random() < 0.7)
            ):
                seat = local_player.game.seat_of(who.client.me) if isinstance(who, Guest) else who
                guest.client.propose(local_player.node.head, () if seat is None else (seat,))

    def _try_to_cheat(self, guest: Guest) -> None:
        random, local_player = self._random, guest.local_player
        node, junk = (
            random.choice([local_player.node, local_player.node, *local_player.game.path[-3:]]),
            digest(random.random()),
        )
        other = (random.choice(node.live),)
        self._tally["tries to cheat"] += 1
        guest.forge(
            random.choice(
                (
                    Play(node.head, Bid(random.randint(1, 3), random.randint(1, 7))),
                    Play(junk, Bid(1, 2)),
                    Show(node.head, junk),
                    Propose(node.head, other),
                    Drop(node.head, other, 0, junk),
                    Keep(node.head, other, 0),
                    '{"v":1,"m":["play"]}',
                )
            )
        )

    def _check(self) -> None:
        first = self._honest[0]
        game, tally = first.game, self._tally
        if game.stop and game.stop.reason in FOULS:
            assert self._cheat is not None, f"nobody cheated, but {game.stop}"
            assert game.stop.by == self._cheat.client.me, f"an honest phone was blamed: {game.stop}"
        for guest in self._honest:
            local_player = guest.local_player
            for before, node in zip(game.path, game.path[1:], strict=False):
                if node.settled and local_player.seat in before.live:
                    assert local_player.hand(before) == node.settled.rounds[-1].hands[local_player.seat], (
                        "a hand changed"
                    )
        again = referee_again(entry.message for entry in game.entries.values())
        assert (again.tip.state, again.stop) == (game.tip.state, game.stop)
        tally["online games"] += 1
        tally[f"online games stopped: {game.stop.reason}" if game.stop else "online games won"] += 1
        tally["seats dropped or resigned"] += len(game.tip.state.left)
        tally["drops refused"] += sum(len(votes.kept) for votes in game.votes.values())
        tally["host hand-overs"] += game.host != first.client.link.founder
