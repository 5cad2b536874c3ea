"""Turns what happens at a table into sound, speech and messages to an embedding page."""

from liarsdice.engine.moves import Bid
from liarsdice.play import embedding
from liarsdice.play.seats import Computer, people
from liarsdice.play.sight import Happening, Sight
from liarsdice.play.table import Table
from liarsdice.ports import Host, Sound
from liarsdice.text import _, ngettext, pgettext
from liarsdice.text.values import bid_words, hand_words, move_words, standing_words
from liarsdice.text.verdict import outcome, round_summary
from liarsdice.ui.kit.stage import Stage
from liarsdice.ui.visit.options import Options
from liarsdice.ui.visit.voice import Voice


class Announcer:
    def __init__(self, stage: Stage, voice: Voice, options: Options, host: Host) -> None:
        self._stage, self._voice, self._options, self._host = stage, voice, options, host

    def tell(self, happening: Happening, table: Table) -> None:
        if happening == "counted":
            self._voice.cue("tick")
            return
        sight = table.sight()
        if happening == "verdict":
            for message in embedding.at_verdict(sight):
                self._host.post(message)
        if happening in ("stood_in", "bot_failed"):
            self._stage.notify(_stand_in(happening, sight))
        elif not sight.skipping:
            sound, said = self._words(happening, sight)
            self._voice.cue(sound)
            self._voice.say(*said, sight.cue.guide if sight.cue else "")

    def recap(self, table: Table) -> None:
        """Says where a resumed round stands."""
        sight = table.sight()
        if sight.public.turn is not None:
            self._voice.say(standing_words(sight.public.bidding), _whose_turn(sight))

    def _words(self, happening: Happening, sight: Sight) -> tuple[Sound, list[str]]:
        public, cast = sight.public, sight.cast
        if happening == "rolled":
            return "rattle", _round_begins(sight)
        if happening == "result":
            return "win" if sight.people_won else "lose", [outcome(public, cast)]
        if happening == "bid":
            seat, bid = public.bids[-1]
            return "bid", [_bid_made(sight, seat, bid), _whose_turn(sight)]
        finished = public.rounds[-1]
        if happening == "called":
            forms = _("You call {call}. The bid is {bid}."), _("{name} calls {call}. The bid is {bid}.")
            call = move_words(finished.call, public.rules)
            return "slam", [cast.say(finished.caller, *forms, call=call, bid=bid_words(finished.bid))]
        lost = any(seat in finished.losers for seat in people(sight.seats))
        summary = round_summary(public, -1, self._options.shown(public.rules), cast)
        return "lose" if lost else "reveal", [summary]


def _stand_in(happening: Happening, sight: Sight) -> str:
    """It is told of before the stand-in moves."""
    from liarsdice.text import stand_ins

    assert sight.public.turn is not None
    bot = sight.bots[sight.public.turn] or ""
    if happening == "stood_in":
        return stand_ins.lacks_table(bot)
    return stand_ins.has_failed(bot, sight.failures[-1].reason)


def _bid_made(sight: Sight, seat: int, bid: Bid) -> str:
    forms = pgettext("as it happens", "You bid {bid}."), _("{name} bids {bid}.")
    return sight.cast.say(seat, *forms, bid=bid_words(bid))


def _round_begins(sight: Sight) -> list[str]:
    public = sight.public
    return [
        ngettext(
            "Round {number}, with {count} die on the table.",
            "Round {number}, with {count} dice on the table.",
            sum(public.dice_left),
            number=len(public.rounds) + 1,
        ),
        _("Palifico: ones are not wild, and the opener’s face is locked.") if public.palifico else "",
        # On a shared phone, dice are spoken only on request.
        hand_words(sight.own.hand) if sight.own and sight.you is not None else "",
        sight.cast.say(public.opener, _("You open the bidding."), _("{name} opens the bidding.")),
        _whose_turn(sight) if sight.covered else "",
    ]


def _whose_turn(sight: Sight) -> str:
    seat = sight.public.turn
    if seat is None or isinstance(sight.seats[seat], Computer):
        return ""
    if sight.covered:
        return _("Pass the phone to {name}", name=sight.cast.name(seat))
    return _("Your turn.") if sight.your_turn else _("{name}’s turn.", name=sight.cast.name(seat))
