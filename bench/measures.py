"""The measures: which trials each one runs, and how many must pass."""

from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import pairing
from asking import ask, is_due_to
from command import Command, Explained, Run, spelt
from crawler_faults import CRAWLER_FAULTS
from faults import FAULTS
from registry import Kind

INPUTS = 10_000
SMALL = 120
STYLES = {"list": "{urls}", "links": "{url}"}


class Result(NamedTuple):
    passed: bool
    says: str


Trials = dict[str, Callable[[], Result]]


class Bench:
    """Each trial is a method that takes the names of its faults."""

    def __init__(
        self,
        command: Command,
        folder: Path,
        only: list[str],
        inputs: int | None,
        pairs: int,
        topic: str | None,
    ) -> None:
        self.command = command
        self.folder = folder
        self.only = only
        self.timed = inputs is None
        self.inputs = inputs or INPUTS
        self.pairs = pairs
        self.topic = ["--topic", topic] if topic else []
        self._locks = {name: Lock() for name in FAULTS}
        self._accepted: set[str] = set()
        self._explained: dict[str, list[Explained]] = {}

    def each(
        self, trial: Callable[["Bench", str], Result], *kinds: Kind, label: str = "{}"
    ) -> Trials:
        names = [n for n in pairing.of_kind(*kinds) if not self.only or n in self.only]
        return {label.format(name): partial(trial, self, name) for name in names}

    def _budget(self, seed: int, scale: float = 1) -> list[str]:
        return ["--seed", str(seed), "--inputs", str(max(1, int(self.inputs * scale)))]

    def _timed(self, seconds: int) -> list[str]:
        if self.timed:
            return ["--seed", "1", "--seconds", str(seconds)]
        return self._budget(1, seconds / 10)

    def _accept(self, name: str) -> Path:
        """A folder whose corpus holds the fault's findings, made once."""
        folder = self.folder / name
        with self._locks[name]:
            if name not in self._accepted:
                (folder / "corpus" / "findings").mkdir(parents=True, exist_ok=True)
                self.command.fuzz_in(folder, [name], *self._budget(1), "--accept")
                self._accepted.add(name)
        return folder

    def example(self, name: str) -> Result:
        example = FAULTS[name].example
        sound, planted = ask(example), ask(example, name)
        return Result(sound != planted, f"{planted}, not {sound}")

    def regression(self, name: str) -> Result:
        base = pairing.base_for(name)
        fuzz = partial(self.command.fuzz, [base, name], "--baseline", spelt(base))
        run = fuzz(*self._timed(1))
        if not run.red:
            run = fuzz(*self._timed(10))
        due = _count_due(run, name, base)
        passed = run.red and 0 < due == len(run.new)
        return Result(passed, f"on {base}: {run}; {due} due to it")

    def unchanged(self, name: str) -> Result:
        run = self.command.fuzz([name], "--baseline", spelt(name), *self._timed(1))
        return Result(not run.red, str(run))

    def pair(self, base: str, added: str) -> Result:
        start = self._accept(base)
        for scale in (0.1, 1):
            run = self.command.fuzz([base, added], *self._budget(2, scale), start=start)
            # Red alone proves nothing: the accepted fault may have come up as new.
            due = _count_due(run, added, base)
            if run.red and due:
                break
        return Result(run.red and due > 0, f"{run}; {due} due to the second")

    def repeat(self, name: str) -> Result:
        run = self.command.fuzz([name], *self._budget(2), start=self._accept(name))
        return Result(not run.red, str(run))

    def sound(self, name: str) -> Result:
        run = self.command.fuzz([name], *self._budget(1))
        return Result(not run.red and not run.new, str(run))

    def rare(self, name: str) -> Result:
        run = self.command.fuzz([name], *self._budget(1))
        if not run.new:
            return Result(False, str(run))
        first = run.new[0].request
        size = f"the first has {len(first.robots)} bytes and {len(first.urls)} URLs"
        return Result(run.red and len(run.new) <= 3, f"{run}; {size}")

    def grouped(self, name: str) -> Result:
        faults = self._faults(name)
        causes = [cause for fault in faults for cause in fault.causes]
        named = f"; causes: {', '.join(causes)}" if causes else ""
        return Result(0 < len(faults) <= 2, _ids(faults) + named)

    def shown(self, name: str) -> Result:
        if not (faults := self._faults(name)):
            return Result(False, _ids(faults))
        first = faults[0]
        size = len(first.example.request.robots)
        flaws = {
            "is large": size > SMALL and not first.id.endswith("-size"),
            "does not reproduce": ask(first.example, name) == ask(first.example),
            "has no twin": not first.twin or ask(first.twin, name) != ask(first.twin),
        }
        found = [flaw for flaw, holds in flaws.items() if holds]
        return Result(not found, f"{first.id}, {size} bytes {', '.join(found)}".strip())

    def _faults(self, name: str) -> list[Explained]:
        if name not in self._explained:
            self._explained[name] = self.command.faults(name)
        return self._explained[name]

    def separate(self, *names: str) -> Result:
        faults = self.command.faults(*names)

        def shows_alone(name: str, fault: Explained) -> bool:
            return ask(fault.example, name) != ask(fault.example)

        first, second = ([f for f in faults if shows_alone(n, f)] for n in names)
        return Result(any(a != b for a in first for b in second), _ids(faults))

    def clause(self, name: str) -> Result:
        caught = self.command.fails_must(name)
        return Result(caught, "fails" if caught else "passes every `must` check")

    def sound_crawler(self, style: str) -> Result:
        run = self.command.test_crawler(STYLES[style], None, *self.topic)
        return Result(not run.red, f"{len(run.faults)} faults in {run.judged} checks")

    def faulty_crawler(self, name: str, style: str) -> Result:
        fault = CRAWLER_FAULTS[name]
        start = STYLES["links" if fault.needs_links else style]
        run = self.command.test_crawler(start, name, *fault.flags, *self.topic)
        if not run.faults:
            return Result(False, f"no fault in {run.judged} checks")
        title, cases = run.faults[0]
        says = f"{len(run.faults)} faults; the first: {title}"
        return Result(run.red and fault.case in cases, says)


def _ids(faults: list[Explained]) -> str:
    return ", ".join(fault.id for fault in faults) or "not caught"


def _count_due(run: Run, added: str, base: str) -> int:
    return sum(is_due_to(example, added, base) for example in run.new)


def _baseline(bench: Bench) -> Trials:
    changed = bench.each(Bench.regression, "rare", "stateful", "crashing")
    return changed | bench.each(
        Bench.unchanged, "broad", "stateful", label="{} against itself"
    )


def _pairs(bench: Bench) -> Trials:
    chosen = islice(pairing.pairs(bench.only), bench.pairs)
    return {" + ".join(pair): partial(bench.pair, *pair) for pair in chosen}


def _explained(trial: Callable[[Bench, str], Result], bench: Bench) -> Trials:
    kinds = {fault.kind for fault in FAULTS.values()} - {"sound"}
    return bench.each(trial, *(kinds if bench.only else ["everyday"]))


def _separate(bench: Bench) -> Trials:
    chosen = islice(pairing.independent(bench.only), bench.pairs)
    return {" + ".join(pair): partial(bench.separate, *pair) for pair in chosen}


def _crawlers(bench: Bench) -> Trials:
    trials: Trials = {
        f"sound-{style}": partial(bench.sound_crawler, style) for style in STYLES
    }
    for name, style in zip(CRAWLER_FAULTS, cycle(STYLES)):
        trials[name] = partial(bench.faulty_crawler, name, style)
    return {
        n: trial for n, trial in trials.items() if not bench.only or n in bench.only
    }


def _examples(bench: Bench) -> Trials:
    return bench.each(Bench.example, *{fault.kind for fault in FAULTS.values()})


class Measure(NamedTuple):
    says: str
    trials: Callable[[Bench], Trials]
    target: float = 1


MEASURES = {
    "examples": Measure("each fault shows on its own example", _examples),
    "baseline": Measure("against a baseline, red for a regression alone", _baseline),
    "pairs": Measure("an accepted fault hides no other", _pairs),
    "repeats": Measure(
        "an accepted fault stays green on another seed",
        lambda b: b.each(Bench.repeat, "broad"),
        0.75,
    ),
    "sound": Measure(
        "a sound parser gets no fault", lambda b: b.each(Bench.sound, "sound")
    ),
    "rare": Measure(
        "a rare fault comes as one to three findings",
        lambda b: b.each(Bench.rare, "rare"),
    ),
    "faults": Measure(
        "one bug comes out as one or two faults",
        partial(_explained, Bench.grouped),
        0.9,
    ),
    "twins": Measure(
        "its first example is small, reproduces alone, and has a twin that passes",
        partial(_explained, Bench.shown),
        0.9,
    ),
    "separate": Measure("two bugs come out as separate faults", _separate, 0.9),
    "crawlers": Measure(
        "a sound crawler is green, and the first fault of any other is the planted one",
        _crawlers,
    ),
    "clauses": Measure(
        "breaking one clause fails `--level must`",
        lambda b: b.each(Bench.clause, "clause"),
    ),
}
