"""Words used on many screens, and the names of dice and bids."""

from liarsdice.ui.words import Plural

BACK = "Back"
DONE = "Done"
DISMISS = "OK"
CANCEL = "Cancel"
HELP = "How to play"
GAME_MENU = "Game menu"
MAIN_MENU = "Main menu"
LIST_SEPARATOR = ", "
DOT_SEPARATOR = " · "

DATE = "{day} {month} {year}"
MONTHS = "January February March April May June July August September October November December"

PERCENT = "{number}%"
ALMOST_NEVER = "under 1%"
ALMOST_ALWAYS = "over 99%"
OUT_OF = "{good} of {total}"

DICE = Plural("{count} die", "{count} dice")
LIVES = Plural("{count} life", "{count} lives")
WILD_DIE = "{face}, wild"
COUNTED_DIE = "{face}, counted"
OF_FACE = {
    1: Plural("{count} one", "{count} ones"),
    2: Plural("{count} two", "{count} twos"),
    3: Plural("{count} three", "{count} threes"),
    4: Plural("{count} four", "{count} fours"),
    5: Plural("{count} five", "{count} fives"),
    6: Plural("{count} six", "{count} sixes"),
}
FACE_NAMES = {1: "Ones", 2: "Twos", 3: "Threes", 4: "Fours", 5: "Fives", 6: "Sixes"}
PLAIN_OF_FACE = {
    1: OF_FACE[1],
    2: Plural("{count} plain two", "{count} plain twos"),
    3: Plural("{count} plain three", "{count} plain threes"),
    4: Plural("{count} plain four", "{count} plain fours"),
    5: Plural("{count} plain five", "{count} plain fives"),
    6: Plural("{count} plain six", "{count} plain sixes"),
}
PLAIN_MARK = "plain"
LIAR = "Liar"
EXACT_CALLS = {"calza": "Calza", "spot_on": "Spot on"}

CRASH_TITLE = "Something went wrong"
CRASH = "That was the game’s fault, not yours. Everything up to the last move is saved."
CARRY_ON = "Carry on from the last save"

COPIED = "Copied. Paste it wherever you like."
COPY_TITLE = "Copy and share"
COPY_BY_HAND = "Select this text and copy it."
