"""Who won, how the others fared, and what the game cost each of them."""

from liarsdice.engine.rules import Rules
from liarsdice.engine.standings import Standing
from liarsdice.engine.view import PublicView
from liarsdice.text import _, ngettext
from liarsdice.text.players import Players
from liarsdice.text.verdict import fate_words
from liarsdice.ui.core.markup import Html, classes, tag
from liarsdice.ui.widgets.dice import avatar
from liarsdice.ui.widgets.seats import name_plate

CONFETTI = 30


def standings(game: PublicView, rules: Rules, players: Players, wins: tuple[int, ...] = ()) -> Html:
    """Lists the seats, best first. `wins` is each seat's wins this evening, or empty to show none."""

    def row(standing: Standing) -> Html:
        seat, lost = standing.seat, standing.rounds_lost
        forfeits = {
            "sip": ngettext("{count} sip", "{count} sips", lost),
            "custom": ngettext("{count} forfeit", "{count} forfeits", lost),
        }.get(rules.forfeit)
        won = ngettext("{count} win", "{count} wins", wins[seat]) if wins else ""
        return tag(
            classes("li", winner=standing.won),
            avatar(players, seat),
            name_plate(players, seat),
            tag("small", tag("span", fate_words(standing)), " ", tag("span", forfeits) if forfeits else None),
            tag(classes("b.wins", none=not wins[seat]), won) if wins else None,
        )

    return tag("ol.standings", map(row, game.standings), aria_label=_("Standings"))


def confetti() -> Html:
    return tag("div.confetti", [tag("i")] * CONFETTI, aria_hidden="true")
