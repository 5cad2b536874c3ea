"""Which rules to play by, and what the loser of a round owes the table."""

from collections.abc import Callable
from typing import NamedTuple

from liarsdice.engine.rules import MAX_FORFEIT_LENGTH, Rules
from liarsdice.stored.names import box_length
from liarsdice.stored.settings import HOUSE, Settings
from liarsdice.text import _, pgettext
from liarsdice.text.rule_names import field_names, preset_lines, preset_names, suggested_forfeit, value_names
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Attribute, Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.services.config import SettingsForm
from liarsdice.ui.widgets.layout import group, panel, two_lines


class RulesActions(NamedTuple):
    choose_rules: Callable[[str], None]
    choose_forfeit: Callable[[str], None]
    reword_forfeit: Callable[[str], None]
    switch_short: Callable[[bool], None]
    change_a_rule: Callable[[], None]
    close: Callable[[], None]


class RulesScreen(Screen):
    def draw(self, controls: Controls) -> Html:
        config = self._context.config
        actions = RulesActions(
            self._choose,
            self._set_forfeit,
            self._reword,
            lambda on: config.change(short=on),
            self._go.house_rules,
            self._screens.close,
        )
        return rules_form(controls, config.form, config.rules, actions)

    def _choose(self, id: str) -> None:
        if id == HOUSE:
            self._context.config.change_to(self._context.config.settings.with_house_rules())
        else:
            self._context.config.change(rules=id)

    def _set_forfeit(self, kind: str) -> None:
        if kind == "custom":
            self._reword(
                self._context.config.settings.forfeit_text or self._context.config.earlier_rules.forfeit
            )
        else:
            self._context.config.change(forfeit=kind)

    def _reword(self, text: str) -> None:
        line = self._context.config.tidy(text, MAX_FORFEIT_LENGTH)
        self._context.config.change(forfeit="custom", forfeit_text=line or suggested_forfeit())


def rules_form(
    controls: Controls, form: SettingsForm, rules: Rules, actions: RulesActions, spare: bool = False
) -> Html:
    """Draws the screen. `spare` adds what other settings would show, hidden, for the page's script."""
    short = two_lines(_("Short game"), _("Ends as soon as one player has no dice."))
    return panel(
        controls,
        pgettext("of the game", "Rules"),
        actions.close,
        _forfeit(controls, "sips" in form.hidden, rules, actions, spare),
        tag("div.rows", controls.switch("short", short, form.settings.short, actions.switch_short)),
        _presets(controls, form.settings, actions.choose_rules, spare),
        footer=tag(
            "div.two",
            controls.button("secondary", "house-rules", _("Change a rule"), actions.change_a_rule),
            controls.button("primary", "done", _("Done"), actions.close),
        ),
        css_class="rules",
    )


def _presets(controls: Controls, settings: Settings, choose: Callable[[str], None], spare: bool) -> Html:
    def shown(id: str) -> dict[str, Attribute]:
        return controls.when("has-house", int(bool(settings.house)), [1]) if id == HOUSE else {}

    names = {id: name for id, name in preset_names().items() if id != HOUSE or settings.house or spare}
    lines = preset_lines()
    cards = ((id, two_lines(name, lines[id])) for id, name in names.items())
    return group("cards", _("Play by"), controls.radios("rules", cards, settings.rules, choose, shown))


def _forfeit(controls: Controls, no_sips: bool, rules: Rules, actions: RulesActions, spare: bool) -> Html:
    def shown(kind: str) -> dict[str, Attribute]:
        return controls.when("no-sips", int(no_sips), [0]) if kind == "sip" else {}

    kinds = [(kind, name) for kind, name in value_names()["forfeit"].items() if kind != "sip" or not no_sips]
    radios = controls.radios("forfeit", kinds, rules.forfeit, actions.choose_forfeit, shown)
    return tag(
        "section",
        group("segments", field_names()["forfeit"], radios),
        controls.text_box(
            "forfeit-text",
            rules.forfeit_text,
            actions.reword_forfeit,
            aria_label=_("The forfeit, in your own words"),
            maxlength=box_length(MAX_FORFEIT_LENGTH),
            **controls.when("forfeit", rules.forfeit, ["custom"]),
        )
        if rules.forfeit == "custom" or spare
        else None,
    )
