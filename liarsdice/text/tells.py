"""What a player's bids gave away, in words."""

from liarsdice.coach.tells import Tell
from liarsdice.text import _, ngettext, sentences
from liarsdice.text.players import Players


def tell_name(tell: Tell) -> str:
    if not tell.telling:
        return _("No clear pattern")
    return {
        "first_on_best": _("Honest first bids"),
        "jump_on_best": _("Jumps that show strength"),
        "face_held": _("Too few bluffs"),
        "face_missing": _("Too many bluffs"),
    }[tell.pattern]


def tell_count(tell: Tell, players: Players, seat: int) -> str:
    """How often the pattern showed, and how often it would have in sound play."""
    seen = _your_count(tell) if seat == players.you else _their_count(tell, players.name(seat))
    return sentences(seen, _("For a sound player it would be about {times}.", times=round(tell.expected)))


def _your_count(tell: Tell) -> str:
    count, times = tell.bids, tell.times
    return {
        "first_on_best": ngettext(
            "Your first bid was on your best face in {times} of {count} round.",
            "Your first bid was on your best face in {times} of {count} rounds.",
            count,
            times=times,
        ),
        "jump_on_best": ngettext(
            "You were on your best face in {times} of {count} raise that skipped a count.",
            "You were on your best face in {times} of {count} raises that skipped a count.",
            count,
            times=times,
        ),
        "face_held": ngettext(
            "You held the face that you named in {times} of {count} bid.",
            "You held the face that you named in {times} of {count} bids.",
            count,
            times=times,
        ),
        "face_missing": ngettext(
            "You named a face that you did not hold in {times} of {count} bid.",
            "You named a face that you did not hold in {times} of {count} bids.",
            count,
            times=times,
        ),
    }[tell.pattern]


def _their_count(tell: Tell, name: str) -> str:
    count, times = tell.bids, tell.times
    return {
        "first_on_best": ngettext(
            "{name}’s first bid was on their best face in {times} of {count} round.",
            "{name}’s first bid was on their best face in {times} of {count} rounds.",
            count,
            times=times,
            name=name,
        ),
        "jump_on_best": ngettext(
            "{name} was on their best face in {times} of {count} raise that skipped a count.",
            "{name} was on their best face in {times} of {count} raises that skipped a count.",
            count,
            times=times,
            name=name,
        ),
        "face_held": ngettext(
            "{name} held the face that they named in {times} of {count} bid.",
            "{name} held the face that they named in {times} of {count} bids.",
            count,
            times=times,
            name=name,
        ),
        "face_missing": ngettext(
            "{name} named a face that they did not hold in {times} of {count} bid.",
            "{name} named a face that they did not hold in {times} of {count} bids.",
            count,
            times=times,
            name=name,
        ),
    }[tell.pattern]


def tell_advice(tell: Tell) -> str:
    return {
        "first_on_best": _(
            "Start on another face more often, while the count is low and a call is unlikely."
        ),
        "jump_on_best": _("Sometimes jump on a weaker face, or raise your best one by the least you can."),
        "face_held": _("Now and then, bid a face that you do not hold, so that your bids cannot be trusted."),
        "face_missing": _("Bid the faces that you hold more often, or opponents will learn to call."),
    }[tell.pattern]
