"""Puts a Python function or class behind protocol 1. docs/python.md describes both."""

import base64
import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TextIO

Message = dict[str, Any]

# The method that a class has for each feature.
METHODS = {
    "crawl-delay": "crawl_delay",
    "request-rate": "request_rate",
    "sitemaps": "sitemaps",
    "fetch": "fetch",
    "tags": "tags",
}


def take_stdout() -> TextIO:
    """The real standard output. From now on no print, even from C, reaches it."""
    replies = os.fdopen(os.dup(1), "w", encoding="ascii", newline="\n")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return replies


def serve(parser: Any, name: str = "", replies: TextIO | None = None) -> None:
    """Prints the first line, then answers each request."""
    replies = replies or take_stdout()
    about = describe(parser, name)
    print(json.dumps(about), file=replies, flush=True)
    for line in sys.stdin.buffer:
        print(reply(parser, json.loads(line)), file=replies, flush=True)


def describe(parser: Any, name: str) -> Message:
    found = [feature for feature, method in METHODS.items() if hasattr(parser, method)]
    if isinstance(parser, type) and not hasattr(parser, "allows"):
        found.append("no-check")
    return {
        "protocol": 1,
        "name": getattr(parser, "name", name),
        "version": getattr(parser, "version", ""),
        "supports": [*getattr(parser, "supports", []), *found],
        "directives": getattr(parser, "directives", None),
        "notes": getattr(parser, "notes", []),
    }


def reply(parser: Any, request: Message) -> str:
    try:
        return json.dumps(answer(parser, request))
    except Exception as error:  # noqa: BLE001 - whatever the parser raises is a result
        listed = "fetch_rejects" if request["op"] == "fetch" else "rejects"
        is_rejection = isinstance(error, getattr(parser, listed, ()))
        why = f"{type(error).__name__}: {error}"
        return json.dumps({"rejected" if is_rejection else "crashed": why})


def answer(parser: Any, request: Message) -> Message:
    op, agent, urls = request["op"], request["agent"], request.get("urls", [])
    if op == "check":
        robots = base64.b64decode(request["robots"])
        return timed(lambda: check(parser, robots, agent, urls), request.get("repeat"))
    if op == "fetch" and hasattr(parser, op):
        return {"allowed": verdicts(parser.fetch(request["robots_url"], agent), urls)}
    if op == "tags" and hasattr(parser, op):
        page = {**request, "html": base64.b64decode(request["html"])}
        return {"directives": sorted(parser.tags(page))}
    return {"unsupported": f"no operation {op}"}


def timed(work: Callable[[], Message], repeat: int | None) -> Message:
    answers = work()
    if repeat:
        started = time.perf_counter()
        for _ in range(repeat):
            work()
        answers["seconds"] = time.perf_counter() - started
    return answers


def check(parser: Any, robots: bytes, agent: str, urls: list[str]) -> Message:
    if not isinstance(parser, type):
        return {"allowed": verdicts(lambda url: parser(robots, agent, url), urls)}
    parsed = parser(robots, agent)
    answers: Message = {"allowed": verdicts(parsed.allows, urls)}
    if hasattr(parsed, "crawl_delay"):
        answers["crawl_delay"] = finite(parsed.crawl_delay())
    if hasattr(parsed, "request_rate"):
        answers["request_rate"] = rate(parsed.request_rate())
    if hasattr(parsed, "sitemaps"):
        answers["sitemaps"] = list(parsed.sitemaps() or [])
    return answers


def verdicts(allows: Callable[[str], object], urls: Iterable[str]) -> list[object]:
    allowed = [allows(url) for url in urls]
    for verdict in allowed:
        # Its type alone, as an address in its repr would make each crash a new one.
        if not isinstance(verdict, bool):
            kind = type(verdict).__name__
            raise TypeError(f"the verdict is of type {kind}; return True or False")
    return allowed


def finite(number: Any) -> float | None:
    """The number as a finite double, since JSON has no infinity and no NaN."""
    is_finite = number is not None and abs(number) <= sys.float_info.max
    return float(number) if is_finite else None


def rate(pair: Sequence[Any] | None) -> Message | None:
    """The rate of a tuple that begins with requests and seconds."""
    if pair is None or any(finite(number) is None for number in pair[:2]):
        return None
    return {"requests": pair[0], "seconds": pair[1]}
