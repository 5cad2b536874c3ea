"""How to play under the rules in force, and a shorter screen for just the rules that are new."""

from collections.abc import Callable, Sequence
from functools import partial

from liarsdice.engine.rules import Rules
from liarsdice.play.example_round import example
from liarsdice.play.showdown import Showdown
from liarsdice.text import _, rulebook, sentences
from liarsdice.text.opponents import blurbs
from liarsdice.text.players import quoted
from liarsdice.text.rule_names import rules_name
from liarsdice.text.topics import gist
from liarsdice.text.values import bid_words
from liarsdice.text.verdict import round_summary
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.layout import panel, section
from liarsdice.ui.widgets.open_cups import open_cups


class HelpScreen(Screen):
    def __init__(self, context: Context, rules: Rules, starting_dice: Sequence[int]) -> None:
        super().__init__(context)
        self._rules, self._starting_dice = context.config.shown(rules), starting_dice

    def draw(self, controls: Controls) -> Html:
        return help_page(
            controls,
            self._rules,
            partial(self._go.lesson, self._rules),
            self._screens.close,
            starting_dice=self._starting_dice,
            has_coach=self._context.offers("coach"),
        )


def help_page(
    controls: Controls,
    rules: Rules,
    learn: Callable[[], None],
    close: Callable[[], None],
    *,
    starting_dice: Sequence[int] = (),
    has_coach: bool = True,
) -> Html:
    chapters = rulebook.chapters(rules, starting_dice)
    hint_key = controls.when("no-coach", int(not has_coach), [0])
    keys = (
        tag(name, text, **(hint_key if key == "H" else {}))
        for key, use in rulebook.shortcuts()
        if key != "H" or has_coach
        for name, text in (("dt", key), ("dd", use))
    )
    return panel(
        controls,
        _("How to play"),
        close,
        tag("p.quiet", _("The rules in force: {rules}", rules=rules_name(rules, starting_dice))),
        controls.button("secondary", "learn", _("Learn in a minute"), learn),
        (section(title, _paragraphs(lines)) for title, lines in chapters),
        _example(rules),
        section(_("Tips"), tag("ul.bullets", (tag("li", tip) for tip in rulebook.tips(rules)))),
        section(
            _("How the computer decides"),
            _paragraphs(
                [
                    _(
                        "A computer sees its own dice, the bids and the cups lifted in earlier rounds. "
                        "It never sees your dice."
                    ),
                    *(
                        about.method.replace(about.name, quoted(about.name))
                        for about in blurbs().values()
                        if about.method
                    ),
                ]
            ),
        ),
        section(
            _("Keyboard"),
            tag("dl.terms", keys),
        ),
        tag("a.link", _("Third-party notices"), href="third-party-notices.txt", target="_blank"),
    )


def _paragraphs(lines: list[str]) -> list[Html]:
    return [tag("p", line) for line in lines]


def _example(rules: Rules) -> Html:
    game, players = example(rules)
    showdown = Showdown(rules, game.rounds[0], [0, 1])
    return section(
        _("An example"),
        tag(
            "p",
            sentences(
                _("{name} bids {bid}.", name=players.name(0), bid=bid_words(showdown.finished.bid)),
                _("{name} calls Liar.", name=players.name(1)),
            ),
        ),
        open_cups(showdown, players, showdown.steps),
        tag("p", round_summary(game, 0, rules, players)),
    )


class TopicsScreen(Screen):
    def __init__(self, context: Context, rules: Rules, topics: Sequence[str]) -> None:
        super().__init__(context)
        self._rules, self._topics = rules, topics

    def draw(self, controls: Controls) -> Html:
        gists = (gist(topic, self._rules) for topic in self._topics)
        return panel(
            controls,
            _("New to you"),
            self._screens.close,
            tag("p.quiet", _("The rules in force: {rules}", rules=rules_name(self._rules))),
            tag(
                "ul.coach-cards",
                (tag("li.coach-card", tag("h2.name", name), tag("p", words)) for name, words in gists),
            ),
            footer=controls.button("primary", "done", _("Done"), self._screens.close),
            css_class="coaching",
        )
