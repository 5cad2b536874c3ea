"""The settings that can be changed at any time, from More or from the game menu."""

from functools import partial

from liarsdice.ports import HostPage
from liarsdice.text import _
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.services.config import Config
from liarsdice.ui.services.feedback import Feedback
from liarsdice.ui.widgets.layout import group, section, selectable


def preferences(controls: Controls, config: Config, feedback: Feedback, *, has_odds: bool = True) -> Html:
    """Draws the settings. Without `has_odds`, it leaves out the switch for the odds."""

    def flip(name: str, on: bool) -> None:
        config.change(**{name: on})
        if on and name in ("sound", "vibration"):
            feedback.cue("slam")

    settings = config.settings
    speeds = controls.radios(
        "speed",
        {"normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}.items(),
        settings.speed,
        lambda s: config.change(speed=s),
    )
    labels = {
        "odds": _("Show the odds"),
        "sound": _("Sound"),
        "vibration": _("Vibration"),
        "shortcuts": _("Keyboard shortcuts"),
    }
    has_odds = has_odds and "coach" not in config.hidden
    switches = (
        controls.switch(name, label, getattr(settings, name), partial(flip, name))
        for name, label in labels.items()
        if has_odds or name != "odds"
    )
    return section(_("Settings"), group("segments", _("Speed"), speeds), tag("div.rows", switches))


def full_page(host: HostPage) -> Html | None:
    """The way out of an iframe. A page cannot be sure that its links work, so the address is there too."""
    if not host.embedded:
        return None
    url = full_page_url(host)
    link = None if host.links_blocked else tag("a.secondary", _("Open full page"), href=url, target="_blank")
    warning = (
        _("A game begun here will stay behind if you go to the full page.")
        if host.links_blocked
        else _("Expect your game and record to stay behind: browsers keep a framed game’s saves apart.")
    )
    return tag(
        "section",
        link,
        tag("p", warning) if host.saves_apart else None,
        tag("p.quiet", _("To play full page, copy this address into a new tab.")),
        selectable(url, _("Link")),
    )


def full_page_url(host: HostPage) -> str:
    return f"{host.url}?{host.query}" if host.query else host.url
