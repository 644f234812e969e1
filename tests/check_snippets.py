#!/usr/bin/env python3
"""Runs the snippets in reports/faults/, or in the pages given, against its parser.

Each must give the wrong answer that its page claims. It needs the parsers of
`robots-conformance install`, in ROBOTS_CONFORMANCE_HOME.
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count, repeat
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILT = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "debug"
# As an example of the adapters, the program has their parsers, which are built already.
PROGRAM = ROOT / "crates/adapters/examples/snippets.rs"
# These crawlers take seconds to start for each snippet, so give their pages by name.
SLOW = {"scrapy", "crawlee"}
SNIPPET = re.compile(
    r"^To reproduce it(?:, start `robots-conformance host (?P<case>\S+)`[^\n]*)?:\n\n"
    r"(?P<fence>`{3,})(?P<language>\w+)\n(?P<code>.*?)\n(?P=fence)\n\n"
    r"This (?:prints `(?P<line>[^`]+)`|ends in an error(?: that says `(?P<error>[^`]+)`)?"
    r"|fails one of its cases, [^\n]*)\.$",
    re.MULTILINE | re.DOTALL,
)


@dataclass
class Snippet:
    place: str
    parser: str
    language: str
    code: str
    case: str | None
    line: str | None
    error: str | None


def read(page: Path) -> Iterator[Snippet]:
    for fault in re.split(
        r"^## (?=\d+\. )", page.read_text("utf-8"), flags=re.MULTILINE
    )[1:]:
        place = f"{page.name}, fault {fault.partition('.')[0]}"
        found = SNIPPET.search(fault) or sys.exit(f"{place} has no snippet")
        parts = found.group("language", "code", "case", "line", "error")
        yield Snippet(place, page.stem, *parts)


def build(snippets: list[Snippet]) -> None:
    """Builds the command, and the Rust snippets as a program that runs one of them."""
    rust = {n: one for n, one in enumerate(snippets) if one.language == "rust"}
    source = "//! Written by tests/check_snippets.py.\n"
    for n, one in rust.items():
        source += f"mod s{n} {{ // {one.place}\n{one.code}\n"
        source += "pub fn run() { main() }\n}\n"
    arms = "".join(f'"{n}" => s{n}::run(),' for n in rust)
    source += 'fn main() { match &*std::env::var("SNIPPET").unwrap() {'
    source += arms + "_ => unreachable!() } }\n"
    PROGRAM.parent.mkdir(exist_ok=True)
    PROGRAM.write_text(source, "utf-8")
    cargo = "cargo build --quiet --locked --workspace --features heavy --bins --example"
    status = subprocess.call([*cargo.split(), PROGRAM.stem], cwd=ROOT)
    PROGRAM.unlink()
    if status != 0:
        sys.exit("the Rust snippets do not compile")


@contextmanager
def site(case: str | None) -> Iterator[list[str]]:
    """The arguments of a snippet: the address of its case's server, if it fetches."""
    if case is None:
        yield []
        return
    command = [str(BUILT / "robots-conformance"), "host", case]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            address = server.stdout and server.stdout.readline().strip()
            yield [address or sys.exit(f"cannot host {case}")]
        finally:
            server.kill()


def run(number: int, snippet: Snippet, home: Path) -> subprocess.CompletedProcess[str]:
    packages = home / snippet.parser
    if version := re.search(r"-3-(\d+)$", snippet.parser):
        python = f"python3.{version[1]}"
    else:
        python = str(home / "python/bin/python") if packages.exists() else "python3"
    command = {
        "rust": [str(BUILT / "examples" / PROGRAM.stem)],
        "python": [python, "-s", "-"],
        "javascript": ["node", "--input-type=module", "-"],
        "perl": ["perl", "-"],
        "ruby": ["ruby", "-"],
        "sh": ["sh", "-s"],
    }[snippet.language]
    # The hash seeds are those that adapters get.
    settings = {"SNIPPET": str(number), "PYTHONHASHSEED": "0", "PERL_HASH_SEED": "0"}
    settings["PATH"] = f"{BUILT}{os.pathsep}{os.environ['PATH']}"
    with site(snippet.case) as arguments:
        return subprocess.run(
            command + arguments,
            input=snippet.code,
            cwd=packages if packages.exists() else home,
            env=os.environ | settings,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=120,
            check=False,
        )


def rounded(line: str) -> str:
    """`line` with its numbers in one form, since 5 and 5.0 are one answer."""
    return re.sub(r"\d[\d.]*(e[-+]?\d+)?", lambda n: f"{float(n[0]):.6g}", line.strip())


def is_as_claimed(snippet: Snippet, done: subprocess.CompletedProcess[str]) -> bool:
    if snippet.language == "sh":
        return done.returncode == 1 and "\nFAULT 1 of " in done.stdout
    if snippet.line is None:
        is_named = (snippet.error or "") in done.stderr
        return done.returncode != 0 and not done.stdout and is_named
    claim = rounded(snippet.line)
    got, right = claim.partition(": ")[2].split(", expected ")
    return done.returncode == 0 and rounded(done.stdout) == claim and got != right


def main() -> None:
    home = os.environ.get("ROBOTS_CONFORMANCE_HOME") or sys.exit(__doc__)
    packages = Path(home).resolve() / "bundled-parsers"
    pages = [*map(Path, sys.argv[1:])] or [
        page
        for page in sorted(ROOT.glob("reports/faults/*.md"))
        if page.stem not in SLOW
    ]
    snippets = [snippet for page in pages for snippet in read(page)]
    if not snippets:
        sys.exit("there is no snippet to run")
    build(snippets)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = list(pool.map(run, count(), snippets, repeat(packages)))
    wrong = [pair for pair in zip(snippets, runs) if not is_as_claimed(*pair)]
    for snippet, done in wrong:
        claim = snippet.line or f"an error {snippet.error or ''}"
        print(f"{snippet.place} claims `{claim}`, but ends with {done.returncode}:")
        print(done.stdout[-1000:] + done.stderr[-1000:])
    print(f"{len(snippets) - len(wrong)} of {len(snippets)} snippets show their fault")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
