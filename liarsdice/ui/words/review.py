"""The review of a finished game."""

from liarsdice.ui.words import Person

TITLE = "Game review"
WHOSE = "Whose moves to look at"
WORKING = "Looking at each move…"
CHART = "Dice held, by round"
LIVES_CHART = "Lives left, by round"
CHART_START = "Round 1"
CHART_END = "End of round {number}"
CHART_ROW = "{name}: {numbers}."

KEY_MOMENTS = "Key moments"
NO_MOMENTS = "Nothing stood out: a steady game."
MOMENT_TITLES = {
    "mistake": "Round {round}: a bad decision",
    "got_away": "Round {round}: a lucky escape",
    "bad_luck": "Round {round}: bad luck",
    "no_way_out": "Round {round}: no way out",
    "good_call": "Round {round}: a good call",
    "good_bluff": "Round {round}: a good bluff",
}
OPENED = Person("You opened with {bid}.", "{name} opened with {bid}.")
RAISED = Person("You raised {standing} to {bid}.", "{name} raised {standing} to {bid}.")
CALLED = Person("You called {call} on {standing}.", "{name} called {call} on {standing}.")
A_BID = "a bid of {bid}"
A_CALL = "a call of {call}"
MOMENTS = {
    "mistake": "That move’s chance of losing the round was {risk}, against {best_risk} for {best}.",
    "got_away": "It worked, but its chance of losing the round was {risk}, against {best_risk} for {best}.",
    "bad_luck": "It was sound: its chance of losing was only {risk}. The dice fell badly.",
    "no_way_out": "It lost, but even the best move’s chance of losing was {best_risk}.",
    "good_call": "It was a sound decision, and it paid off.",
    "good_bluff": "It was a bluff at the right time, and it got through.",
}
TRY_AGAIN = "Try again"
TRY_AGAIN_FROM = "Try again from round {round}, move {move}"
SAME_DICE = "Same dice, and not counted."
RETRY_TITLE = "Second try"
BACK_TO_REVIEW = "Back to the review"

ROUND_OF = "Round {number} of {rounds}"
EARLIER = "Earlier round"
LATER = "Later round"
GRADES = {"best": "Best", "sound": "Sound", "mistake": "Mistake"}
STANDING_ODDS = "From this hand alone, the standing bid’s chance was {chance}."
BIDS_SAID_MORE = "But the bidding pointed to that face."
BID_ODDS = "The new bid’s chance was {chance}."
RISK = "Estimated chance of losing the round: {risk}."
RISK_AND_BEST = "Estimated chance of losing the round: {risk}, against {best_risk} for {best}."
SOLVER_MIX = "The solver, which ignores habits, plays: {moves}."
SOLVER_MOVE = "{move} ({chance})"
FAIRNESS = (
    "Grades are Shark’s estimates against these players, from what could be known at the time. "
    "The computers saw only their own dice."
)

SHARE = "Share a link"
SAVE = "Save to a file"
