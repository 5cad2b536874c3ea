"""Trains `master`'s network and writes its weights. Stop it at any time: the same command goes on."""

import argparse
from pathlib import Path

import torch
from tqdm import tqdm, trange

from lab.training.master import watching
from lab.training.master.model import new_parameters, read_parameters, weights_file
from lab.training.master.stages import STAGES
from lab.training.master.trainer import Trainer
from liarsdice.arena.command import up_to
from liarsdice.publish.paths import ROOT

TABLES, WATCHED = 4096, 49
STEPS_PER_CHECKPOINT = 100


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python build.py lab train", description=__doc__)
    parser.add_argument("--seed", type=up_to(2**32), default=1, help="default: 1")
    parser.add_argument("--steps", type=up_to(10**7), help="in each stage (default: what suits the stage)")
    parser.add_argument("--tables", type=up_to(10**5), default=TABLES, help=f"default: {TABLES}")
    parser.add_argument(
        "--watched",
        type=up_to(10**4),
        default=WATCHED,
        help=f"batches of other bots' games (default: {WATCHED})",
    )
    parser.add_argument("--start", type=Path, help="a weights file to use in place of the first stage")
    parser.add_argument("--work", type=Path, default=ROOT / ".cache/master", help="the checkpoints' folder")
    parser.add_argument("--out", type=Path, default=ROOT / "liarsdice/bots/master/weights.bin")
    args = parser.parse_args(arguments)
    try:
        parameters = read_parameters(args.start.read_bytes()) if args.start else new_parameters(args.seed)
    except (OSError, ValueError) as error:
        parser.error(f"--start: {error}")

    torch.set_num_threads(1)  # the layers are too small to gain from more
    watched = [
        [watching.watch(bot, batch, args.work) for batch in trange(args.watched, desc=f"watching {bot}")]
        for bot in watching.TABLES
    ]
    for number, stage in list(enumerate(STAGES, 1))[1 if args.start else 0 :]:
        resized = stage._replace(steps=args.steps or stage.steps)
        trainer = Trainer(parameters, resized, args.seed, args.tables, watched)
        checkpoint = args.work / f"stage-{number}.pt"
        if checkpoint.exists():
            try:
                trainer.load(checkpoint)
            except ValueError as error:
                parser.error(f"{error}: give those options, or another --work")
        _finish(trainer, checkpoint)
        file = weights_file(trainer.average)
        parameters = read_parameters(file)  # rounded, so that --start gives the same result
    args.out.write_bytes(file)
    print(f"Wrote {args.out}")
    return 0


def _finish(trainer: Trainer, checkpoint: Path) -> None:
    with tqdm(desc=checkpoint.stem, total=trainer.steps, initial=trainer.step, mininterval=5) as bar:
        while trainer.step < trainer.steps:
            bar.set_postfix(trainer.take_step(), refresh=False)
            bar.update()
            if trainer.step % STEPS_PER_CHECKPOINT == 0:
                trainer.save(checkpoint)


if __name__ == "__main__":
    # Tiny floats are slow. This changes the arithmetic of the whole process, so `main` leaves it alone.
    torch.set_flush_denormal(True)
    raise SystemExit(main())
