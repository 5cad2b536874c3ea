"""The review of a finished game."""

TITLE = "Game review"
WHOSE = "Whose moves to look at"
WORKING = "Looking at each move…"
CHART = "Dice held, by round"
LIVES_CHART = "Lives left, by round"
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
MOMENTS = {
    "mistake": "With {move}, the chance of losing the round was {risk}. With {best} it was {best_risk}.",
    "got_away": "{move} worked, but the chance of losing was {risk}. With {best} it was {best_risk}.",
    "bad_luck": "{move} was sound: the chance of losing was only {risk}. The dice fell badly.",
    "no_way_out": "{move} lost, but even with the best move the chance of losing was {best_risk}.",
    "good_call": "Calling {move} was the right decision, and it paid off.",
    "good_bluff": "Bidding {move} was a bluff at the right time, and it got through.",
}
TRY_AGAIN = "Try again"
TRY_AGAIN_FROM = "Try again from round {round}, move {move}"
SAME_DICE = "The same position and the same dice. This game is not counted."
RETRY_TITLE = "Second try"

ROUND_OF = "Round {number} of {rounds}"
EARLIER = "Earlier round"
LATER = "Later round"
GRADES = {"best": "Best", "sound": "Sound", "mistake": "Mistake"}
STANDING_ODDS = "From your dice, the standing bid’s chance was {chance}."
BID_ODDS = "Your own bid’s chance was {chance}."
RISK = "Estimated chance of losing the round: {risk}."
RISK_AND_BEST = "Estimated chance of losing the round: {risk}, against {best_risk} with {best}."
SOLVER_MIX = "The solver plays: {moves}."
SOLVER_MOVE = "{move} ({chance})"
FAIRNESS = "Moves are judged only on what could be known at the time. The computers saw only their own dice."

SHARE = "Share a link"
SAVE = "Save to a file"
