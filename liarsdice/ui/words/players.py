"""The computer players: their names, skills and table talk."""

YOU = "You"
PLAYER = "Player {number}"
# One for each seat, so that five are left when a person has taken one.
COMPUTERS = ("Mara", "Finch", "Otto", "Juno", "Bram", "Sable")

SKILLS = {
    "easy": "Easy",
    "classic": "Classic",
    "shark": "Shark",
    "solver": "Solver",
    "random": "Random",
    "mixed": "Mixed",
}
SKILL_LINES = {
    "easy": "Loose and hopeful. Good for a first win.",
    "classic": "Plays the odds, and is easy to read.",
    "shark": "Reads your bids and learns your habits.",
    "solver": "Near-perfect one on one in Pub or Wild Ones. Elsewhere it plays as Shark.",
    "random": "Never looks at its dice.",
    "mixed": "Each computer has a skill of its own.",
}
SHARK_STANDS_IN = "The solver’s table could not be loaded, so Shark plays this round."

ON_OPENING = ("Let’s start here.", "Feeling lucky.", "Just to get going.", "Your move.")
ON_RAISE = ("Go on, then.", "Trust me.", "Would I lie?", "Why not?", "Easy.", "Over to you.")
ON_JUMP = ("Keep up.", "Too rich for you?", "Let’s not dawdle.", "Call it. I dare you.")
ON_WINNING = ("I had a feeling.", "Thank you kindly.", "Better luck next round.", "Never in doubt.")
ON_LOSING = ("Worth a try.", "Well played.", "I’ll remember that.", "Ouch.")
QUOTE = "“{words}”"
SAYS = "{name}: “{words}”"
