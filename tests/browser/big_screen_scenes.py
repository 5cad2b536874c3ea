"""The states of a big screen, drawn on devices in memory."""

from dataclasses import replace
from functools import cache
from unittest.mock import patch

from liarsdice import Rules
from liarsdice.online.client.lobby_actions import LobbyActions
from liarsdice.stored.history import Tally
from tests.browser.online_scenes import NAMES as HARD_NAMES
from tests.browser.online_scenes import markup_in
from tests.online.big_room import BigRoom

FRIENDS = ["Ann", "José", "Priya", "小明"]


def with_every_award(evening):
    """Gives the last game the bluffs, calls and guesses of a long evening."""
    game = evening.games[-1]
    liar, caller, *others = game.results
    results = (liar._replace(bluffs=Tally(7, 9)), caller._replace(calls=Tally(10, 10)), *others)
    game = game._replace(results=results, guesses=((results[-2].player, Tally(12, 15)),))
    return evening._replace(games=(*evening.games[:-1], game))


@cache
def big_screen_markup(seats=5, language="en"):
    """Every state by name. Five seats are four friends and a computer, and eight have the hardest names."""
    room, drawn = BigRoom(), {}
    screen = room.screen

    def draw(name):
        drawn[name] = markup_in(screen, language)

    draw("empty")
    names = {2: FRIENDS[:2], 5: FRIENDS, 8: HARD_NAMES}[seats]
    phones = [room.join(name) for name in names]
    if seats == 5:
        room.tap(screen, "Add a computer", "Bram")
    room.act(screen, lambda online: online.lobby.set_rules(Rules(ones="wild", short=True)))
    room.wait(1000)
    draw("lobby")
    room.tap(screen, "Roll the dice")
    room.wait(1000)
    draw("opening")
    watchers = [room.join(name, "watcher") for name in ("Tom", "Dana")]
    for _ in range(seats + 1):
        room.move("Bid")
    room.act(phones[0], lambda online: online.react(next(iter(room.reactions))))
    room.act(watchers[0], lambda online: online.react(next(iter(room.reactions))))
    draw("bid")
    room.wait(16_000)
    room.act(screen, lambda online: online.stop_waiting())
    room.wait(6000)
    draw("late")
    room.guess(watchers[0], True)
    room.guess(watchers[1], False)
    room.move("Liar")
    room.until(lambda: room.shown.counted == seats - 1)
    draw("count")
    room.until(lambda: room.shown.phase == "verdict")
    draw("verdict")
    room.play_out()
    draw("result")
    room.wait(16_000)
    draw("standings")
    for phone in phones:
        room.tap(phone, "Play again")
    room.until(lambda: room.online(screen).table)
    room.play_out()
    room.act(phones[0], lambda online: online.lobby.end_evening())
    draw("podium")
    evening = with_every_award(room.online(screen).lobby.evening)
    with patch.object(LobbyActions, "evening", evening):
        draw("awards")
    return drawn


def knockout_markup(name, rules, language):
    """The verdict that puts one of two players out, both of whose names begin so."""
    room = BigRoom()
    for letter in "ae":
        room.join(name + letter)
    room.act(room.screen, lambda online: online.lobby.set_rules(replace(rules, dice=1)))
    room.tap(room.screen, "Roll the dice")
    room.move("Bid")
    room.move("Liar")
    room.until(lambda: room.shown.phase == "verdict")
    return markup_in(room.screen, language)
