"""Turns a `Suite` into runs of the command, and reads what they print."""

import inspect
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

from . import Suite

NAME = "robots-conformance"


class CommandError(Exception):
    """The command judged nothing, for the reason given."""


def list_cases(suite: Suite, root: Path) -> list[tuple[str, str]]:
    """The topic and the id of each case."""
    lines = _run(["--list", *_selection(suite)], root).stdout.split()
    return [(topic, id) for topic, _, id in (line.partition("::") for line in lines)]


def judge(suite: Suite, root: Path, options: Sequence[str]) -> dict[str, Any]:
    """The JSON of `test`."""
    ran = _run(
        [
            "--format=json",
            f"--python={_target(suite.parser)}",
            f"--interpreter={sys.executable}",
            *_given(snapshot=suite.snapshot, known_failures=suite.known_failures),
            *_given(timeout=suite.timeout),
            *_selection(suite),
            *options,
        ],
        root,
    )
    document: dict[str, Any] = json.loads(ran.stdout)
    is_explained = document["problems"] or document["snapshot_diff"]
    if ran.returncode > 1 or (ran.returncode and not is_explained):
        raise _failure(ran)
    return document


def _selection(suite: Suite) -> list[str]:
    return [*_given(level=suite.level), *(f"--cases={path}" for path in suite.cases)]


def _given(**options: object) -> list[str]:
    given = {name: value for name, value in options.items() if value is not None}
    return [f"--{name.replace('_', '-')}={value}" for name, value in given.items()]


def _target(parser: Any) -> str:
    """What `--python` takes. A file, as pytest may import it under any name."""
    if isinstance(parser, str):
        return parser
    if "<" in getattr(parser, "__qualname__", "<"):
        raise CommandError(
            "the parser runs in a process of its own, which cannot import a lambda, a "
            "partial or a nested function; define it at the top level of a module"
        )
    module = inspect.getmodule(parser)
    file = getattr(module, "__file__", None) or ""
    return (
        f"{file if file.endswith('.py') else parser.__module__}:{parser.__qualname__}"
    )


def _program() -> str:
    """The command of this very wheel, whether or not its environment is active."""
    files = metadata.files(NAME) or []
    ours = [Path(file.locate()) for file in files if file.stem == NAME]
    found = next((str(path) for path in ours if path.exists()), shutil.which(NAME))
    if not found:
        raise CommandError(f"the {NAME} command is missing; install its wheel again")
    return found


def _run(arguments: Sequence[str], root: Path) -> subprocess.CompletedProcess[str]:
    # The parser's process must find what this one finds, as by pytest's `pythonpath`.
    path = os.pathsep.join(os.path.abspath(folder) for folder in sys.path)
    ran = subprocess.run(
        [_program(), "test", *arguments],
        cwd=root,
        env={**os.environ, "PYTHONPATH": path, "NO_COLOR": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if not ran.stdout:
        raise _failure(ran)
    return ran


def _failure(ran: subprocess.CompletedProcess[str]) -> CommandError:
    # Lines of progress may come before the error.
    why = ran.stderr.split("error: ", 1)[-1].strip()
    return CommandError(why or f"{NAME} ended with status {ran.returncode}")
