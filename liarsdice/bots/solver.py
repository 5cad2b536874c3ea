"""Plays two-player rounds from tables solved in advance, and as Shark everywhere else."""

from liarsdice.bots import solved_tables
from liarsdice.bots.base import Policy, require_turn
from liarsdice.bots.shark import Shark
from liarsdice.bots.solved_table_file import LIAR
from liarsdice.engine.moves import Liar, Move
from liarsdice.engine.view import View


def solved_mix(view: View) -> Policy | None:
    """The solved policy for this view, or None if the tables have none.

    A table covers only the positions that its own play reaches, so it may have nothing for a seat whose
    earlier bids were chosen some other way.
    """
    name = solved_tables.table_for(view.rules, view.dice_left, view.seat)
    table = solved_tables.CACHE.get(name) if name and view.turn == view.seat else None
    if table is None:
        return None
    all_bids = view.bidding._replace(standing=None).raises()
    numbers = {bid: number for number, bid in enumerate(all_bids, 1)}
    bids = [numbers[bid] for _, bid in view.bids]
    mix = table.mix(view.hand, bids)
    legal: dict[int, Move] = {number: bid for bid, number in numbers.items() if not bids or number > bids[-1]}
    if bids:
        legal[LIAR] = Liar()
    # A checksum catches damage, but not a table that was written wrongly.
    if not mix or not mix.keys() <= legal.keys() or min(mix.values()) <= 0 or sum(mix.values()) != 1:
        return None
    return {legal[move]: chance for move, chance in mix.items()}


class Solver(Shark):
    """Close to unbeatable with two players. It ignores the opponent's habits, so it does not exploit them."""

    def policy(self, view: View) -> Policy:
        require_turn(view)
        return solved_mix(view) or super().policy(view)
