"""Tables without screens, at the points that tests start from."""

from dataclasses import replace

from liarsdice import PRESETS
from liarsdice.online.client.waiting import COUNTDOWN_MS
from liarsdice.play.evening import standings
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


def count_down(party, guest):
    """This player stops waiting as soon as they can, and the countdown runs out."""
    party.until(lambda: guest.controller.may_stop_waiting, lambda: True)
    guest.controller.stop_waiting()
    party.wait(COUNTDOWN_MS + 500)


def wins(guest):
    return {score.person.id: score.wins for score in standings(guest.lobby.evening)}


def kinds(guest):
    return [event.kind for event in guest.events]


def play(party, guest, move):
    guest.client.play(guest.own_seats.point.head, move)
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
