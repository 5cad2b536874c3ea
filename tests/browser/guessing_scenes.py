"""The screens of guessing, of shared online phones and of an online evening, drawn on phones in memory."""

from functools import cache

from liarsdice.ui.core.notices import NOTICE_MS
from tests.browser.online_scenes import markup_after
from tests.online import sidelines
from tests.online.room import Room

GUESSING_SCENES = dict.fromkeys(
    (
        f"online-{name}"
        for name in (
            "guess",
            "guess-made",
            "guessers",
            "guess-count",
            "guess-verdict",
            "guess-shared",
            "cover",
            "computer",
            "pending",
            "walkover",
            "standings",
            "podium",
        )
    ),
    True,
)


@cache
def guessing_markup(language="en"):
    room, drawn = Room(), {}

    def draw(name, tab, *taps):
        drawn[f"online-{name}"] = markup_after(room, tab, taps, language)

    ann, jose, ming = room.game("Ann", "José", "Wolfeschlegelsteinha")
    tom, sofa = sidelines.watcher(room, "Tom"), sidelines.watcher(room, "Z", "Þórdís", "小明")
    sidelines.move(room, "Bid")
    room.wait(NOTICE_MS)  # a notice keeps the language that it was posted in
    draw("guess", tom)
    draw("guess-made", tom, "True", "Hmm")
    draw("guessers", sofa, "Lie, Z", "Lie, 小明")
    sidelines.move(room, "Liar")
    draw("guess-count", tom)
    draw("guess-verdict", ann, "Skip the count")
    sidelines.go_on(room, "Skip the count", "Next round")
    late = room.on_turn()
    late.transport.set_online(False)
    draw("pending", late, "Bid")
    late.transport.set_online(True)
    for leaver in (jose, ming):
        room.tap(leaver, "Game menu", "Resign and leave", "resign")
        room.wait(2000)
    draw("walkover", ann)
    draw("standings", ann, "Standings")
    draw("podium", ann, "End the evening")

    room = Room()
    shared, _di = sidelines.shared_phone_with_one_out(room)
    sidelines.move(room, "Bid")
    draw("guess-shared", shared)

    room = Room()
    shared = room.table("Ann")[0]
    sidelines.act(room, shared, lambda lobby: lobby.add_player("Bo"))
    sidelines.act(room, shared, lambda lobby: lobby.add_computer("easy"))
    room.tap(shared, "Roll the dice")
    shared.wait_for("I'm")
    draw("cover", shared)
    while shared.control("I'm"):
        sidelines.move(room, "Bid")
    draw("computer", shared)
    return drawn
