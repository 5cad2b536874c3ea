"""The review's charts, round by round: what each player held, and one player's chance of winning."""

from collections.abc import Sequence

from liarsdice.engine.view import PublicView
from liarsdice.text import _, language
from liarsdice.text.players import Players
from liarsdice.text.values import percent
from liarsdice.ui.core.markup import Child, Html, classes, tag


def held_by_round(game: PublicView, seat: int) -> list[int]:
    """Dice, or lives where dice are kept, at the start of each round and at the end."""
    first = game.rules.lives if game.lives else game.starting_dice[seat]
    return [first, *((cost.lives_left or cost.dice_left)[seat] for cost in game.costs)]


def chart(game: PublicView, players: Players, current_round: int) -> Child:
    """Draws the chart, or nothing if the game ended before any round was finished."""
    if not game.rounds:
        return None
    most = game.rules.lives if game.lives else game.rules.dice

    def row(seat: int) -> Html:
        held = held_by_round(game, seat)
        # A column is a stack of blocks, one for each die. Two paths draw them all, however long the game.
        blocks = [
            "".join(f"M{x}.1 {most - y}h.8v-.8h-.8z" for y in range(size)) for x, size in enumerate(held)
        ]
        svg = tag(
            "svg",
            tag("path", d="".join(blocks)),
            tag("path.current", d=blocks[current_round]),
            viewBox=f"0 0 {len(held)} {most}",
            preserveAspectRatio="none",
            role="img",
            aria_label=_(
                "{name}: {numbers}.", name=players.name(seat), numbers=language().series([*map(str, held)])
            ),
        )
        return tag(classes("li", winner=seat in game.winners), tag("strong", players.name(seat)), svg)

    return tag("ul.chart", map(row, range(len(game.names))), _axis("li", len(game.rounds)))


def winning_chart(chances: Sequence[float], players: Players, seat: int, current_round: int) -> Child:
    """Draws a line through the chances, each above the middle of its column in `chart`."""
    if len(chances) < 2:
        return None
    points = [f"{x}.5 {100 - round(100 * chance)}" for x, chance in enumerate(chances)]
    line = "M" + "L".join(points)
    svg = tag(
        "svg",
        tag("path.area", d=f"{line}V100H.5z"),
        tag("path.grid", d="".join(f"M0 {y}H{len(chances)}" for y in (0, 50, 100))),
        tag("path.line", d=line),
        tag("path.dot", d=f"M{points[current_round]}h0"),  # its round cap is the dot
        viewBox=f"0 0 {len(chances)} 100",
        preserveAspectRatio="none",
        role="img",
        aria_label=_("Round by round: {chances}.", chances=language().series([*map(percent, chances)])),
    )
    title = players.say(seat, _("Your chance of winning"), _("{name}’s chance of winning"))
    now = _(
        "About {chance} as round {round} began, between equal players.",
        chance=percent(chances[current_round]),
        round=current_round + 1,
    )
    scale = tag("div.scale", (tag("span", percent(mark)) for mark in (1, 0.5, 0)), aria_hidden="true")
    return tag(
        "figure.chart.winning",
        tag("figcaption", tag("b", title), " ", tag("span", now)),
        tag("div.plot", scale, svg),
        _axis("div", len(chances) - 1),
    )


def _axis(element: str, rounds: int) -> Html:
    ends = tag("span", _("Round 1")), tag("span", _("End of round {number}", number=rounds))
    return tag(f"{element}.axis", ends, aria_hidden="true")
