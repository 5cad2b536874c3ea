"""Watches Shark and the solver, so that networks can imitate them. The bots are too slow to train against."""

from array import array
from pathlib import Path
from random import Random

from liarsdice import PRESETS, Bid, Game, Move, View, bots
from liarsdice.engine.observation import observe

# For each bot, a batch is one game at each of these tables.
TABLES = {
    "shark": [(preset, seats) for preset in ("pub", "wild", *PRESETS) for seats in (2, 2, 2, 2, 4)],
    "solver": [("pub", 2), ("wild", 2)] * 40,
}
# Each seat leaves up to this share of its moves to another bot, so that the bot is seen facing all sorts.
MOST_STRAYING = 0.4
STRAYS = ("gambler", "gambler", "fox", "classic", "easy")


def watch(bot: str, batch: int, folder: Path) -> Path:
    """Returns a batch's file, which it makes unless it is there.

    The file has a row of 32-bit floats for each turn: the observation, the shortlist's odds, and the bot's
    chance of each move on the shortlist, with -1 for an illegal one.
    """
    path = folder / f"{bot}-{batch}.floats"
    if not path.exists():
        random, rows = Random(f"watching {batch}"), array("f")
        for preset, seats in TABLES[bot]:
            _play(bot, Game(PRESETS[preset], [bot] * seats, seed=random.getrandbits(32)), random, rows)
        folder.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_bytes(rows.tobytes())
        path.with_suffix(".part").replace(path)
    return path


def _play(bot: str, game: Game, random: Random, rows: "array[float]") -> None:
    # The solver leaves to Shark the turns that its tables lack, so it does not stray and meet them.
    player, most = bots.create(bot), MOST_STRAYING * (bot == "shark")
    strays = [(bots.create(random.choice(STRAYS)), random.uniform(0, most)) for _ in game.names]
    while not game.over:
        game.roll()
        while game.turn is not None:
            view = game.view(game.turn)
            policy = player.policy(view)
            rows.extend(_row(view, policy))
            stray, share = strays[view.seat]
            if random.random() < share:
                policy = stray.policy(view)
            game.play(random.choices(list(policy), list(policy.values()))[0])


def _row(view: View, policy: dict[Move, float]) -> list[float]:
    seen = observe(view)
    chances = [0.0 if move else -1.0 for move in seen.shortlist]
    for move, chance in policy.items():
        chances[seen.shortlist.index(_nearest(move, seen.shortlist))] += chance
    return [*seen.numbers, *seen.odds, *chances]


def _nearest(move: Move, shortlist: list[Move | None]) -> Move:
    if not isinstance(move, Bid):
        return move
    same_kind = (
        bid for bid in shortlist if isinstance(bid, Bid) and (bid.face, bid.plain) == (move.face, move.plain)
    )
    return min(same_kind, key=lambda bid: abs(bid.count - move.count))
