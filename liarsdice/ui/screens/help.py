"""How to play, under the rules in force."""

from collections.abc import Sequence

from liarsdice.engine.rules import Rules
from liarsdice.ui import rulebook
from liarsdice.ui.controls import Controls
from liarsdice.ui.count import Count
from liarsdice.ui.markup import Html, tag
from liarsdice.ui.parts.layout import panel, section
from liarsdice.ui.parts.open_cups import open_cups, round_summary
from liarsdice.ui.phrases import Cast, bid_words, rules_name
from liarsdice.ui.session import Session
from liarsdice.ui.stage import Screen
from liarsdice.ui.words import general, menu, table
from liarsdice.ui.words import rules as words


class HelpScreen(Screen):
    def __init__(self, session: Session, rules: Rules, starting_dice: Sequence[int] = ()) -> None:
        self._session, self._rules, self._starting_dice = session, rules, starting_dice

    def draw(self, controls: Controls) -> Html:
        rules = self._session.shown(self._rules)
        chapters = rulebook.chapters(rules, self._starting_dice)
        return panel(
            controls,
            general.HELP,
            self._session.stage.close,
            tag("p.quiet", words.IN_FORCE.format(rules=rules_name(rules))),
            controls.button("secondary", "learn", menu.LEARN, self._learn),
            (section(title, _paragraphs(sentences)) for title, sentences in chapters),
            _example(rules),
            section(words.TIPS, tag("ul.bullets", (tag("li", tip) for tip in rulebook.tips(rules)))),
            section(words.COMPUTER, _paragraphs([words.FAIR, *words.SKILLS.values()])),
            section(
                words.KEYBOARD, tag("dl.terms", ([tag("dt", key), tag("dd", use)] for key, use in words.KEYS))
            ),
            tag("a.link", words.NOTICES, href="third-party-notices.txt", target="_blank"),
        )

    def _learn(self) -> None:
        from liarsdice.ui.screens.play import start_lesson  # which itself opens this screen

        start_lesson(self._session)


def _paragraphs(sentences: list[str]) -> list[Html]:
    return [tag("p", sentence) for sentence in sentences]


def _example(rules: Rules) -> Html:
    game = rulebook.example(rules)
    cast = Cast(game.names, ("classic", "classic"), None)
    count = Count(rules, game.rounds[0], [0, 1])
    return section(
        words.EXAMPLE,
        tag(
            "p",
            cast.say(table.BIDS, 0, bid=bid_words(count.finished.bid)),
            " ",
            cast.say(words.EXAMPLE_CALL, 1),
        ),
        open_cups(count, cast, count.beats),
        round_summary(game, 0, rules, cast),
    )
