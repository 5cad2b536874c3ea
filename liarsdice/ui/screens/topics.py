"""The rules that are new to the player, in a few lines each."""

from collections.abc import Sequence

from liarsdice.engine.rules import Rules
from liarsdice.text import _
from liarsdice.text.rule_names import rules_name
from liarsdice.text.topics import gist
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.layout import panel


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
            spec="coaching",
        )
