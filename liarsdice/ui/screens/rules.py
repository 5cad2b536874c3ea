"""Which rules to play by, and what the loser of a round owes the table."""

from liarsdice.engine.rules import MAX_FORFEIT_LENGTH
from liarsdice.stored.names import box_length
from liarsdice.stored.settings import HOUSE
from liarsdice.text import _, pgettext
from liarsdice.text.rule_names import field_names, preset_lines, preset_names, value_names
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.layout import group, panel, two_lines


class RulesScreen(Screen):
    def draw(self, controls: Controls) -> Html:
        screens = self._screens
        return panel(
            controls,
            pgettext("of the game", "Rules"),
            screens.close,
            self._forfeit(controls),
            self._short_game(controls),
            self._presets(controls),
            footer=tag(
                "div.two",
                controls.button("secondary", "house-rules", _("Change a rule"), self._go.house_rules),
                controls.button("primary", "done", _("Done"), screens.close),
            ),
            css_class="rules",
        )

    def _short_game(self, controls: Controls) -> Html:
        config = self._context.config
        label = two_lines(_("Short game"), _("Ends as soon as one player has no dice."))
        return tag(
            "div.rows",
            controls.switch("short", label, config.settings.short, lambda on: config.change(short=on)),
        )

    def _presets(self, controls: Controls) -> Html:
        settings, lines = self._context.config.settings, preset_lines()
        names = {id: name for id, name in preset_names().items() if id != HOUSE or settings.house}
        cards = ((id, two_lines(name, lines[id])) for id, name in names.items())
        return group("cards", _("Play by"), controls.radios("rules", cards, settings.rules, self._choose))

    def _choose(self, id: str) -> None:
        if id == HOUSE:
            self._context.config.change_to(self._context.config.settings.with_house_rules())
        else:
            self._context.config.change(rules=id)

    def _forfeit(self, controls: Controls) -> Html:
        config, rules = self._context.config, self._context.config.rules
        names = value_names()["forfeit"].items()
        kinds = [(kind, name) for kind, name in names if kind != "sip" or "sips" not in config.hidden]
        radios = controls.radios("forfeit", kinds, rules.forfeit, self._set_forfeit)
        return tag(
            "section",
            group("segments", field_names()["forfeit"], radios),
            controls.text_box(
                "forfeit-text",
                rules.forfeit_text,
                self._reword,
                aria_label=_("The forfeit, in your own words"),
                maxlength=box_length(MAX_FORFEIT_LENGTH),
            )
            if rules.forfeit == "custom"
            else None,
        )

    def _set_forfeit(self, kind: str) -> None:
        if kind == "custom":
            self._reword(
                self._context.config.settings.forfeit_text or self._context.config.earlier_rules.forfeit
            )
        else:
            self._context.config.change(forfeit=kind)

    def _reword(self, text: str) -> None:
        line = self._context.config.tidy(text, MAX_FORFEIT_LENGTH)
        self._context.config.change(forfeit="custom", forfeit_text=line or _("Tell the table a secret"))
