"""Run `robots-conformance` on a planted parser, and read what it reports."""

import json
import shlex
import shutil
import subprocess
import sys
from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from asking import adapter
from model import Request
from registry import Example

SHORT_FUZZ = ("--seed", "1", "--seconds", "3")


class CommandError(Exception):
    """The command ended neither green nor red."""


class Explained(NamedTuple):
    """A fault as the command explains it."""

    id: str
    causes: list[str]
    example: Example
    twin: Example | None


class Run(NamedTuple):
    red: bool
    inputs: int
    seconds: float
    new: list[Example]

    def __str__(self) -> str:
        colour = "red" if self.red else "green"
        return f"{colour}, {len(self.new)} new in {self.inputs} inputs, {self.seconds:.1f} s"


class Crawled(NamedTuple):
    red: bool
    judged: int
    # The title and the cases of each fault, in the order in which to fix them.
    faults: list[tuple[str, list[str]]]


def _request(fields: dict[str, Any]) -> Request:
    urls = fields.get("urls") or filter(None, [fields.get("url")])
    return Request(b64decode(fields["robots"]), fields["agent"], tuple(urls))


def _example(finding: dict[str, Any]) -> Example:
    earlier = tuple(map(_request, finding.get("earlier") or ()))
    return Example(_request(finding), finding.get("asks", "verdict"), earlier)


def _sample(fields: dict[str, Any]) -> Example:
    expected = fields["expected"]
    asks = "verdict" if isinstance(expected, str) else next(iter(expected))
    return _example({**fields, "asks": asks})


def _fault(fields: dict[str, Any]) -> Explained:
    causes = [*filter(None, [fields["cause"]]), *fields.get("causes", [])]
    twin = fields["twin"] and _sample(fields["twin"])
    return Explained(fields["id"], causes, _sample(fields), twin)


def spelt(*faults: str) -> str:
    return shlex.join(adapter(*faults))


class Command(NamedTuple):
    path: Path

    def _run(
        self, folder: Path, *arguments: str, jobs: int = 1
    ) -> subprocess.CompletedProcess[str]:
        # One job each: the bench spreads its trials over the cores itself.
        line = [str(self.path), *arguments, "--jobs", str(jobs)]
        done = subprocess.run(
            line, cwd=folder, capture_output=True, text=True, check=False
        )
        if done.returncode not in (0, 1):
            raise CommandError(
                f"status {done.returncode}: {done.stderr.strip()[:200]!r}"
            )
        return done

    def fails_must(self, fault: str) -> bool:
        with TemporaryDirectory() as folder:
            done = self._run(
                Path(folder), "test", "--command", spelt(fault), "--level", "must"
            )
        return done.returncode == 1

    def faults(self, *faults: str) -> list[Explained]:
        """What the cases come to, or else what a short fuzz does."""
        with TemporaryDirectory() as folder:
            parser = ("--command", spelt(*faults), "--format", "json")
            done = self._run(Path(folder), "test", *parser)
            found = json.loads(done.stdout)["parsers"][0]["faults"]
            if not found:
                done = self._run(Path(folder), "fuzz", *parser, *SHORT_FUZZ)
                each = (f["fault"] for f in json.loads(done.stdout)["findings"])
                found = {fault["id"]: fault for fault in each if fault}.values()
        return [_fault(fields) for fields in found]

    def test_crawler(self, start: str, fault: str | None, *flags: str) -> Crawled:
        """`start` is the placeholder that the crawler takes."""
        script = Path(__file__).resolve().with_name("planted_crawler.py")
        words = [sys.executable, "-S", str(script), "{agent}", start]
        crawler = shlex.join(words + ([fault] if fault else []))
        with TemporaryDirectory() as folder:
            arguments = ["test", "--crawler", crawler, *flags, "--format", "json"]
            # A crawler spends much of its time waiting, which two jobs overlap.
            done = self._run(Path(folder), *arguments, jobs=2)
        try:
            [result] = json.loads(done.stdout)["parsers"]
        except ValueError:
            raise CommandError(f"no report: {done.stderr.strip()[:200]!r}") from None
        judged = sum(sum(case.get("judged", {}).values()) for case in result["cases"])
        faults = [(found["title"], found["cases"]) for found in result["faults"]]
        return Crawled(done.returncode == 1, judged, faults)

    def fuzz_in(self, folder: Path, faults: list[str], *flags: str) -> Run:
        done = self._run(
            folder, "fuzz", "--command", spelt(*faults), *flags, "--format", "json"
        )
        try:
            report = json.loads(done.stdout)
        except ValueError:
            raise CommandError(f"no report: {done.stderr.strip()[:200]!r}") from None
        new = [f for f in report["findings"] if f["kind"] == "fault" and not f["known"]]
        return Run(
            done.returncode == 1,
            report["inputs"],
            report["seconds"],
            [*map(_example, new)],
        )

    def fuzz(self, faults: list[str], *flags: str, start: Path | None = None) -> Run:
        """Fuzz in a folder of its own: an empty one, or a copy of `start`."""
        with TemporaryDirectory() as folder:
            if start:
                shutil.copytree(start, folder, dirs_exist_ok=True)
            return self.fuzz_in(Path(folder), faults, *flags)
