"""What each computer character can say.

A line may boast or bluff, but must fit every event of its occasion: a round is won by a bidder or by a
caller, and may cost a die or a life. Lines fit a small speech bubble, so keep them to 30 characters in every
language. Each occasion has a multiple of three lines, as `table_talk` deals them over three games.
"""

from collections.abc import Callable, Mapping
from typing import Literal

from liarsdice.text import _

Occasion = Literal[
    "opening",
    "raising",
    "jumping",  # raising the count by two or more, by choice
    "calling",  # Liar
    "called",  # having a bid called a lie, before the count
    "winning",  # a round
    "losing",  # a round, but not yet the game
    "last_die",  # losing a round, and so going down to one die
    "out",  # losing the game, which others may still be playing
    "victory",
]
Phrasebook = Mapping[Occasion, tuple[str, ...]]


def phrasebook_of(character: str) -> Phrasebook:
    return RIVAL_PHRASEBOOKS.get(character, _regular)()


def _mara() -> Phrasebook:
    """Mara is cheerful and superstitious, and is never sure what is going on."""
    return {
        "opening": (
            _("Ooh, me first!"),
            _("Feeling lucky."),
            _("Fingers crossed!"),
            _("Is it me? It’s me!"),
            _("I dreamt about this one."),
            _("Eeny, meeny, miny…"),
        ),
        "raising": (
            _("Why not?"),
            _("Somebody must have them."),
            _("That sounds about right."),
            _("Is that a lot?"),
            _("My horoscope said to."),
            _("It’s a pretty number."),
            _("Is this my poker face?"),
            _("Up we go!"),
            _("My elbow is tingling."),
        ),
        "jumping": (_("Oops, too many?"), _("I got carried away."), _("Wheee!")),
        "calling": (
            _("Sorry, but… fibber!"),
            _("Can I have a peek?"),
            _("Your nose is growing!"),
            _("I love this part!"),
            _("Surely not. Surely?"),
            _("My cat wouldn’t buy that."),
        ),
        "called": (
            _("Who, me?"),
            _("I can’t look!"),
            _("What did I bid again?"),
            _("Be nice, little dice."),
            _("Was it the giggling?"),
            _("Eek!"),
        ),
        "winning": (
            _("Wait, I won that?"),
            _("I knew it! Sort of."),
            _("Oh, lovely!"),
            _("Did everyone see that?"),
            _("It’s the lucky socks."),
            _("Is this strategy?"),
        ),
        "losing": (
            _("Oh, bother!"),
            _("Next one’s mine."),
            _("It felt so right."),
            _("Counting is hard."),
            _("I blame the moon."),
            _("Ooh, that was clever!"),
        ),
        "last_die": (_("I’ll call this one Pip."), _("It looks so lonely."), _("One is easier to count!")),
        "out": (_("That was fun anyway!"), _("Is there a prize for trying?"), _("Wrong socks, clearly.")),
        "victory": (_("Me? The whole game?"), _("I’m telling my cat!"), _("No idea how I did that!")),
    }


def _otto() -> Phrasebook:
    """Otto is an accountant at heart."""
    return {
        "opening": (
            _("A sensible start."),
            _("Let us begin."),
            _("I have done the sums."),
            _("Item one on the agenda."),
            _("A fresh page."),
            _("Pencils ready."),
        ),
        "raising": (
            _("One step at a time."),
            _("Within tolerance."),
            _("It adds up."),
            _("Carry the one…"),
            _("See appendix B."),
            _("A modest adjustment."),
            _("I have a chart for this."),
            _("Duly submitted."),
            _("Subject to audit."),
        ),
        "jumping": (_("The figures allow it."), _("I checked it twice."), _("I skipped a few steps.")),
        "calling": (
            _("I request an audit."),
            _("Show your working."),
            _("Statistically doubtful."),
            _("Receipts, please."),
            _("Time to take stock."),
            _("My abacus objects."),
        ),
        "called": (
            _("My books are open."),
            _("Count carefully, please."),
            _("Ah. Peer review."),
            _("Objection noted."),
            _("Without an appointment?"),
            _("Let me find my glasses."),
        ),
        "winning": (
            _("As calculated."),
            _("Simple arithmetic."),
            _("The odds thank you."),
            _("Q.E.D."),
            _("The books balance."),
            _("I may permit a smile."),
        ),
        "losing": (
            _("A rounding error."),
            _("Most irregular."),
            _("I shall check my working."),
            _("An outlier."),
            _("I shall write that off."),
            _("The sample was too small."),
        ),
        "last_die": (_("One. Still positive."), _("This simplifies the sums."), _("Budget cuts.")),
        "out": (_("Account closed."), _("On average, I won."), _("My report will follow.")),
        "victory": (_("Filed under “victory”."), _("A satisfactory quarter."), _("Hooray, to be precise.")),
    }


def _finch() -> Phrasebook:
    """Finch is a showman from the racecourse."""
    return {
        "opening": (
            _("Let’s make it interesting."),
            _("Hold on to your hats."),
            _("Who needs to look?"),
            _("And they’re off!"),
            _("Step right up!"),
            _("Showtime."),
        ),
        "raising": (
            _("Just warming up."),
            _("Blink first."),
            _("Let it ride!"),
            _("Go on, then."),
            _("Brakes? Never met them."),
            _("I’d bet my hat on it."),
            _("Got a tip from a horse."),
            _("Look at this honest face."),
            _("Plenty more up here."),
        ),
        "jumping": (_("Too rich for you?"), _("Call it. I dare you."), _("Go big or go home!")),
        "calling": (
            _("Cups up, pal!"),
            _("Can’t kid a kidder."),
            _("That’s my trick!"),
            _("Drum roll, please!"),
            _("Even I wouldn’t bid that."),
            _("Heads says you’re lying."),
        ),
        "called": (
            _("Now it’s a party!"),
            _("Come on, lady luck!"),
            _("I live for this."),
            _("Me? Bluff? Never!"),
            _("You’ve got nerve. I like it."),
            _("Is there a back door?"),
        ),
        "winning": (
            _("Jackpot!"),
            _("Fortune loves me."),
            _("Pay up, pal."),
            _("Ka-ching!"),
            _("All skill, naturally."),
            _("And the crowd goes wild!"),
        ),
        "losing": (
            _("Worth it!"),
            _("Easy come, easy go."),
            _("Double or nothing?"),
            _("Put it on my tab."),
            _("Last time I trust a horse."),
            _("Lost it in style, though."),
        ),
        "last_die": (_("One die, no fear."), _("I love a long shot."), _("Travelling light!")),
        "out": (_("What a ride!"), _("Anyone lend me bus fare?"), _("At least I kept the hat.")),
        "victory": (_("I broke the bank!"), _("Autographs at the door."), _("I owe that horse a carrot.")),
    }


def _juno() -> Phrasebook:
    """Juno is all charm, and tells stories."""
    return {
        "opening": (
            _("Follow me, dear."),
            _("A little something to start."),
            _("Make of that what you will."),
            _("Once upon a time…"),
            _("A little breadcrumb."),
            _("Come into my parlour."),
        ),
        "raising": (
            _("Would I lie?"),
            _("Trust me, dear."),
            _("This way, please."),
            _("Do come along."),
            _("The plot thickens."),
            _("Just between us…"),
            _("A little further, dear."),
            _("Cross my heart."),
            _("Mostly true, dear."),
        ),
        "jumping": (_("Keep up, dear."), _("Surprised?"), _("I know a shortcut.")),
        "calling": (
            _("A charming story, dear."),
            _("Masks off, darling."),
            _("Far enough, I think."),
            _("Leave the fibs to me."),
            _("Indulge my curiosity."),
            _("Tut, tut."),
        ),
        "called": (
            _("You wound me, dear."),
            _("Are you quite sure?"),
            _("I hoped you’d say that."),
            _("Such a suspicious mind."),
            _("After all we’ve shared?"),
            _("Do have a look."),
        ),
        "winning": (
            _("Snap."),
            _("Mind the step, dear."),
            _("You were so obliging."),
            _("Oh, was that my trap?"),
            _("No hard feelings, dear."),
            _("Delicious."),
        ),
        "losing": (
            _("It was worth a try, dear."),
            _("Aren’t you sharp?"),
            _("Perhaps I meant to."),
            _("Caught in my own web."),
            _("Who taught you that?"),
            _("A twist! How lovely."),
        ),
        "last_die": (_("One little secret left."), _("A solitaire suits me."), _("Poor helpless little me.")),
        "out": (_("Exit, with dignity."), _("I let you, of course."), _("Outfoxed. Fancy that.")),
        "victory": (_("And she lived happily."), _("Do come again, dear."), _("And I hardly fibbed.")),
    }


def _bram() -> Phrasebook:
    """Bram is a patient fisherman who takes notes."""
    return {
        "opening": (
            _("Show me something."),
            _("I’m watching."),
            _("Let’s see what you do."),
            _("Testing the water."),
            _("Here’s a question."),
            _("Line’s in."),
        ),
        "raising": (
            _("Interesting."),
            _("Noted."),
            _("Take your time."),
            _("Tell me more."),
            _("Tide’s coming in."),
            _("I can wait."),
            _("Everyone has a pattern."),
            _("Just circling."),
            _("Don’t mind me."),
        ),
        "jumping": (_("No more small talk."), _("Deep water now."), _("Can you swim?")),
        "calling": (
            _("I’ve heard enough."),
            _("That doesn’t hold water."),
            _("Something smells fishy."),
            _("Reeling in."),
            _("Let’s test a theory."),
            _("No. Show me."),
        ),
        "called": (
            _("So that’s your limit."),
            _("A bite."),
            _("Either way, I learn."),
            _("Go ahead. Look."),
            _("Now you’re talking."),
            _("I wondered when."),
        ),
        "winning": (
            _("I thought as much."),
            _("Old habits."),
            _("I was listening."),
            _("One for the notebook."),
            _("Patience pays."),
            _("Nothing personal."),
        ),
        "losing": (
            _("I’ll remember that."),
            _("That won’t work twice."),
            _("Now I know."),
            _("That’s a new one."),
            _("The one that got away."),
            _("A fair price for a lesson."),
        ),
        "last_die": (_("One tooth still bites."), _("Shallow water."), _("Now I pay attention.")),
        "out": (_("I read you wrong."), _("I need a bigger notebook."), _("Sunk. Nicely done.")),
        "victory": (_("A good day’s fishing."), _("You told me plenty."), _("Bring new tricks next time.")),
    }


def _sable() -> Phrasebook:
    """Sable is a calm teacher of few words."""
    return {
        "opening": (
            _("Shall we?"),
            _("We begin."),
            _("The first stone."),
            _("Breathe."),
            _("Allow me."),
            _("Listen closely."),
        ),
        "raising": (
            _("Naturally."),
            _("Continue."),
            _("If you wish."),
            _("Perhaps."),
            _("Consider it."),
            _("The path narrows."),
            _("No hurry."),
            _("And so."),
            _("My face won’t help you."),
        ),
        "jumping": (_("Choose."), _("Enough."), _("Let us save time.")),
        "calling": (
            _("I think not."),
            _("Let the dice speak."),
            _("Here it ends."),
            _("Almost convincing."),
            _("A little light, please."),
            _("Forgive my doubt."),
        ),
        "called": (
            _("As is your right."),
            _("Bold."),
            _("We shall see."),
            _("So you have chosen."),
            _("Ah."),
            _("The dice already know."),
        ),
        "winning": (
            _("Quite."),
            _("It was always so."),
            _("Thank you."),
            _("A small lesson."),
            _("A leaf falls."),
            _("Do not take it to heart."),
        ),
        "losing": (
            _("Well played."),
            _("Good. Again."),
            _("How refreshing."),
            _("I almost blinked."),
            _("You have my attention."),
            _("Even stone wears."),
        ),
        "last_die": (_("One will do."), _("Only the essential."), _("The last candle.")),
        "out": (_("I bow to you."), _("So this is how it feels."), _("It was an honour.")),
        "victory": (_("The lesson is over."), _("My door stays open."), _("And now, silence.")),
    }


def _regular() -> Phrasebook:
    """The regulars share these lines, so a translation must give the speaker no gender."""
    return {
        "opening": (
            _("Let’s start here."),
            _("Just to get going."),
            _("Your move."),
            _("Somebody has to start."),
            _("Try this for size."),
            _("Here goes."),
        ),
        "raising": (
            _("Trust me."),
            _("Easy."),
            _("Over to you."),
            _("Not my problem now."),
            _("Hot potato!"),
            _("Room for a bit more."),
            _("Good luck with that."),
            _("Keep a straight face…"),
            _("Keep up."),
        ),
        "jumping": (_("Let’s not dawdle."), _("Stairs are too slow."), _("In for a penny…")),
        "calling": (
            _("Pull the other one."),
            _("Let’s see them."),
            _("Not a chance."),
            _("Somebody had to say it."),
            _("That’s a tall one."),
            _("I’m not buying it."),
        ),
        "called": (
            _("Why always me?"),
            _("Be my guest."),
            _("Moment of truth."),
            _("I thought we were friends."),
            _("Count slowly."),
            _("Here we go."),
        ),
        "winning": (
            _("I had a feeling."),
            _("Thank you kindly."),
            _("That went well."),
            _("Never in doubt."),
            _("I’ll take that."),
            _("Phew!"),
        ),
        "losing": (
            _("Worth a try."),
            _("Fair enough."),
            _("Ouch."),
            _("Nobody saw that."),
            _("Well, that backfired."),
            _("It seemed a good idea."),
        ),
        "last_die": (_("Just you and me, die."), _("Roomy in this cup."), _("Still here!")),
        "out": (_("That’s me done."), _("Fun while it lasted."), _("I came for the company.")),
        "victory": (_("Good game, all!"), _("Somebody frame this."), _("My lucky night!")),
    }


RIVAL_PHRASEBOOKS: dict[str, Callable[[], Phrasebook]] = {
    "mara": _mara,
    "otto": _otto,
    "finch": _finch,
    "juno": _juno,
    "bram": _bram,
    "sable": _sable,
}
