"""The pytest plugin: maps one run of the command to a test for each case."""

import json
import sqlite3
import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from . import Suite, command

# These go to the command as they are.
OPTIONS = {
    "--write-snapshot": "accept the parser's answers, in the Suite's snapshot",
    "--write-known-failures": "accept the parser's failures, if it has no snapshot",
}
SHARED = "robots_conformance_folder"
SUMMARY = "robots_conformance_summary"
FOLDER = pytest.StashKey[str]()
# Windows allows a command line 32,767 characters.
LONGEST_SELECTION = 25_000
LONGEST_WAIT = 24 * 60 * 60


class Cases(pytest.Collector):
    """One `Suite`."""

    def __init__(self, *, suite: Suite, **node: Any) -> None:
        super().__init__(**node)
        self.suite = suite
        self.topics: dict[str, list[str]] = {}

    def collect(self) -> Iterator[pytest.Collector | pytest.Item]:
        try:
            listed = command.list_cases(self.suite, self.config.rootpath)
        except command.CommandError as error:
            raise self.CollectError(error) from None
        self.topics.clear()
        for topic, id in listed:
            self.topics.setdefault(topic, []).append(id)
        yield from (Topic.from_parent(self, name=topic) for topic in self.topics)
        if self.suite.snapshot is not None:
            yield Snapshot.from_parent(self, name="snapshot")

    @cached_property
    def document(self) -> dict[str, Any]:
        folder = getattr(self.config, "workerinput", {}).get(SHARED, "")
        is_shared = folder and Path(folder).is_dir()
        return once(Path(folder), self.nodeid, self.run) if is_shared else self.run()

    def run(self) -> dict[str, Any]:
        options = [option for option in OPTIONS if self.config.getoption(option)]
        ours = [item for item in self.session.items if item.getparent(Cases) is self]
        ids = [item.name for item in ours if isinstance(item, Case)]
        # Where only the snapshot's test is selected, it is about every case.
        is_part = 0 < len(ids) < sum(map(len, self.topics.values()))
        selection = f"--case={','.join(ids)}"
        if is_part and len(selection) <= LONGEST_SELECTION:
            options.append(selection)
        try:
            return command.judge(self.suite, self.config.rootpath, options)
        except command.CommandError as error:
            return {"error": str(error)}


class Topic(pytest.Collector):
    def collect(self) -> Iterator[pytest.Item]:
        assert isinstance(self.parent, Cases)
        ids = self.parent.topics[self.name]
        return (Case.from_parent(self, name=id) for id in ids)


class Judged(pytest.Item):
    """A test whose result is in the command's JSON."""

    @property
    def cases(self) -> Cases:
        cases = self.getparent(Cases)
        assert cases
        return cases

    @property
    def document(self) -> dict[str, Any]:
        return self.cases.document

    @property
    def lacks_snapshot(self) -> bool:
        snapshot = self.cases.suite.snapshot
        return snapshot is not None and not (self.config.rootpath / snapshot).exists()

    def setup(self) -> None:
        if "error" not in self.document:
            return
        # One error is enough to be red; hundreds of copies would bury it.
        if self.document.get("is_told"):
            pytest.skip("the parser could not be judged")
        self.document["is_told"] = True
        pytest.fail(self.document["error"], pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.nodeid.split("::", 1)[-1]


class Case(Judged):
    def runtest(self) -> None:
        (parser,) = self.document["parsers"]
        (result,) = (case for case in parser["cases"] if case["id"] == self.name)
        if result["status"] == "differs" and self.lacks_snapshot:
            return  # A choice on an open question has nothing to differ from yet.
        for problem in self.document["problems"]:
            if problem["id"] == self.name:
                pytest.fail(problem["message"], pytrace=False)
        if self.name in self.document["known"]:
            titles = [f["title"] for f in parser["faults"] if self.name in f["cases"]]
            pytest.xfail(" ".join(titles) or "a known failure")
        if result["status"] == "skipped":
            reasons = (why for _, why in result.get("skipped", []))
            pytest.skip(next(reasons, "not asked"))


class Snapshot(Judged):
    def runtest(self) -> None:
        if diff := self.document["snapshot_diff"]:
            why = f"The answers have changed (- snapshot, + now):\n{diff}"
            why = "There is no snapshot yet." if self.lacks_snapshot else why
            accept = "To accept today's answers, run pytest with --write-snapshot."
            pytest.fail(f"{why}\n{accept}", pytrace=False)


def once(folder: Path, key: str, make: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """What `make` gives in the first of pytest-xdist's workers to ask.

    SQLite is the standard library's one lock that works everywhere, and that a worker
    gives up when it dies.
    """
    with closing(sqlite3.connect(folder / "runs", LONGEST_WAIT)) as runs, runs:
        runs.execute("BEGIN EXCLUSIVE")
        runs.execute("CREATE TABLE IF NOT EXISTS runs (key, document)")
        row = runs.execute("SELECT document FROM runs WHERE key = ?", [key]).fetchone()
        document: dict[str, Any] = json.loads(row[0]) if row else make()
        if not row:
            runs.execute("INSERT INTO runs VALUES (?, ?)", [key, json.dumps(document)])
    return document


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("robots-conformance")
    for option, text in OPTIONS.items():
        group.addoption(option, action="store_true", help=text)


def pytest_pycollect_makeitem(
    collector: pytest.Collector, name: str, obj: object
) -> Cases | None:
    if not isinstance(obj, Suite):
        return None
    return Cases.from_parent(collector, name=name, suite=obj)


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    """Gives all of pytest-xdist's workers one folder."""
    if FOLDER not in node.config.stash:
        folder = tempfile.TemporaryDirectory(prefix="robots-conformance-")
        node.config.add_cleanup(folder.cleanup)
        node.config.stash[FOLDER] = folder.name
    node.workerinput[SHARED] = node.config.stash[FOLDER]


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, None]:
    """Puts the summary on failed reports, as only those leave a worker."""
    report = (yield).get_result()
    if isinstance(item, Judged) and report.when == "call" and report.failed:
        setattr(report, SUMMARY, item.document.get("summary"))
        # Or the short summary, which is not cut in CI, repeats the whole failure.
        if crash := getattr(report.longrepr, "reprcrash", None):
            crash.message = crash.message.partition("\n")[0]


def pytest_terminal_summary(terminalreporter: Any) -> None:
    failed = terminalreporter.stats.get("failed", [])
    for summary in dict.fromkeys(getattr(report, SUMMARY, "") for report in failed):
        if summary:
            terminalreporter.section("robots-conformance")
            terminalreporter.line(summary.rstrip())
