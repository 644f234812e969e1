"""Measure the cases and the fuzzer on planted faults. Exits 1 for a missed target."""

import argparse
import shutil
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from command import Command, CommandError
from crawler_faults import CRAWLER_FAULTS
from faults import FAULTS
from measures import INPUTS, MEASURES, STYLES, Bench, Result

RELEASE = Path(__file__).resolve().parents[1] / "target/release/robots-conformance"


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(f"{name:10}{m.says}" for name, m in MEASURES.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("measures", nargs="*", metavar="MEASURE")
    add("--command", default=str(RELEASE), metavar="PATH", help="robots-conformance")
    add("--jobs", type=positive, default=1, metavar="N", help="trials at once")
    add(
        "--only",
        nargs="+",
        default=[],
        metavar="NAME",
        help="faults; of a pair, the added one",
    )
    add(
        "--inputs",
        type=positive,
        metavar="N",
        help=f"in place of {INPUTS} inputs, and of 10 s",
    )
    add("--topic", help="for crawlers, in place of the whole library")
    add("--pairs", type=positive, default=40, metavar="N", help="pairs to try (40)")
    args = parser.parse_args()
    # `--only` swallows the measures that follow it.
    args.measures += [name for name in args.only if name in MEASURES]
    args.only = [name for name in args.only if name not in MEASURES]
    if not args.measures or not set(args.measures) <= set(MEASURES):
        parser.error(f"choose measures from: {', '.join(MEASURES)}")
    names = {*FAULTS, *CRAWLER_FAULTS, *(f"sound-{style}" for style in STYLES)}
    if unknown := [name for name in args.only if name not in names]:
        parser.error(f"no such fault: {', '.join(unknown)}")
    found = shutil.which(args.command)
    if not found and set(args.measures) != {"examples"}:
        parser.error(f"cannot run {args.command}; build it, or give --command")
    args.command = Path(found or args.command).absolute()
    return args


def attempt(trial: Callable[[], Result]) -> Result:
    try:
        return trial()
    except CommandError as error:
        return Result(False, str(error))


def measure(name: str, bench: Bench, pool: ThreadPoolExecutor) -> bool:
    trials = MEASURES[name].trials(bench)
    passed = 0
    for label, result in zip(trials, pool.map(attempt, trials.values()), strict=True):
        passed += result.passed
        print(
            f"{'ok' if result.passed else 'MISS':5}{label}: {result.says}", flush=True
        )
    target = MEASURES[name].target
    # A measure that tried nothing has shown nothing.
    met = bool(trials) and passed >= target * len(trials)
    print(
        f"{name}: {passed} of {len(trials)}; target of {target:.0%} {'met' if met else 'MISSED'}",
        flush=True,
    )
    return met


def main() -> int:
    args = arguments()
    with TemporaryDirectory() as folder, ThreadPoolExecutor(args.jobs) as pool:
        bench = Bench(
            Command(args.command),
            Path(folder),
            args.only,
            args.inputs,
            args.pairs,
            args.topic,
        )
        met = [measure(name, bench, pool) for name in args.measures]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
