"""The dice cup."""

from liarsdice.ui.words import Plural

TITLE = "Dice cup"
ROLL_NUMBER = "Roll {number}"
GAME_NUMBER = "Game {number}"
NOT_ROLLED = "Ready"
INTRO = "This phone is your cup. Bid out loud, and lift it when someone calls."
OUT = "You are out."
SAFE = "You are safe."
ROLL = "Shake and roll"
ROLLED = "Roll {number} is under the cup."
PEEK = "Hold to peek"
HIDDEN = "Your dice are hidden."
LIFT = "Lift the cup"
COUNT_PROMPT = "Tap the face that was bid to count it."
COUNT_FACE = "Count a face"
ONES_WILD = "Ones are wild"
DICE_LEFT = Plural("{count} die for the next roll.", "{count} dice for the next roll.")
LIVES_LEFT = Plural("{count} life left.", "{count} lives left.")
LOSE = {"die": "Lose a die", "miss": "Lose a die", "life": "Lose a life", "others_shed": "Shed a die"}
REGAIN_DIE = "Regain a die"
REGAIN_LIFE = "Regain a life"
UNDO = "Undo"
INVITE = "Invite"
NEW_GAME = "New game"
NEW_GAME_QUESTION = "Start a new game of {rules}, with a full cup?"
OTHER_RULES = "Your cup is in the middle of a game with other rules."
SWITCH = "Switch"
