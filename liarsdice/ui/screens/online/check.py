"""A finished game, checked again from its signed messages."""

from liarsdice.online.audit import Recheck, log_document
from liarsdice.online.client.controller import OnlineController
from liarsdice.online.protocol.referee import Referee
from liarsdice.text import _, ngettext
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.layout import panel


class CheckScreen(Screen):
    def __init__(self, context: Context, controller: OnlineController, game: Referee) -> None:
        super().__init__(context)
        self._game, self._secret = game, controller.client.link.secret
        self._recheck = Recheck(controller.services, self._secret, game)

    def draw(self, controls: Controls) -> Html:
        return panel(
            controls,
            _("Check the game"),
            self._screens.close,
            tag("section", self._findings(), role="status"),
            tag(
                "p.quiet",
                _("The log holds this table’s secret: whoever gets it can read what is played here."),
            )
            if self._game.is_first_version
            else None,
            footer=controls.button("secondary", "save-log", _("Save the log"), self._save),
        )

    def _save(self) -> None:
        way_back = _("The game’s Python library can check this text again.")
        self._context.sharing.save_file(
            "liarsdice-log.json", log_document(self._game, self._secret), way_back
        )

    def _findings(self) -> Child:
        if self._recheck.holds is None:
            return tag("p.lead", _("Checking…"))
        if not self._recheck.holds:
            why = _("A message on this phone is missing or altered. Check on another phone.")
            return [tag("p.lead", _("The log does not hold up")), tag("p", why)]
        game = self._game
        signed, rounds = len(game.entries), len(game.tip.state.rounds)
        findings = (
            ngettext(
                "{count} message has its sender’s signature.",
                "{count} messages have their senders’ signatures.",
                signed,
            ),
            ngettext(
                "In {count} round, every cup was worked out again from secrets locked in beforehand.",
                "In {count} rounds, every cup was worked out again from secrets locked in beforehand.",
                rounds,
            ),
            _("Refereed afresh, the game stops at the same point, for the same reason.")
            if game.stop
            else _("Refereed afresh, every move is legal and the result is the same."),
        )
        return [
            tag("p.lead", _("The log holds up")),
            tag("ul.bullets", (tag("li", each) for each in findings)),
        ]
