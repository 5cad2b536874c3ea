"""The row of slots that a showdown fills: one for each die that was bid."""

from math import ceil

from liarsdice.play.showdown import CountStep, RunningCount, Showdown
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.widgets.art import BONUS_DIE, die

ONE_ROW = 10  # the longest bid that is shown in one row
LONGEST_ROW = 16


def slots(showdown: Showdown, tally: RunningCount, far: list[int]) -> Html:
    """Draws the slots. Each die travels from its seat: one of the `far` ones, or else the near one."""
    count = tally.bid.count
    rows = 1 if count <= ONE_ROW else max(2, ceil(count / LONGEST_ROW))
    across = ceil(count / rows)
    dice = []
    for seat in tally.lifted:
        origin = f"n-{far.index(seat)}" if seat in far else "own-die"
        own = [step for step in tally.steps if step.seat == seat for _ in range(step.adds)]
        dice += [
            tag(f"span.travelling.{origin}.order-{order}", _die(showdown, step))
            for order, step in enumerate(own)
        ]
    filling: list[Child] = [*dice[:count], *[None] * tally.needed]
    if (spare := -tally.needed) > 0:
        filling[-1] = [filling[-1], tag(classes("b.spare", over=tally.exact), f"+{spare}")]
    drawn = (tag(f"span.slot.n-{place % across}", held) for place, held in enumerate(filling))
    return tag(f"div.slots.n-{across}.rows-{rows}", drawn, aria_hidden="true")


def _die(showdown: Showdown, step: CountStep) -> Html:
    if step.place is None:
        return BONUS_DIE
    face = sorted(showdown.finished.hands[step.seat])[step.place]
    return die(face, classes("", wild=showdown.wild and face == 1))
