"""Tables without screens, at the points that tests start from."""

from dataclasses import replace

from liarsdice import PRESETS
from tests.support.network import Network
from tests.support.party import Party

SHORT = replace(PRESETS["pub"], dice=2)


def started(size=3, seed=1, rules=SHORT, conditions=None):
    return Party(Network(seed, conditions), rules, size).start()


def on_turn(party):
    """The seats in playing order, from the one on turn."""
    first = next(n for n, guest in enumerate(party.guests) if guest.on_turn)
    return party.guests[first:] + party.guests[:first]


def ends(guests):
    return {(guest.game.tip.head, guest.game.stop) for guest in guests}


def propose(voters, *gone):
    seats = tuple(sorted(guest.local_player.seat for guest in gone))
    for voter in voters:
        voter.client.propose(voter.local_player.node.head, seats)


def play(party, guest, move):
    guest.client.play(guest.local_player.node.head, move)
    party.wait(100)


def keep_from(party, guests, *kinds):
    """These phones hear no message of these kinds, until the returned function is called."""
    phones = [guest.transport for guest in guests]
    party.network.blocks = lambda message, phone: (
        phone in phones and any(f'["{k}"' in message.text for k in kinds)
    )

    def release():
        party.network.blocks = lambda *_: False
        for guest in party.present:
            guest.transport.set_online(True)
        party.wait(500)

    return release
