"""The dice cup: this phone holds one player's dice, and the bids are spoken."""

from collections.abc import Iterator
from functools import partial

from liarsdice.engine.hands import ones_are_wild, score
from liarsdice.engine.moves import FACES, Bid
from liarsdice.engine.rules import Rules
from liarsdice.ui.controls import Controls
from liarsdice.ui.markup import Child, Html, classes, tag
from liarsdice.ui.parts.art import CUP, die, icon
from liarsdice.ui.parts.dice import counting_dice, own_hand, stock
from liarsdice.ui.parts.layout import back_button, heading
from liarsdice.ui.phrases import hand_words, holding_words, rules_name
from liarsdice.ui.screens.dialogs import ConfirmScreen
from liarsdice.ui.screens.help import HelpScreen
from liarsdice.ui.screens.invite import InviteScreen
from liarsdice.ui.session import Session
from liarsdice.ui.stage import Screen
from liarsdice.ui.stored.cup import Cup
from liarsdice.ui.words import cup as words
from liarsdice.ui.words import general

COLOURS = 7  # each roll takes the next; the number says the same for those who cannot tell them apart


def open_cup(session: Session, rules: Rules) -> None:
    """A cup in mid-game is kept, and other rules are only offered."""
    cup = session.cup.value
    if cup is None or not cup.in_play:
        session.cup.save(Cup.fresh(rules, cup))
    elif cup.rules != rules:
        session.stage.notify(words.OTHER_RULES, words.SWITCH, lambda: session.cup.save(Cup.fresh(rules, cup)))
    session.stage.go_home(CupScreen(session))


class CupScreen(Screen):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._peeking = False
        self._face: int | None = None
        self._plain = False

    @property
    def resumes(self) -> str:
        return self._session.cup.name

    def draw(self, controls: Controls) -> Html:
        cup, session, stage = self._cup, self._session, self._session.stage
        title = general.DOT_SEPARATOR.join([words.TITLE, rules_name(cup.rules)])
        number = words.ROLL_NUMBER.format(number=cup.rolls) if cup.rolls else words.NOT_ROLLED
        if cup.hand:
            controls.shortcut("d", lambda: session.say(hand_words(cup.hand), secret=True))
        return tag(
            classes(
                f"div.screen.cup-mode.colour-{(cup.rolls + 3 * (cup.game - 1)) % COLOURS}", lifted=cup.lifted
            ),
            tag(
                "header",
                back_button(controls, stage.close),
                heading(title),
                controls.button(
                    "round",
                    "help",
                    icon("help"),
                    lambda: self._open(HelpScreen(session, cup.rules)),
                    keys=["?"],
                    aria_label=general.HELP,
                ),
            ),
            tag(
                "div.middle",
                tag("p", words.GAME_NUMBER.format(number=cup.game)) if cup.game > 1 else None,
                tag("p.roll-number", number, id=f"roll-{cup.rolls}"),
                self._lifted(controls, cup) if cup.lifted else self._covered(controls, cup),
            ),
            tag("footer", self._stock(controls, cup), self._actions(controls, cup)),
        )

    @property
    def _cup(self) -> Cup:
        return self._session.cup.value or Cup.fresh(self._session.rules)

    def _covered(self, controls: Controls, cup: Cup) -> Child:
        if not cup.hand:
            return [CUP, tag("p", words.INTRO)]
        # The dice sit above the button, clear of the thumb, and are in the page only while it is held.
        dice = own_hand(cup.hand, [], False, "peeked") if self._peeking else None
        peek = controls.hold_button("peek", "peek", [CUP, tag("span", words.PEEK)], self._peek, self._peeking)
        return [tag("div.peeked", dice), peek]

    def _lifted(self, controls: Controls, cup: Cup) -> Child:
        lit: list[int] = []
        wild, line = False, words.COUNT_PROMPT
        if self._face:
            wild = ones_are_wild(cup.rules, Bid(1, self._face, self._plain))
            worth = score(cup.rules, cup.hand, self._face, wild)
            lit, line = counting_dice(cup.hand, self._face, worth), holding_words(worth, self._face)
        faces = (
            controls.button(
                "face",
                f"face-{face}",
                die(face),
                partial(self._count, face),
                repeatable=True,
                keys=[str(face)],
                aria_label=general.FACE_NAMES[face],
                aria_pressed=str(face == self._face).lower(),
            )
            for face in FACES
        )
        sometimes_plain = cup.rules.ones == "wild_or_plain" or (
            cup.rules.palifico and cup.rules.ones != "ordinary"
        )
        return [
            own_hand(cup.hand, lit, wild, "shown"),
            tag("p.holding", line, role="status"),
            tag("div.faces", faces, role="group", aria_label=words.COUNT_FACE),
            controls.switch("wild", words.ONES_WILD, not self._plain, self._set_wild)
            if sometimes_plain
            else None,
        ]

    def _stock(self, controls: Controls, cup: Cup) -> Html:
        lives = cup.rules.penalty == "life"
        lose, regain = partial(self._recount, cup.changed(-1)), partial(self._recount, cup.changed(1))
        return tag(
            "div.cup-stock",
            tag("p", stock(cup.left, cup.full, lives), " ", _left_words(cup)),
            tag(
                "div.two",
                controls.button(
                    "secondary", "lose", words.LOSE[cup.rules.penalty], lose if cup.left else None
                ),
                controls.button(
                    "secondary",
                    "regain",
                    words.REGAIN_LIFE if lives else words.REGAIN_DIE,
                    regain if cup.left < cup.full else None,
                ),
                controls.button(
                    "secondary",
                    "undo",
                    words.UNDO,
                    (lambda: self._recount(cup.undone())) if cup.earlier else None,
                ),
            ),
        )

    def _actions(self, controls: Controls, cup: Cup) -> Iterator[Html]:
        session, stage = self._session, self._session.stage
        covered = bool(cup.hand) and not cup.lifted
        question = words.NEW_GAME_QUESTION.format(rules=rules_name(cup.rules))
        new_game = ConfirmScreen(
            stage, question, words.NEW_GAME, lambda: session.cup.save(Cup.fresh(cup.rules, cup))
        )
        yield tag(
            "div.two",
            controls.button(
                "secondary" if covered else "primary", "roll", words.ROLL, self._roll if cup.left else None
            ),
            controls.button(
                "primary" if covered else "secondary", "lift", words.LIFT, self._lift if covered else None
            ),
        )
        yield tag(
            "div.links",
            controls.button(
                "link",
                "invite",
                words.INVITE,
                lambda: self._open(InviteScreen(session, "cup", session.shown(cup.rules))),
            ),
            controls.button("link", "new-game", words.NEW_GAME, lambda: self._open(new_game)),
        )

    def _open(self, screen: Screen) -> None:
        self._peeking = False
        self._session.stage.open(screen)

    def _roll(self) -> None:
        self._peeking, self._face, self._plain = False, None, False
        self._session.cup.save(self._cup.rolled())
        self._session.cue("rattle")
        self._session.say(words.ROLLED.format(number=self._cup.rolls))

    def _peek(self, finger: str) -> None:
        self._peeking = finger == "down" if finger else not self._peeking
        if not finger:
            self._session.say(hand_words(self._cup.hand) if self._peeking else words.HIDDEN, secret=True)

    def _lift(self) -> None:
        self._session.cup.save(self._cup._replace(lifted=True))
        self._session.cue("reveal")
        self._session.say(hand_words(self._cup.hand))

    def _count(self, face: int) -> None:
        self._face = face

    def _set_wild(self, on: bool) -> None:
        self._plain = not on

    def _recount(self, cup: Cup) -> None:
        self._session.cup.save(cup)
        self._session.say(_left_words(cup))


def _left_words(cup: Cup) -> str:
    if not cup.left:
        return words.SAFE if cup.rules.penalty == "others_shed" else words.OUT
    return (words.LIVES_LEFT if cup.rules.penalty == "life" else words.DICE_LEFT).of(cup.left)
