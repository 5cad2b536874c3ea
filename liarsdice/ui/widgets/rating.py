"""The player's rating: its card, with a chart, and its change after a game."""

from liarsdice.play.rating import Rating
from liarsdice.text import _, language, ngettext, pgettext
from liarsdice.ui.core.markup import Child, Html, tag

CHART_GAMES = 20
LEAST_RANGE = 100  # in points from the chart's bottom to its top, so that a small change looks small


def rating_card(rating: Rating) -> Child:
    """The rating and its recent history, or nothing before the first rated game."""
    if not rating.games:
        return None
    figure = tag("p", tag("span", pgettext("over a figure", "Your rating")), " ", tag("strong", rating.now))
    from_totals = tag("p", _("Worked out from your earlier scores against the rivals."))
    return tag("div.rating-card", figure, _chart(rating) if rating.ids else from_totals)


def rating_change(rating: Rating, id: str, hinted_win: bool) -> Child:
    """What this game did to the rating, or nothing if it was not rated."""
    if not (around := rating.around(id)):
        return None
    before, after = around
    if hinted_win:
        words = _("Rating {rating}, unchanged after a hint", rating=after)
    else:
        change = f"{after - before:+}".replace("-", "−")
        words = _("Rating {rating} ({change})", rating=after, change=change)
    return tag("p.rating-change", words)


def _chart(rating: Rating) -> Html:
    points = rating.points[-CHART_GAMES - 1 :]
    games, span = len(points) - 1, max(max(points) - min(points), LEAST_RANGE)
    top = (max(points) + min(points) + span) // 2
    line = " ".join(f"{game},{top - value}" for game, value in enumerate(points))
    svg = tag(
        "svg",
        tag("polyline", points=line),
        tag("path", d=f"M{games} {top - rating.now}h0"),  # its round cap is the dot at the end
        viewBox=f"0 0 {games} {span}",
        preserveAspectRatio="none",
        role="img",
        aria_label=_("Rating, oldest first: {figures}.", figures=language().series([*map(str, points)])),
    )
    recent = ngettext("Your last game", "Your last {count} games", games)
    best = _("Best: {rating}", rating=max(rating.points))
    return tag("figure", svg, tag("figcaption", tag("span", recent), " ", tag("span", best)))
