"""The felt at a showdown. Until the verdict, every seat is drawn as it stood when the call was made."""

from liarsdice.engine.costs import Cost
from liarsdice.play.showdown import CountStep, Showdown
from liarsdice.play.table_view import TableView
from liarsdice.text import _
from liarsdice.text.reasons import ones_words
from liarsdice.text.short_names import with_short_names
from liarsdice.text.values import holding_words
from liarsdice.ui.core.markup import Child, Html, classes, fill, tag
from liarsdice.ui.screens.table.bidding_felt import bid_made, fate_label
from liarsdice.ui.widgets import table_top
from liarsdice.ui.widgets.art import die
from liarsdice.ui.widgets.dice import hand_dice, own_hand
from liarsdice.ui.widgets.table_top import SeatDisplay


def felt(view: TableView, showdown: Showdown, remarks: list[str]) -> Child:
    steps = showdown.steps[: view.counted] if view.phase == "counting" else showdown.steps
    finished, rules = showdown.finished, view.public.rules
    places = [_place(view, showdown, steps, seat)._replace(remark=said) for seat, said in enumerate(remarks)]
    return [
        table_top.felt(
            view, [table_top.seats(view, places), _tally(view, showdown, steps)], _hand(view, showdown, steps)
        ),
        table_top.round_log(finished.bids, (finished.caller, finished.call), rules, view.players),
    ]


def _lit(steps: list[CountStep], seat: int) -> list[int]:
    return [step.place for step in steps if step.seat == seat and step.place is not None]


def _place(view: TableView, showdown: Showdown, steps: list[CountStep], seat: int) -> SeatDisplay:
    public, finished, settled = view.public, showdown.finished, view.phase != "counting"
    hand, cost = finished.hands[seat], public.costs[-1]
    lives = (cost.lives_left if settled else cost.lives_before)[seat] if cost.lives else None
    last_action: Child = None
    if not hand:
        last_action = fate_label(public, seat)
    elif seat == finished.caller:
        last_action = table_top.stamp(finished.call, public.rules)
    elif last_bid := dict(finished.bids).get(seat):
        last_action = table_top.chip(last_bid)
    return SeatDisplay(
        seat,
        len(hand),
        public.starting_dice[seat],
        lives,
        [last_action, _badge(showdown, cost, seat) if settled else None],
        classes("", stands=seat == finished.bidder, lost=settled and seat in finished.losers),
        # The player's own dice stay where they were.
        [] if seat == view.you else hand_dice(hand, _lit(steps, seat), showdown.wild),
        sum(step.adds for step in steps if step.seat == seat and step.place is None),
    )


def _badge(showdown: Showdown, cost: Cost, seat: int) -> Child:
    """What a seat lost or gained, with the die itself leaving the table."""
    change = (cost.lives or cost.dice)[seat]
    if not change:
        return None
    token = tag("span.heart") if cost.lives else die(max(showdown.finished.hands[seat]))
    selector = classes("span.badge", good=seat not in showdown.finished.losers, gain=change > 0)
    return tag(selector, tag("b", f"{change:+}".replace("-", "−")), token, aria_hidden="true")


def _hand(view: TableView, showdown: Showdown, steps: list[CountStep]) -> Child:
    you, finished = view.you, showdown.finished
    if you is None or not finished.hands[you]:
        return None
    dice = own_hand(
        finished.hands[you], _lit(steps, you), showdown.wild, f"hand-{len(view.public.rounds) - 1}"
    )
    return table_top.own(dice, holding_words(showdown.scores[you], finished.bid.face))


def _tally(view: TableView, showdown: Showdown, steps: list[CountStep]) -> Html:
    finished, total = showdown.finished, sum(step.adds for step in steps)
    bid = finished.bid
    claim = bid_made(with_short_names(view.players), finished.bidder, bid)
    score = fill(_("{total} of {count}"), total=tag("b", total, id=f"total-{total}"), count=bid.count)
    reason = ones_words(view.public.rules, bid, finished.palifico)
    return table_top.centre(
        tag("p.claim", claim),
        tag("p.total", tag("span", score), die(bid.face)),
        tag("p.banner", reason) if reason else None,
    )
