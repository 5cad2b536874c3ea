"""Chooses the computers' table talk. It depends only on public events, so it gives nothing away."""

from zlib import crc32

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.moves import Bid
from liarsdice.engine.rounds import Bids, Round
from liarsdice.text.phrasebooks import phrasebook_of


def on_bid(character: str, round_number: int, bids: Bids, bidding: Bidding) -> str:
    """What the last bidder says, which is usually nothing."""
    phrasebook = phrasebook_of(character)
    draw, silent = divmod(_draw(f"talk {character}", round_number, bids), 3)
    if silent:
        return ""
    lines = phrasebook["opening"]
    if len(bids) > 1:
        lines = (
            phrasebook["jumping"] if _is_jump(bidding, bids[-2][1], bids[-1][1]) else phrasebook["raising"]
        )
    return lines[draw % len(lines)]


def on_verdict(character: str, round_number: int, finished: Round, seat: int) -> str:
    """What the bidder or the caller says. After a right calza the bidder has neither won nor lost."""
    if not finished.losers and seat != finished.caller:
        return ""
    phrasebook = phrasebook_of(character)
    lines = phrasebook["losing"] if seat in finished.losers else phrasebook["winning"]
    return lines[_draw(f"verdict {character}", round_number, finished.bids) % len(lines)]


def _is_jump(bidding: Bidding, before: Bid, bid: Bid) -> bool:
    """Whether a raise adds two or more by choice. Leaving ones or a plain bid must double the count."""
    return bid.count > max(before.count + 1, bidding.after(before).counts(bid.face, bid.plain).start)


def _draw(purpose: str, round_number: int, bids: Bids) -> int:
    """A number that looks random but depends only on the bids, so that a redraw says the same thing."""
    return crc32(f"{purpose} {round_number} {[(seat, str(bid)) for seat, bid in bids]}".encode())
