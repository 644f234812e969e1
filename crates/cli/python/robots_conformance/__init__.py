"""Runs the robots.txt conformance cases under pytest, as one test for each case.

    from robots_conformance import Suite

    def allows(robots: bytes, agent: str, url: str) -> bool: ...

    conformance = Suite(allows)

The `robots-conformance` command does all the judging. It imports the test file again
in the parser's process, so this module stays quick to import and needs no pytest.
"""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from os import PathLike
from typing import Literal

__all__ = ["Suite"]


@dataclass(frozen=True)
class Suite:
    """The cases, for one parser. Paths are relative to pytest's root directory."""

    parser: Callable[[bytes, str, str], bool] | type | str
    """A function or a class at the top level of a module, or `"MODULE:NAME"`."""
    _: KW_ONLY
    snapshot: str | PathLike[str] | None = None
    """The file of accepted answers, which `--write-snapshot` writes."""
    known_failures: str | PathLike[str] | None = None
    """The file that `--write-known-failures` writes, if not the default one."""
    level: Literal["must", "should", "convention", "open"] | None = None
    """Asks only checks of this level and firmer ones."""
    cases: Sequence[str | PathLike[str]] = ()
    """Files or folders of your own cases."""
    timeout: float | None = None
    """The seconds of CPU time that one request may take."""

    def __post_init__(self) -> None:
        if isinstance(self.cases, str | PathLike):
            raise TypeError(f"cases is a list of paths; write cases=[{self.cases!r}]")
