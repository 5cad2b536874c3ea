"""The felt at a showdown. Until the verdict it is drawn from the tally, which knows no closed cup."""

from liarsdice.engine.costs import Cost
from liarsdice.play import moods
from liarsdice.play.showdown import RunningCount, Showdown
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
from liarsdice.ui.widgets.slots import slots
from liarsdice.ui.widgets.table_top import SeatDisplay


def felt(view: TableView, showdown: Showdown, remarks: list[str]) -> Html:
    """The whole felt. `remarks` has what each seat is saying, which takes the place of all table talk."""
    finished, tally = showdown.finished, view.tally
    places = [_place(view, showdown, tally, seat) for seat in range(len(view.seats))]
    if view.phase != "counting":
        places = _settled(view, showdown, places)
    # The call is shouted alone. Table talk may take its place once the first cup is up.
    talk = table_top.talk(view) if tally.lifted and not any(remarks) else {}
    places = [
        place._replace(speech=table_top.bubble(remark or talk.get(place.seat, "")))
        if remark or talk
        else place
        for place, remark in zip(places, remarks, strict=True)
    ]
    log = table_top.round_log(
        finished.bids, (finished.caller, finished.call), view.public.rules, view.players
    )
    on_felt = [table_top.seats(view, places), _count(view, showdown, tally), log]
    return table_top.felt(view, on_felt, _hand(view, showdown, tally))


def _lit(tally: RunningCount, seat: int) -> list[int]:
    return [step.place for step in tally.steps if step.seat == seat and step.place is not None]


def _bonus(tally: RunningCount, seat: int) -> int:
    return sum(step.adds for step in tally.steps if step.seat == seat and step.place is None)


def _place(view: TableView, showdown: Showdown, tally: RunningCount, seat: int) -> SeatDisplay:
    """A seat as it stood when the call was made, with its dice if its cup has been lifted."""
    public, finished = view.public, showdown.finished
    hand, cost = finished.hands[seat], public.costs[-1]
    if not hand:
        return SeatDisplay(seat, 0, None, moods.without_dice(public, seat), ".out", fate_label(public, seat))
    dice: Child = None
    if seat in tally.lifted:
        # The player's own dice stay in the hand.
        dice = [] if seat == view.you else hand_dice(hand, _lit(tally, seat), showdown.wild)
    return SeatDisplay(
        seat,
        len(hand),
        cost.lives_before[seat] if cost.lives else None,
        moods.while_counting(tally, seat),
        classes("", stands=seat == tally.bidder, deciding=seat == tally.deciding),
        speech=table_top.shout(finished.call, public.rules) if seat == tally.caller else None,
        dice=dice,
        bonus=_bonus(tally, seat),
    )


def _settled(view: TableView, showdown: Showdown, places: list[SeatDisplay]) -> list[SeatDisplay]:
    """Adds the verdict to the seats: what each has lost, and how it takes it."""
    public, cost = view.public, view.public.costs[-1]
    return [
        place._replace(
            held=cost.dice_left[seat],
            lives=cost.lives_left[seat] if cost.lives else None,
            mood=moods.at_verdict(public, seat),
            state=classes("", lost=seat in showdown.finished.losers),
            badge=_badge(showdown, cost, seat),
        )
        if place.held
        else place
        for seat, place in enumerate(places)
    ]


def _badge(showdown: Showdown, cost: Cost, seat: int) -> Child:
    """What a seat lost or gained, with the die itself leaving the table."""
    change = (cost.lives or cost.dice)[seat]
    if not change:
        return None
    token = tag("span.heart") if cost.lives else die(max(showdown.finished.hands[seat]))
    selector = classes("span.badge", good=seat not in showdown.finished.losers, gain=change > 0)
    return tag(selector, tag("b", f"{change:+}".replace("-", "−")), token, aria_hidden="true")


def _hand(view: TableView, showdown: Showdown, tally: RunningCount) -> Child:
    you, finished = view.you, showdown.finished
    if you is None or not finished.hands[you]:
        return None
    dice = own_hand(
        finished.hands[you], _lit(tally, you), showdown.wild, f"hand-{len(view.public.rounds) - 1}"
    )
    worth = tag("span", holding_words(showdown.scores[you], finished.bid.face))
    return table_top.own(dice, [table_top.bonus_dice(_bonus(tally, you)), worth])


def _count(view: TableView, showdown: Showdown, tally: RunningCount) -> Html:
    bid = tally.bid
    claim = bid_made(with_short_names(view.players), tally.bidder, bid)
    score = fill(_("{total} of {count}"), total=tag("b", tally.total), count=bid.count)
    reason = ones_words(view.public.rules, bid, showdown.finished.palifico)
    return table_top.centre(
        tag("p.claim", claim, " ", tag("span.total", score, id=f"total-{tally.total}")),
        slots(showdown, tally, table_top.far_seats(view)),
        tag("p.reason", reason) if reason else None,
    )
