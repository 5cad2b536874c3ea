"""Bidding, the cover, the showdown and the result."""

from liarsdice.ui.words import Person, Plural

ROUND = "round {number}"
ROUND_BEGINS = "Round {number}, with {dice} on the table."
PLAYERS = "Players"
OUT = "Out"
SAFE = "Safe"
PALIFICO = "Palifico: ones are not wild, and the opener’s face is locked."
PALIFICO_LOCKED = "Palifico: ones are not wild, and only the count can rise."
PLAIN_STANDS = "A plain bid: ones do not count."

OPENS = Person("You open the bidding.", "{name} opens the bidding.")
CLAIMS = Person("You say the table has at least", "{name} says the table has at least")
BIDS = Person("You bid {bid}.", "{name} bids {bid}.")
TURN = Person("Your turn.", "{name}’s turn.")
THINKING = "{name} is thinking…"
EARLIER_BIDS = "Bids this round"
NO_BID_YET = "There is no bid yet."
STANDING_BID = "The bid is {bid}, with {dice} on the table."

YOUR_DICE = "Your dice"
DICE_OF = Person(YOUR_DICE, "{name}’s dice")
YOUR_DICE_ARE = "Your dice are {faces}."
YOU_HOLD = "You hold {dice}"
YOU_HOLD_NONE = {
    1: "You hold no ones",
    2: "You hold no twos",
    3: "You hold no threes",
    4: "You hold no fours",
    5: "You hold no fives",
    6: "You hold no sixes",
}
YOU_HOLD_WILD = "You hold {dice}, wilds included"
YOU_HOLD_BONUS = {
    "five_alike": "Five alike: your hand counts as {dice}",
    "stair": "A stair: your hand counts as {dice}",
}
DICE_HIDDEN = "All dice stay hidden while the computer plays."

YOUR_MOVE = "Your move"
FEWER = "One fewer"
MORE = "One more"
FACE_FROM = "{faces}, {count}+"
FROM_COUNT = "{count}+"
PLAIN = "Plain"
SELECTED = "Selected: {bid}."
BID = "Bid {bid}"
BID_NOTHING = "Bid"
LIAR = "Liar!"
ONLY_CALLS = "No higher bid is left."
STANDING_ODDS = "The bid is true: {chance}"
PICKER_ODDS = "Yours: {chance}"
OPENING_ODDS = "Your bid is true: {chance}"

HINT = "Hint"
HINTS = {
    "proved": "Bid {move}: your own dice already make it true.",
    "likely": "Bid {move}: from your dice, its chance is {chance}.",
    "read": "Bid {move}: the other bids point to that face.",
    "bluff": "Bid {move}: its chance is only {chance}, but anything else is riskier.",
    "unlikely": "Call Liar: from your dice, the bid’s chance is only {chance}.",
    "cornered": "Call Liar: the bid may be true, but every raise is riskier.",
    "no_raise": "Call Liar: no higher bid is left.",
    "exact": "Call {move}: the chance that the count is exact is {chance}, your best bet.",
}

YOU_ARE_OUT = "You are out. The computers play on."
YOU_ARE_SAFE = "You are safe. The computers play on."
SKIP_TO_RESULT = "Skip to the result"
SKIPPING = "Playing the last rounds…"

PASS_TO = "Pass the phone to {name}"
LAST_BID = Person("You bid {bid}", "{name} bid {bid}")
I_AM = "I'm {name}: show my dice"

CALLED = Person("You called {call}. The bid was", "{name} called {call}. The bid was")
CALLS = Person("You call {call}. The bid is {bid}.", "{name} calls {call}. The bid is {bid}.")
ROLE_BID = "bid"
ROLE_CALLED = "called"
COUNTING = "Counting…"
SKIP_COUNT = "Skip the count"
TOTAL = "{total} of {count}"
BID_WAS = "for a bid of {count}"
FOUND = "{faces} on the table"
FOUND_WITH_WILDS = Plural("{dice} and {count} wild make", "{dice} and {count} wilds make")
FOUND_WITH_BONUS = "With the bonus, the table has"
TOTAL_IS = "The total is {total}."
BONUS = {"five_alike": "Five alike counts as {count}", "stair": "A stair counts as {count}"}

BLUFFED = Person("You were bluffing.", "{name} was bluffing.")
CALLED_WRONGLY = Person("You were wrong to call.", "{name} was wrong to call.")
NOT_EXACT = Person("You were wrong: not exact.", "{name} was wrong: not exact.")
EXACTLY_RIGHT = Person("You were exactly right!", "{name} was exactly right!")
LOSES_DICE = Person("You lose {dice}.", "{name} loses {dice}.")
LOSES_DIE = Person("You lose a die.", "{name} loses a die.")
LOSES_DIE_AND_SIPS = Person("You lose a die and take a sip.", "{name} loses a die and takes a sip.")
LOSES_LIFE = Person("You lose a life.", "{name} loses a life.")
OTHERS_LOSE_DIE = "Everyone else loses a die."
OTHERS_LOSE_LIFE = "Everyone else loses a life."
OTHERS_SHED = Person("Everyone but you sheds a die.", "Everyone but {name} sheds a die.")
REGAINS = Person("You win back a die.", "{name} wins back a die.")
ALREADY_FULL = Person("Your cup is already full.", "{name}’s cup is already full.")
SIPS = Person("You take a sip.", "{name} takes a sip.")
OTHERS_SIP = "They each take a sip."
FORFEIT = Person("Your forfeit: {forfeit}", "{name}’s forfeit: {forfeit}")
OTHERS_FORFEIT = "Their forfeit: {forfeit}"
IS_OUT = Person("You are out.", "{name} is out.")
IS_SAFE = Person("You are safe.", "{name} is safe.")
ANY_DRINK = "Any drink counts, water too."
NEXT_ROUND = "Next round"
SEE_RESULT = "See who won"

WINS = Person("You win!", "{name} wins!")
LEFT_HOLDING = Person("You are left holding the dice.", "{name} is left holding the dice.")
YOU_GOT_OUT = "You got out safe!"
STANDINGS = "Standings"
WINNER = "Winner"
LOSER = "Lost"
OUT_IN_ROUND = "Out in round {number}"
SAFE_IN_ROUND = "Safe in round {number}"
SIP_COUNT = Plural("{count} sip", "{count} sips")
FORFEIT_COUNT = Plural("{count} forfeit", "{count} forfeits")
PLAY_AGAIN = "Play again"
REVIEW = "Review"
LAST_ROUND = "Last round"
