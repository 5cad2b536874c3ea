"""The names of the rules, and the sentences from which the help is put together."""

from liarsdice.ui.words import Person, Plural

NAMES = {
    "pub": "Pub",
    "wild": "Wild Ones",
    "dudo": "Dudo",
    "saloon": "Saloon",
    "bar": "Chinese Bar",
    "snyd": "Snyd",
    "house": "House rules",
}
LINES = {
    "pub": "No wilds. Get it wrong, lose a die.",
    "wild": "Ones count as any face.",
    "dudo": "Wild ones, palifico and calza.",
    "saloon": "No wilds, and you can call Spot on.",
    "bar": "Wild or plain bids, and three lives.",
    "snyd": "Race to empty your cup. Stairs count.",
    "house": "Your table’s own mix.",
}

IN_FORCE = "The rules in force: {rules}"
AIM = "The aim"
START = Plural("Everyone rolls {count} die in secret.", "Everyone rolls {count} dice in secret.")
HANDICAP = "Some players start with fewer, as a handicap."
AIM_LAST_STANDING = "The last player left in the game wins."
AIM_SHED = "Empty your cup and you are safe. The last player holding dice loses."
REROLL = "A roll of five different faces is rolled again for you."

BIDDING = "Bidding"
BID = "A bid is a claim about all the dice on the table: 3 fours means at least three of them are fours."
OPENER = "The first opener is drawn at random, and an opener must bid."
RAISE = "On your turn, raise or call Liar. A raise is more dice of any face, or as many of a higher face."
ONES = {
    "ordinary": ("Ones are an ordinary face, the lowest.",),
    "wild": ("Ones are wild: they count as any face, and cannot be bid.",),
    "ladder": (
        "Ones are wild: they count as any face. You can also bid on ones, but not to open a round.",
        "To switch to ones, bid at least half the count, rounded up. To switch back, double it and add one.",
    ),
    "wild_or_plain": (
        "Ones are wild unless the bid is plain. A bid on ones is always plain, and ones are "
        "the highest face.",
        "After a wild bid you may bid plain at the same count or more, on any face. "
        "To go back to wild, at least double the count.",
    ),
}
OPENING_MINIMUM = "A round opens on at least as many dice as there are players still in."
OPENING_MINIMUM_WILD = "If ones count towards the opening bid, it must be one higher than that."
BONUS = {
    "five_alike": "Five alike: a hand of exactly five dice that all show the bid’s face counts as 7.",
    "stair": "Stair: a hand that runs 1, 2, 3 and so on, with no gap or repeat, counts as one more than its "
    "number of dice, whatever the face. So a lone 1 counts as 2.",
}
STAIR_NEEDS_WILDS = "A stair does not count when ones are not wild."
FIVE_ALIKE_WILD = "If the five are alike only with the help of wild ones, they count as 6."

CALLING = "Calling"
LIAR = "On Liar, all cups lift. If the bid is true, the caller loses the round. If not, the bidder does."
EXACT = {
    "calza": "Calza claims that the bid is exactly right. If it is, you win back a die, up to the "
    "number that you "
    "started with. If not, you lose the round. It needs three or more players still in.",
    "spot_on": "Spot on claims that the bid is exactly right. If it is, everyone else loses the round. "
    "If not, you do.",
}
CALZA_IN_TURN = "Some tables call Calza out of turn. Here you can call it only on your turn."
EXACT_OPENS = "After an exact call, the caller opens the next round either way."

LOSING = "Losing a round"
PENALTY = {
    "die": "The loser gives up a die. A player with no dice is out.",
    "miss": "The loser gives up as many dice as the bid was off by, and at least one. A player "
    "with none is out.",
    "others_shed": "Everyone except the loser sheds a die.",
}
LIVES = Plural(
    "Everyone keeps their dice, and a player who loses a round is out.",
    "Everyone keeps their dice. The loser gives up one of {count} lives, and is out when none is left.",
)
NEXT_OPENER = {
    "loser": "The loser opens the next round.",
    "winner": "Whoever was right opens the next round.",
    "next_seat": "The opening bid moves on one seat each round.",
}
PALIFICO = (
    "Palifico: the first time that a player drops to one die, with three or more still "
    "in, they open a special "
    "round on any face. Ones are not wild, and raises change only the count."
)
NO_CALZA_IN_PALIFICO = "Calza cannot be called in palifico."
SIP = "The loser takes one sip. Any drink counts, water too."
FORFEIT = "The loser’s forfeit: {forfeit}"

EXAMPLE = "An example"
EXAMPLE_CALL = Person("You call Liar.", "{name} calls Liar.")

TIPS = "Tips"
TIP_SHARE = "Of the dice that you cannot see, expect about one in six to match a face."
TIP_SHARE_WILD = "Of the dice that you cannot see, expect about one in three to count while ones are wild."
MORE_TIPS = (
    "Add your own dice to that. Call when the bid is well above the sum.",
    "Listen: players tend to name faces that they hold.",
    "Now and then bid a face that you do not hold, or you will be easy to read.",
)

COMPUTER = "How the computer decides"
FAIR = (
    "A computer sees its own dice, the bids and the cups lifted in earlier rounds. It never sees your dice."
)
SKILLS = {
    "easy": "Easy guesses roughly, and often misjudges.",
    "classic": "Classic works out the exact odds from its own dice. It calls a bid whose chance is "
    "under one in "
    "three, bluffs one time in eight, and otherwise makes the lowest raise that is likely true.",
    "shark": "Shark works out what your bids say about your dice, learns your habits and looks ahead. "
    "It punishes predictable play.",
    "solver": "Solver follows a strategy worked out in advance for two players in Pub or Wild Ones. "
    "It does not "
    "adapt to you, but almost nothing beats it. Elsewhere it plays as Shark.",
}

KEYBOARD = "Keyboard"
KEYS = (
    ("1 to 6", "Pick a face"),
    ("Arrows", "Change the count"),
    ("B", "Bid"),
    ("L", "Call Liar"),
    ("E", "Call Calza or Spot on"),
    ("P", "Switch between wild and plain"),
    ("D", "Read out your dice"),
    ("S", "Read out the standing bid"),
    ("H", "Get a hint"),
    ("N", "Go on to the next round"),
    ("?", "Open this help"),
    ("Esc", "Go back"),
)
NOTICES = "Third-party notices"
