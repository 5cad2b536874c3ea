"""What each computer character can say.

A line on a bid may claim anything, so it must never be chosen by the speaker's dice. A line on a verdict must
suit any win or loss, including the last of the game.
"""

from collections.abc import Callable
from typing import NamedTuple

from liarsdice.text import _

Lines = tuple[str, ...]


class Phrasebook(NamedTuple):
    """One character's lines, by occasion."""

    speaks_one_in: int  # of its bids
    opening: Lines
    raising: Lines
    jumping: Lines
    winning: Lines
    losing: Lines


def phrasebook_of(character: str) -> Phrasebook:
    return _RIVALS.get(character, _regular)()


def _mara() -> Phrasebook:
    return Phrasebook(
        3,
        (_("Ooh, me first!"), _("Feeling lucky."), _("Fingers crossed!")),
        (_("Why not?"), _("Somebody must have them."), _("That sounds about right."), _("Is that a lot?")),
        (_("Oops, too many?"), _("I got carried away.")),
        (_("Wait, I won that?"), _("I knew it! Sort of."), _("Oh, lovely!")),
        (_("Oh, bother!"), _("Next one’s mine."), _("It felt so right.")),
    )


def _otto() -> Phrasebook:
    return Phrasebook(
        4,
        (_("A sensible start."), _("Let us begin."), _("I have done the sums.")),
        (_("One step at a time."), _("Within tolerance."), _("It adds up."), _("Carry the one…")),
        (_("The figures allow it."), _("I checked it twice.")),
        (_("As calculated."), _("Simple arithmetic."), _("The odds thank you.")),
        (_("A rounding error."), _("Most irregular."), _("I shall check my working.")),
    )


def _finch() -> Phrasebook:
    return Phrasebook(
        3,
        (_("Let’s make it interesting."), _("Hold on to your hats."), _("Who needs to look?")),
        (_("Just warming up."), _("Blink first."), _("Let it ride!"), _("Go on, then.")),
        (_("Too rich for you?"), _("Call it. I dare you."), _("Go big or go home!")),
        (_("Jackpot!"), _("Fortune loves me."), _("Pay up, pal.")),
        (_("Worth it!"), _("Easy come, easy go."), _("Double or nothing?")),
    )


def _juno() -> Phrasebook:
    return Phrasebook(
        3,
        (_("Follow me, dear."), _("A little something to start."), _("Make of that what you will.")),
        (_("Would I lie?"), _("Trust me, dear."), _("This way, please."), _("Do come along.")),
        (_("Keep up, dear."), _("Surprised?")),
        (_("Snap."), _("Mind the step, dear."), _("You were so obliging.")),
        (_("It was worth a try, dear."), _("Aren’t you sharp?"), _("Perhaps I meant to.")),
    )


def _bram() -> Phrasebook:
    return Phrasebook(
        4,
        (_("Show me something."), _("I’m watching."), _("Let’s see what you do.")),
        (_("Interesting."), _("Noted."), _("Take your time."), _("Tell me more.")),
        (_("No more small talk."), _("Deep water now.")),
        (_("I thought as much."), _("Old habits."), _("I was listening.")),
        (_("I’ll remember that."), _("That won’t work twice."), _("Now I know.")),
    )


def _sable() -> Phrasebook:
    return Phrasebook(
        6,
        (_("Shall we?"), _("We begin.")),
        (_("Naturally."), _("Continue."), _("If you wish.")),
        (_("Choose."), _("Enough.")),
        (_("Quite."), _("It was always so."), _("Thank you.")),
        (_("Well played."), _("Good. Again."), _("How refreshing.")),
    )


def _regular() -> Phrasebook:
    return Phrasebook(
        4,
        (_("Let’s start here."), _("Just to get going."), _("Your move.")),
        (_("Trust me."), _("Easy."), _("Over to you.")),
        (_("Keep up."), _("Let’s not dawdle.")),
        (_("I had a feeling."), _("Thank you kindly."), _("Better luck next time."), _("Never in doubt.")),
        (_("Worth a try."), _("Fair enough."), _("Ouch.")),
    )


_RIVALS: dict[str, Callable[[], Phrasebook]] = {
    "mara": _mara,
    "otto": _otto,
    "finch": _finch,
    "juno": _juno,
    "bram": _bram,
    "sable": _sable,
}
