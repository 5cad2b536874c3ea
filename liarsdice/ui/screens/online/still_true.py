"""Says for how long the news of an online event is true, so that its notice can go when it no longer is."""

from collections.abc import Callable

from liarsdice.online.client.controller import OnlineController
from liarsdice.online.client.events import OnlineEvent
from liarsdice.online.client.news import HURRY_SECONDS


def still_true(controller: OnlineController, event: OnlineEvent) -> Callable[[], bool]:
    """Returns a test of whether the table is open, and what the event was about is as it was then."""
    then = _subject(controller, event)
    return lambda: controller.is_open and _subject(controller, event) == then


def _subject(controller: OnlineController, event: OnlineEvent) -> object:
    log = controller.client.log
    match event.kind:
        case "turn_began":
            return controller.your_turn
        case "game_began" | "watching":
            return log.next_number, log.under_way
        case "others_ready":
            return controller.others_ready, log.under_way
        case "hurry":  # until the next warning, or the countdown's end
            running = controller.countdown
            return running and running.yours and sum(running.seconds <= each for each in HURRY_SECONDS)
        case "others_dropped":
            return log.game, log.under_way
        case "fouled" | "dropped" | "deserted":
            return log.game
        case "rules_changed":
            return log.lobby.roster and (log.lobby.roster.rules, log.lobby.roster.hints)
        case "host_is_here":
            return log.lobby.host, log.under_way
        case _:
            return None
