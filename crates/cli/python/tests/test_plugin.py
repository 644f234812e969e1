"""The plugin, from an installed wheel, on a toy parser and a few cases."""

import subprocess
import sys
from pathlib import Path

import pytest

pytest_plugins = ["pytester"]

CASES = r"""
version: 1
topic: toy
cases:
- {id: toy-plain, fact: A rule blocks., level: must, sources: [ours],
   robots: 'User-agent: *\nDisallow: /a\n', checks: [{disallow: /a}, {allow: /b}]}
- {id: toy-capitals, fact: A key may be in capitals., level: must, sources: [ours],
   robots: 'User-agent: *\nDISALLOW: /a\n', checks: [{disallow: /a}]}
- {id: toy-abort, fact: Any path may be asked., level: must, sources: [ours],
   robots: 'User-agent: *\nDisallow: /a\n', checks: [{allow: /x-kill}]}
- {id: toy-delay, fact: A delay is read., level: must, sources: [ours],
   robots: 'User-agent: *\nCrawl-delay: 5\n', checks: [{delay: 5}]}
"""
PARSER = """
import os

def allows(robots, agent, url):
    with open("runs", "a") as runs:
        print(os.getppid(), file=runs)
    if url.endswith("kill"):
        os._exit(3)
    return not (b"Disallow: /a" in robots and "/a" in url)
"""
MENDED = PARSER.replace(
    'b"Disallow: /a" in robots', 'b"disallow: /a" in robots.lower()'
)


def set_up(pytester: pytest.Pytester, arguments: str = "allows") -> None:
    pytester.makeini("[pytest]\npythonpath = lib\naddopts = --import-mode=importlib")
    pytester.makefile(".yaml", cases=CASES)
    pytester.makepyfile(
        **{"lib/mine": PARSER},
        test_robots=f"""
        import mine
        from robots_conformance import Suite

        def allows(*question):
            return mine.allows(*question)

        conformance = Suite({arguments}, cases=["cases.yaml"])
        """,
    )


@pytest.mark.parametrize("workers", ["0", "2"])
def test_one_run_gives_a_test_for_each_case(
    pytester: pytest.Pytester, workers: str
) -> None:
    set_up(pytester)
    result = pytester.runpytest_subprocess("-k", "toy-", "-n", workers)
    result.assert_outcomes(passed=1, failed=2, skipped=1)
    result.stdout.fnmatch_lines(["*DISALLOW: /a*", "*assert not allows(*"])
    result.stdout.fnmatch_lines(["*= robots-conformance =*"])
    assert len(set(Path("runs").read_text().split())) == 1


def test_known_failures_are_xfailed_until_they_pass(pytester: pytest.Pytester) -> None:
    set_up(pytester)
    pytester.runpytest_subprocess("-k", "toy-", "--write-known-failures")
    result = pytester.runpytest_subprocess("-k", "toy-")
    result.assert_outcomes(passed=1, xfailed=2, skipped=1)
    pytester.makepyfile(**{"lib/mine": MENDED})
    case = "test_robots.py::conformance::toy::toy-capitals"
    pytester.runpytest_subprocess(case).assert_outcomes(failed=1)


def test_the_snapshot_is_the_commands(pytester: pytest.Pytester) -> None:
    set_up(pytester, "allows, snapshot='mine.snap'")
    result = pytester.runpytest_subprocess("-k", "toy-", "--write-snapshot")
    result.assert_outcomes(passed=1, xfailed=2, skipped=1)
    command = str(Path(sys.executable).with_name("robots-conformance"))
    arguments = "--python=lib/mine.py:allows --cases=cases.yaml --topic=toy"
    subprocess.check_call([command, "test", "--snapshot=mine.snap", *arguments.split()])
    pytester.makepyfile(**{"lib/mine": MENDED})
    result = pytester.runpytest_subprocess("-k", "toy-capitals or snapshot")
    result.assert_outcomes(failed=2)
    result.stdout.fnmatch_lines(["toy::toy-capitals", "- FAIL /a => allow*"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("lambda *question: True", "*define it at the top level of a module*"),
        ("'mine:other'", "*has no function or class other*"),
    ],
)
def test_a_mistake_is_one_error(
    pytester: pytest.Pytester, arguments: str, words: str
) -> None:
    set_up(pytester, arguments)
    result = pytester.runpytest_subprocess("-k", "toy-")
    result.assert_outcomes(errors=1, skipped=3)
    result.stdout.fnmatch_lines([words])
