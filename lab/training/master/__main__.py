"""Trains `master`'s network and writes its weights. Stop it at any time: the same command goes on."""

import argparse
from pathlib import Path

import torch
from tqdm import tqdm, trange

from lab.training.master import watching
from lab.training.master.model import Parameters
from lab.training.master.trainer import Trainer
from liarsdice.arena.command import up_to
from liarsdice.bots.master import weights
from liarsdice.publish.paths import ROOT

STEPS, TABLES, WATCHED = 10_000, 4096, 49
STEPS_PER_CHECKPOINT = 100


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python build.py lab train", description=__doc__)
    parser.add_argument("--seed", type=up_to(2**32), default=1, help="default: 1")
    parser.add_argument("--steps", type=up_to(10**7), default=STEPS, help=f"default: {STEPS}")
    parser.add_argument("--tables", type=up_to(10**5), default=TABLES, help=f"default: {TABLES}")
    parser.add_argument(
        "--checkpoint", type=Path, default=ROOT / ".cache/master/checkpoint.pt", help="where to save work"
    )
    parser.add_argument(
        "--watched",
        type=up_to(10**4),
        default=WATCHED,
        help=f"batches of other bots' games (default: {WATCHED})",
    )
    parser.add_argument("--out", type=Path, default=ROOT / "liarsdice/bots/master/weights.bin")
    args = parser.parse_args(arguments)

    torch.set_num_threads(1)  # the layers are too small to gain from more
    folder = args.checkpoint.with_name("watched")
    watched = [
        [watching.watch(bot, batch, folder) for batch in trange(args.watched, desc=f"watching {bot}")]
        for bot in watching.TABLES
    ]
    trainer = Trainer(args.seed, args.steps, args.tables, watched)
    if args.checkpoint.exists():
        try:
            trainer.load(args.checkpoint)
        except ValueError as error:
            parser.error(f"{error}: give those options, or another --checkpoint")
    with tqdm(total=args.steps, initial=trainer.step, mininterval=5) as bar:
        while trainer.step < args.steps:
            bar.set_postfix(trainer.take_step(), refresh=False)
            bar.update()
            if trainer.step % STEPS_PER_CHECKPOINT == 0:
                trainer.save(args.checkpoint)
    args.out.write_bytes(weights_file(trainer.average))
    print(f"Wrote {args.out}")
    return 0


def weights_file(parameters: Parameters) -> bytes:
    rows = {
        name: [*parameters[name].T.tolist(), parameters[f"{name} bias"].tolist()] for name in weights.LAYERS
    }
    return weights.pack(rows)


if __name__ == "__main__":
    # Tiny floats are slow. This changes the arithmetic of the whole process, so `main` leaves it alone.
    torch.set_flush_denormal(True)
    raise SystemExit(main())
