"""The felt during the bidding. Its seats are drawn from the public record, so they cannot show a die."""

from liarsdice.bots.odds import Odds
from liarsdice.engine.moves import Bid
from liarsdice.engine.view import PublicView
from liarsdice.play import moods
from liarsdice.play.table_view import TableView
from liarsdice.text import _, pgettext
from liarsdice.text.players import Players
from liarsdice.text.reasons import minimum_words, ones_words
from liarsdice.text.short_names import with_short_names
from liarsdice.text.values import bid_words, chance_words
from liarsdice.ui.core.markup import Child, Html, classes, join, tag
from liarsdice.ui.widgets import table_top
from liarsdice.ui.widgets.dice import avatar, bid_mark
from liarsdice.ui.widgets.table_top import SeatDisplay

SMALL_TABLE = 4  # the most seats at which there is room for a trail
TRAIL = 3  # the earlier bids that it shows


def felt(view: TableView, remarks: list[str], odds: bool = False, hand: Child = None) -> Html:
    """The whole felt. `remarks` has what each seat is saying, which takes the place of all table talk."""
    return table_top.felt(view, on_felt(view, remarks, odds), hand)


def on_felt(view: TableView, remarks: list[str], odds: bool) -> Html:
    """The seats, the standing bid and the round's log."""
    public, players = view.public, view.players
    talk = {} if public.call or any(remarks) else table_top.talk(view)
    places = [
        _place(public, players, seat, remark or talk.get(seat, "")) for seat, remark in enumerate(remarks)
    ]
    log = table_top.round_log(public.bids, public.call, public.rules, players)
    return join(table_top.seats(view, places), _centre(view, odds), log)


def _place(public: PublicView, players: Players, seat: int, remark: str) -> SeatDisplay:
    held, stands = public.dice_left[seat], bool(public.bids) and public.bids[-1][0] == seat
    speech = table_top.bubble(remark)
    if public.call and public.call[0] == seat:
        speech = table_top.shout(public.call[1], public.rules)
    return SeatDisplay(
        seat,
        held,
        public.lives[seat] if public.lives else None,
        moods.while_bidding(public, seat),
        classes("", turn=seat == public.turn, stands=stands, out=not held),
        _last_action(public, players, seat),
        speech,
    )


def _centre(view: TableView, odds: bool) -> Html:
    public, players = view.public, with_short_names(view.players)
    if not public.bids:
        opens = players.say(public.opener, _("You open the bidding."), _("{name} opens the bidding."))
        return table_top.centre(tag("p.opening", opens), _banner(public))
    bidder, bid = public.bids[-1]
    return table_top.centre(
        tag("p.claim", players.say(bidder, _("Your bid stands."), _("{name}’s bid stands."))),
        tag("p.standing", bid_mark(bid), id=f"standing-{len(public.bids)}"),
        tag("p.odds", chance_words(Odds(view.own).at_least(bid))) if odds and view.own else None,
        _banner(public) or _trail(public, players),
    )


def _trail(public: PublicView, players: Players) -> Child:
    """Lists the last few bids that no seat shows any more. Only a small table has this."""
    gone = public.bids[: -public.bidding.live_seats][-TRAIL:]
    if not gone or len(public.names) > SMALL_TABLE:
        return None
    bids = (
        tag("li", avatar(players, seat), bid_mark(bid), aria_label=bid_made(players, seat, bid))
        for seat, bid in gone
    )
    return tag("ol.trail", bids, aria_label=_("Earlier bids"))


def bid_made(players: Players, seat: int, bid: Bid) -> str:
    forms = pgettext("earlier in the round", "You bid {bid}."), _("{name} bid {bid}.")
    return players.say(seat, *forms, bid=bid_words(bid))


def fate_label(public: PublicView, seat: int) -> Html:
    """The label of a seat with no dice: Left, Safe or Out."""
    standing = public.standing(seat)
    if standing.fate == "left":
        return tag("span.fate", pgettext("a seat whose player has gone", "Left"))
    return tag("span.fate", _("Safe") if standing.won else _("Out"))


def _last_action(public: PublicView, players: Players, seat: int) -> Child:
    if not public.dice_left[seat]:
        return fate_label(public, seat)
    if seat == public.turn and players.characters[seat]:
        label = _("{name} is thinking…", name=players.name(seat))
        return tag("span.chip.thinking", [tag("i")] * 3, role="img", aria_label=label)
    last_bid = dict(public.bids).get(seat)
    return table_top.chip(last_bid) if last_bid else None


def _banner(public: PublicView) -> Child:
    bidding = public.bidding
    if public.palifico and public.bids:
        words = _("Palifico: ones are not wild, and only the count can rise.")
    elif public.palifico:
        words = _("Palifico: ones are not wild, and the opener’s face is locked.")
    elif bidding.standing:
        words = ones_words(public.rules, bidding.standing, palifico=False)
    else:
        words = minimum_words(bidding)
    return tag("p.banner", words) if words else None
