"""The editor of house rules. A value that clashes with the others cannot be chosen, and it says why."""

from dataclasses import replace
from typing import Any

from liarsdice.engine.errors import RulesClash
from liarsdice.engine.rules import CHOICES, Rules
from liarsdice.stored.house_rules import SharedRules
from liarsdice.text import _, sentences
from liarsdice.text.rule_names import clash_words, field_names, preset_names, value_names
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.layout import labelled, panel


class HouseRulesScreen(Screen):
    def draw(self, controls: Controls) -> Html:
        go, rules, settings = self._go, self._context.config.rules, self._context.config.settings
        shared = self._context.config.to_share
        # The forfeit is chosen on the screen before.
        left_out = {"forfeit"} if rules.penalty == "life" else {"forfeit", "lives"}
        return panel(
            controls,
            _("House rules"),
            self._screens.close,
            self._earlier(controls),
            tag(
                "div.rows",
                (self._rule(controls, settings.table_rules, f) for f in field_names() if f not in left_out),
            ),
            tag(
                "section",
                controls.button(
                    "secondary",
                    "read-rules",
                    _("Read these rules"),
                    lambda: go.help(rules, settings.starting_dice),
                ),
                controls.button(
                    "secondary",
                    "share-rules",
                    _("Share these rules"),
                    lambda: go.invite(shared, to_cup=False),
                ),
            ),
            footer=controls.button("primary", "done", _("Done"), self._done),
        )

    def _done(self) -> None:
        """Closes this screen and the Rules screen underneath."""
        self._screens.close()
        self._screens.close()

    def _earlier(self, controls: Controls) -> Child:
        earlier, now = self._context.config.earlier_rules.earlier, self._context.config.settings.rules

        def restore(choice: str) -> None:
            if choice != now:
                self._context.config.adopt(earlier[int(choice)])

        if not earlier:
            return None
        starts = [(str(n), _("Earlier house rules {number}", number=n + 1)) for n in range(len(earlier))]
        select = controls.select("start-from", [(now, preset_names()[now]), *starts], now, restore)
        return tag("div.rows", labelled(_("Start from"), select))

    def _rule(self, controls: Controls, rules: Rules, field: str) -> Html:
        allowed: dict[str, Rules] = {}
        barred: dict[str, str] = {}
        for value in CHOICES[field]:
            try:
                allowed[str(value)] = _changed(rules, field, value)
            except RulesClash as error:
                barred[str(value)] = clash_words(error.clash)
        chosen, label = getattr(rules, field), field_names()[field]
        reasons, field_is_switch = sentences(*dict.fromkeys(barred.values())), isinstance(chosen, bool)
        if field_is_switch:
            flip = None if barred else lambda on: self._adopt(allowed[str(on)])
            control = controls.switch(field, label, chosen, flip)
        else:
            names = value_names().get(field, {})
            options = ((value, names.get(value, value)) for value in map(str, CHOICES[field]))
            select = controls.select(
                field, options, str(chosen), lambda value: self._adopt(allowed[value]), barred
            )
            control = labelled(label, select)
        return tag(
            "div",
            control,
            tag("p.reason", reasons if field_is_switch else sentences(_("Some choices are off."), reasons))
            if barred
            else None,
            id=f"rule-{field}",
        )

    def _adopt(self, rules: Rules) -> None:
        """Selects the edited rules. If that replaces the house rules, it says so and offers an undo."""
        config = self._context.config

        def restore(earlier: SharedRules) -> None:
            config.adopt(earlier)

        if replaced := config.adopt(SharedRules(rules), editing=True):
            text = _("These are your house rules now. The earlier ones are kept under “Start from”.")
            self._screens.notify(text, _("Undo"), lambda: restore(replaced))


def _changed(rules: Rules, field: str, value: Any) -> Rules:
    changes = {field: value}
    if field == "penalty" and value != "life":
        changes["lives"] = Rules().lives  # unused now, and must not stop the rules matching a preset
    return replace(rules, **changes)
