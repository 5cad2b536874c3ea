"""Trains a policy against a built-in bot, and writes it to a file as a bot of your own."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from liarsdice import PRESETS, bots


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "python -m liarsdice.rl.example",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--rules", choices=PRESETS, default="pub", help="the preset to play")
    parser.add_argument("--opponent", choices=bots.NAMES, default="classic", help="the bot to learn from")
    parser.add_argument("--steps", type=int, default=150_000, help="how many moves the learner makes")
    parser.add_argument("--seed", type=int, default=0, help="fixes the dice and the first weights")
    parser.add_argument("--out", type=Path, default="trained.py", help="the new file to write")
    options = parser.parse_args(arguments)
    out: Path = options.out
    if options.steps < 1 or not 0 <= options.seed < 2**32:
        parser.error("--steps must be at least 1, and --seed from 0 to 4294967295")
    if out.suffix != ".py" or not out.stem.isidentifier() or not out.parent.is_dir():
        parser.error(f"--out must be a module's name, such as trained.py, in a folder that exists, not {out}")
    if out.exists():
        parser.error(f"{out} already exists: move it, or choose another --out")
    if not all(map(find_spec, ("numba", "pettingzoo", "sb3_contrib"))):
        parser.error('this needs the `rl` extra and sb3-contrib: pip install "liarsdice[rl]" sb3-contrib')

    from liarsdice.rl.example.training import bot_source, train

    out.write_text(bot_source(train(options.rules, options.opponent, options.steps, options.seed)), "utf-8")
    print(
        f"Wrote {out}. In its folder, try:\n"
        f"  liarsdice arena {out.stem}:Trained {options.opponent} --rules {options.rules}\n"
        f"  liarsdice exploit {out.stem}:Trained --rules {options.rules}\n"
        f"  liarsdice serve --bot {out.stem}:Trained"
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
