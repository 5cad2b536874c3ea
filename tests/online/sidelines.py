"""Online games with people who have no dice, for the tests and the scenes of guessing."""

from liarsdice.engine.rules import Rules
from liarsdice.online.client.controller import NewSeat


def online(tab):
    return tab.app.context.go.online


def act(room, tab, action):
    """Calls `action` with the tab's lobby, as a tap would."""
    tab.app.context.screens.run(lambda: action(online(tab).lobby))
    room.wait(500)


def watcher(room, name, *others):
    """A phone that comes to watch, with these other people on it."""
    tab, request = room.open(), NewSeat(online(room.tabs[0]).code, name, "watcher")
    tab.app.context.screens.run(lambda: tab.app.context.go.sit_down(request))
    room.wait(1000)
    for other in others:
        act(room, tab, lambda lobby, other=other: lobby.add_player(other))
    return tab


def one_die_each(room, host):
    """Sets rules under which whoever loses a round is out."""
    act(room, host, lambda lobby: lobby.set_rules(Rules(dice=1)))


def move(room, name):
    """Taps this for whoever is on turn, after lifting any cover."""
    tab = room.on_turn()
    if tab.control("I'm"):
        room.tap(tab, "I'm")
    room.tap(tab, name)


def go_on(room, *names):
    for name in names:
        for tab in room.tabs:
            if tab.control(name):
                room.tap(tab, name)


def play_round(room):
    move(room, "Bid")
    move(room, "Liar")
    go_on(room, "Skip the count", "Next round")


def shared_phone_with_one_out(room):
    """Ann, Bo and Cy share the first phone and Di has the second. Returns once one of the three is out."""
    shared, di = room.table("Ann", "Di")
    one_die_each(room, shared)
    for name in ("Bo", "Cy"):
        act(room, shared, lambda lobby, name=name: lobby.add_player(name))
    room.tap(shared, "Roll the dice")
    room.wait(600)
    while not online(shared).table.without_dice:
        play_round(room)
    return shared, di
