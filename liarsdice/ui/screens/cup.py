"""The dice cup: this phone holds one player's dice, and the bids are spoken."""

from collections.abc import Iterator
from functools import partial

from liarsdice.engine.hands import ones_are_wild, score
from liarsdice.engine.moves import FACES, Bid
from liarsdice.engine.rules import Rules, with_sips
from liarsdice.play.showdown import counting_dice
from liarsdice.stored.cup import DiceCup
from liarsdice.stored.house_rules import SharedRules
from liarsdice.text import _, ngettext
from liarsdice.text.rule_names import rules_name
from liarsdice.text.values import face_name, hand_words, holding_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Answer, Controls
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.art import CUP, die
from liarsdice.ui.widgets.dice import own_hand, stock
from liarsdice.ui.widgets.layout import back_button, facts, heading, help_button
from liarsdice.ui.widgets.set_up_forms import rules_row

COLOURS = 7  # each roll takes the next; the number says the same for those who cannot tell them apart


class CupScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._slot = context.saves.cup
        self._peeking = False
        self._face: int | None = None
        self._plain = False
        self._choosing_rules = False

    def on_enter(self) -> None:
        if self._slot.value is None or (self._choosing_rules and not self._cup.used):
            self._slot.save(DiceCup.fresh(self._context.config.rules, self._slot.value))
        self._choosing_rules = False

    def on_leave(self) -> None:
        self._peeking = False

    def on_page_hidden(self) -> None:
        self._peeking = False

    @property
    def resume_slot(self) -> str:
        return self._slot.name

    def draw(self, controls: Controls) -> Html:
        cup, screens = self._cup, self._screens
        title = facts([_("Dice cup"), rules_name(cup.rules)])
        number = _("Roll {number}", number=cup.rolls) if cup.rolls else _("Ready")
        if cup.hand:
            controls.shortcut("d", lambda: self._context.feedback.say(hand_words(cup.hand), secret=True))
        return tag(
            classes(
                f"div.screen.cup-mode.colour-{(cup.rolls + 3 * (cup.game - 1)) % COLOURS}", lifted=cup.lifted
            ),
            tag(
                "header",
                back_button(controls, screens.close),
                heading(title),
                help_button(controls, partial(self._go.help, cup.rules)),
            ),
            tag(
                "div.middle",
                tag("p", _("Game {number}", number=cup.game)) if cup.game > 1 else None,
                tag("p.roll-number", number, id=f"roll-{cup.rolls}"),
                self._lifted(controls, cup) if cup.lifted else self._covered(controls, cup),
            ),
            tag("footer", self._stock(controls, cup), self._actions(controls, cup)),
        )

    @property
    def _cup(self) -> DiceCup:
        return self._slot.value or DiceCup.fresh(self._context.config.rules)

    def _covered(self, controls: Controls, cup: DiceCup) -> Child:
        if not cup.hand:
            # A cup that came by invitation keeps the table's rules.
            own = not cup.used and cup.rules == self._context.config.rules
            return [
                CUP,
                tag("p", _("This phone is your cup. Bid out loud, and lift it when someone calls.")),
                rules_row(controls, self._context.config.form, self._choose_rules) if own else None,
            ]
        # The dice sit above the button, clear of the thumb, and are in the page only while it is held.
        dice = own_hand(cup.hand, [], False, "peeked") if self._peeking else None
        peek = controls.hold_button(
            "peek", "peek", [CUP, tag("span", _("Hold to peek"))], self._peek, self._peeking
        )
        return [tag("div.peeked", dice), peek]

    def _lifted(self, controls: Controls, cup: DiceCup) -> Child:
        lit: list[int] = []
        wild, line = False, _("Tap the face that was bid to count it.")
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
                aria_label=face_name(face),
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
            tag("div.faces", faces, role="group", aria_label=_("Count a face")),
            controls.switch("wild", _("Ones are wild"), not self._plain, self._set_wild)
            if sometimes_plain
            else None,
        ]

    def _stock(self, controls: Controls, cup: DiceCup) -> Html:
        lives = cup.rules.penalty == "life"
        lose, regain = partial(self._recount, cup.changed(-1)), partial(self._recount, cup.changed(1))
        return tag(
            "div.cup-stock",
            tag("p", stock(cup.left, cup.full, lives), " ", _left_words(cup)),
            tag(
                "div.two",
                controls.button(
                    "secondary",
                    "lose",
                    {
                        "die": _("Lose a die"),
                        "miss": _("Lose a die"),
                        "life": _("Lose a life"),
                        "others_shed": _("Shed a die"),
                    }[cup.rules.penalty],
                    lose if cup.left else None,
                ),
                controls.button(
                    "secondary",
                    "regain",
                    _("Regain a life") if lives else _("Regain a die"),
                    regain if cup.left < cup.full else None,
                ),
                controls.button(
                    "secondary",
                    "undo",
                    _("Undo"),
                    (lambda: self._recount(cup.undone())) if cup.earlier else None,
                ),
            ),
        )

    def _actions(self, controls: Controls, cup: DiceCup) -> Iterator[Html]:
        covered = bool(cup.hand) and not cup.lifted
        invitation = SharedRules(self._context.config.shown(cup.rules))
        yield tag(
            "div.two",
            controls.button(
                "secondary" if covered else "primary",
                "roll",
                _("Shake and roll"),
                self._roll if cup.left else None,
                data_shake="" if cup.left and not covered else None,  # a shake never rerolls a hand in play
            ),
            controls.button(
                "primary" if covered else "secondary",
                "lift",
                _("Lift the cup"),
                self._lift if covered else None,
            ),
        )
        yield tag(
            "div.links",
            controls.button(
                "link",
                "invite",
                _("Invite"),
                partial(self._go.invite, invitation, to_cup=True),
            ),
            controls.button("link", "new-game", _("New game"), self._ask_new_game),
            # The page's script handles this button: an iPhone asks to allow motion only during a tap.
            tag("shake-sensor", tag("button.link", _("Roll by shaking"), type="button")),
        )

    def _choose_rules(self) -> None:
        self._choosing_rules = True
        self._go.rules()

    def _ask_new_game(self) -> None:
        def answer(id: str, rules: Rules) -> Answer:
            label = _("New game: {rules}", rules=rules_name(rules))
            return Answer(id, label, lambda: self._slot.save(DiceCup.fresh(rules, self._cup)))

        same, chosen = self._cup.rules, self._context.config.rules
        others = [answer("menu-rules", chosen)] if with_sips(chosen, False) != with_sips(same, False) else []
        self._go.ask(_("Start a new game, with a full cup?"), answer("confirm", same), *others)

    def _roll(self) -> None:
        self._peeking, self._face, self._plain = False, None, False
        self._slot.save(self._cup.rolled(self._context.ports.random))
        self._context.feedback.cue("rattle")
        self._context.feedback.say(_("Roll {number} is under the cup.", number=self._cup.rolls))

    def _peek(self, finger: str) -> None:
        self._peeking = finger == "down" if finger else not self._peeking
        if not finger:
            self._context.feedback.say(
                hand_words(self._cup.hand) if self._peeking else _("Your dice are hidden."), secret=True
            )

    def _lift(self) -> None:
        self._slot.save(self._cup._replace(lifted=True))
        self._context.feedback.cue("reveal")
        self._context.feedback.say(hand_words(self._cup.hand))

    def _count(self, face: int) -> None:
        self._face = face

    def _set_wild(self, on: bool) -> None:
        self._plain = not on

    def _recount(self, cup: DiceCup) -> None:
        self._slot.save(cup)
        self._context.feedback.say(_left_words(cup))


def _left_words(cup: DiceCup) -> str:
    if not cup.left:
        return _("You are safe.") if cup.rules.penalty == "others_shed" else _("You are out.")
    return (
        ngettext("{count} life left.", "{count} lives left.", cup.left)
        if cup.rules.penalty == "life"
        else ngettext("{count} die for the next roll.", "{count} dice for the next roll.", cup.left)
    )
