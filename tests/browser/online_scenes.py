"""The screens of an online table, drawn on phones in memory."""

from functools import cache

from tests.online.room import Room

NAMES = ["Ann", "José", "小明", "Wolfeschlegelsteinha", "عبد الرحمن", "<b>Bo</b>", "Þórdís", "Z"]
# With whether each must fit a small phone without scrolling.
ONLINE_SCENES = {
    "online-name": True,
    "online-lobby": False,
    "online-lobby-by-code": False,
    "online-lobby-full": False,
    "online-lobby-points": False,
    "online-lobby-party": False,
    "online-lobby-guest": False,
    "online-own-seat": False,
    "online-other-seat": True,
    "online-add-computer": False,
    "online-add-player": False,
    "online-private-link": False,
    "online-friends": True,
    "online-join": True,
    "online-home": True,
    "online-turn": True,
    "online-late": True,
    "online-drop": True,
    "online-hurry": True,
    "online-menu": False,
    "online-invite": True,
    "online-fair": False,
    "online-stranded": True,
    "online-verdict": True,
    "online-result": True,
    "online-check": False,
    "online-abandoned": True,
    "online-unreachable": True,
}


def markup_in(tab, language):
    """The tab's screen in this language. The tab then goes back to English, as taps go by English names."""
    tab.language.switch(language, lambda _: tab.app.refresh())
    markup = tab.display.markup
    tab.language.switch("en", lambda _: tab.app.refresh())
    return markup


def markup_after(room, tab, taps, language):
    room.tap(tab, *taps)
    room.wait(600)
    return markup_in(tab, language)


@cache
def online_markup(language="en"):
    room, drawn = Room(), {}

    def draw(name, tab, *taps):
        drawn[f"online-{name}"] = markup_after(room, tab, taps, language)

    ann, jose, ming = room.table(*NAMES[:3])
    draw("lobby", ann)
    ming.host.public_url = ""  # as in a single file on disk
    draw("lobby-by-code", ming)
    del ming.host.public_url
    room.tap(ann, "Roll the dice")
    room.tap(ming, "Any day now")
    draw("turn", room.on_turn())
    waiting = next(tab for tab in room.tabs if tab is not room.on_turn())
    room.wait(20_000)
    draw("late", waiting)
    draw("drop", waiting, "Stop waiting")
    draw("hurry", room.on_turn())
    room.tap(room.on_turn(), "Bid")
    turn = room.on_turn()
    turn.app.back(0)
    draw("home", turn)
    room.tap(turn, "Back to your table")
    draw("menu", waiting, "Game menu")
    draw("invite", waiting, "Invite someone")
    draw("fair", waiting, "Back", "Is it fair?")
    room.tap(waiting, "Back", "Back")
    waiting.transport.set_online(False)
    room.wait(8000)
    draw("stranded", waiting)
    waiting.transport.set_online(True)
    room.play_round()
    draw("verdict", ann, "Skip the count")
    room.finish()
    draw("lobby-points", jose, "Play again")
    draw("result", ann)
    draw("check", ann, "Review", "Check the game")

    room = Room()
    ann, jose, ming = room.table(*NAMES[:3], address="?rules=dudo&sips=1")
    draw("add-computer", ann, "Add a computer")
    room.tap(ann, "Bram")
    draw("add-player", jose, "Add a player")
    jose.tap("new-name", NAMES[6])
    room.tap(jose, "Sit down")
    room.tap(ming, "Seat 3", "Just watch")
    draw("other-seat", ann, "Seat 2")
    ann.tap("starting-dice", "4")
    draw("lobby-party", ann, "Done")
    draw("lobby-guest", jose)
    draw("own-seat", ann, "Seat 1")
    draw("private-link", ann, "Move to another")
    typist = room.open()
    draw("friends", typist, "With friends")
    room.tap(typist, "Join a table")
    typist.tap("Table code", "k7mq 42xd")
    draw("join", typist, "Find the table")

    room = Room()
    draw("lobby-full", room.table(*NAMES)[1])
    room = Room()
    room.close(room.table(NAMES[0])[0])
    late = room.sit(room.open(room.link), NAMES[1])
    room.wait(8000)
    draw("abandoned", late)
    guest = room.open(room.link)
    draw("name", guest)
    guest.transport.online = False
    room.sit(guest, "Bo")
    room.wait(8000)
    draw("unreachable", guest)
    return drawn
