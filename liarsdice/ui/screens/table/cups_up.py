"""The felt at a showdown. Until the verdict, every seat is drawn as it stood when the call was made."""

from liarsdice.engine.costs import Cost
from liarsdice.play.showdown import CountStep, Showdown
from liarsdice.play.table_view import TableView
from liarsdice.text import _
from liarsdice.text.reasons import ones_words
from liarsdice.text.short_names import with_short_names
from liarsdice.text.values import holding_words
from liarsdice.ui.core.markup import Child, Html, classes, fill, tag
from liarsdice.ui.screens.table.cups_down import absence, bid_made
from liarsdice.ui.widgets import table_top
from liarsdice.ui.widgets.art import die
from liarsdice.ui.widgets.dice import hand_dice, own_hand
from liarsdice.ui.widgets.seats import SeatDisplay


def felt(view: TableView, count: Showdown, remarks: list[str]) -> Child:
    steps = count.steps[: view.counted] if view.phase == "counting" else count.steps
    finished, rules = count.finished, view.public.rules
    places = [_place(view, count, steps, seat)._replace(remark=said) for seat, said in enumerate(remarks)]
    return [
        table_top.felt(
            view, [table_top.seats(view, places), _tally(view, count, steps)], _hand(view, count, steps)
        ),
        table_top.round_log(finished.bids, (finished.caller, finished.call), rules, view.players),
    ]


def _lit(steps: list[CountStep], seat: int) -> list[int]:
    return [step.place for step in steps if step.seat == seat and step.place is not None]


def _place(view: TableView, count: Showdown, steps: list[CountStep], seat: int) -> SeatDisplay:
    public, finished, settled = view.public, count.finished, view.phase != "counting"
    hand, cost = finished.hands[seat], public.costs[-1]
    lives = (cost.lives_left if settled else cost.lives_before)[seat] if cost.lives else None
    did: Child = None
    if not hand:
        did = absence(public, seat)
    elif seat == finished.caller:
        did = table_top.stamp(finished.call, public.rules)
    elif last_bid := dict(finished.bids).get(seat):
        did = table_top.chip(last_bid)
    return SeatDisplay(
        seat,
        len(hand),
        public.starting_dice[seat],
        lives,
        [did, _badge(count, cost, seat) if settled else None],
        classes("", stands=seat == finished.bidder, lost=settled and seat in finished.losers),
        # The player's own dice stay where they were.
        [] if seat == view.you else hand_dice(hand, _lit(steps, seat), count.wild),
        sum(step.adds for step in steps if step.seat == seat and step.place is None),
    )


def _badge(count: Showdown, cost: Cost, seat: int) -> Child:
    """What a seat lost or gained, with the die itself leaving the table."""
    change = (cost.lives or cost.dice)[seat]
    if not change:
        return None
    token = tag("span.heart") if cost.lives else die(max(count.finished.hands[seat]))
    spec = classes("span.badge", good=seat not in count.finished.losers, gain=change > 0)
    return tag(spec, tag("b", f"{change:+}".replace("-", "−")), token, aria_hidden="true")


def _hand(view: TableView, count: Showdown, steps: list[CountStep]) -> Child:
    you, finished = view.you, count.finished
    if you is None or not finished.hands[you]:
        return None
    dice = own_hand(finished.hands[you], _lit(steps, you), count.wild, f"hand-{len(view.public.rounds) - 1}")
    return table_top.own(dice, holding_words(count.scores[you], finished.bid.face))


def _tally(view: TableView, count: Showdown, steps: list[CountStep]) -> Html:
    finished, total = count.finished, sum(step.adds for step in steps)
    bid = finished.bid
    claim = bid_made(with_short_names(view.players), finished.bidder, bid)
    score = fill(_("{total} of {count}"), total=tag("b", total, id=f"total-{total}"), count=bid.count)
    reason = ones_words(view.public.rules, bid, finished.palifico)
    return table_top.centre(
        tag("p.claim", claim),
        tag("p.total", tag("span", score), die(bid.face)),
        tag("p.banner", reason) if reason else None,
    )
