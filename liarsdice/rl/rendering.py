"""A game as text, for the environments' `render`."""

from gymnasium import logger

from liarsdice.engine.moves import Hand
from liarsdice.engine.rounds import Bids
from liarsdice.engine.view import View

RENDER_MODES = ["ansi", "human"]


def check_render_mode(render_mode: str | None) -> None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r:.40}")


def render(view: View, render_mode: str | None) -> str | None:
    """Returns the view as text in `ansi` mode, and prints it in `human` mode."""
    if render_mode is None:
        logger.warn("render() does nothing unless the environment is made with a render_mode")
        return None
    text = "\n".join([*_last_round(view), *_this_round(view)]) + "\n"
    if render_mode == "ansi":
        return text
    print(text)
    return None


def _last_round(view: View) -> list[str]:
    """The last showdown, until the viewer has bid in the next round."""
    if not view.rounds or any(seat == view.seat for seat, _ in view.bids):
        return []
    last, names = view.rounds[-1], view.names
    losers = ", ".join(names[seat] for seat in last.losers) or "nobody"
    return [
        f"Round {len(view.rounds)}",
        *(f"  {name}: {_faces(hand)}" for name, hand in zip(names, last.hands, strict=True) if hand),
        *_bids(view, last.bids),
        f"  {names[last.caller]} calls {last.call}: the total is {last.total}, and {losers} lost",
    ]


def _this_round(view: View) -> list[str]:
    if view.turn is None:
        return [f"Won by {', '.join(view.names[seat] for seat in view.winners)}"] if view.over else []
    lines = [f"Round {len(view.rounds) + 1}{', palifico' if view.palifico else ''}"]
    for seat, held in enumerate(view.dice_left):
        if held:
            cup = _faces(view.hand) if seat == view.seat else " ".join("?" * held)
            lives = f" (lives: {view.lives[seat]})" if view.lives else ""
            lines.append(f"  {view.names[seat]}: {cup}{lives}")
    return [*lines, *_bids(view, view.bids), f"  {view.names[view.turn]} to move"]


def _bids(view: View, bids: Bids) -> list[str]:
    return [f"  {view.names[seat]} bids {bid}" for seat, bid in bids]


def _faces(hand: Hand) -> str:
    return " ".join(map(str, sorted(hand)))
