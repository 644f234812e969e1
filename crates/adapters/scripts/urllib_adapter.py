"""Adapter protocol 1 for urllib.robotparser, in Python's standard library."""

import base64
import json
import platform
import sys
from http.client import HTTPException
from typing import Any
from urllib.robotparser import RobotFileParser

Message = dict[str, Any]

HELLO = {
    "protocol": 1,
    "name": "urllib.robotparser",
    # In full, because CPython has replaced this parser in a patch release.
    "version": platform.python_version(),
    "supports": ["crawl-delay", "sitemaps", "fetch"],
}


def check(request: Message) -> Message:
    text = base64.b64decode(request["robots"]).decode("utf-8", "replace")
    robots = RobotFileParser()
    robots.parse(text.splitlines())  # The same split as in read().
    return {
        "allowed": verdicts(robots, request),
        "crawl_delay": seconds(robots.crawl_delay(request["agent"])),
        "sitemaps": robots.site_maps() or [],
    }


def fetch(request: Message) -> Message:
    robots = RobotFileParser(request["robots_url"])
    try:
        robots.read()
    except (OSError, HTTPException) as error:
        return {"rejected": f"{type(error).__name__}: {error}"}
    return {"allowed": verdicts(robots, request)}


def verdicts(robots: RobotFileParser, request: Message) -> list[bool]:
    return [robots.can_fetch(request["agent"], url) for url in request["urls"]]


def seconds(delay: Any) -> float | None:
    """The parser's delay is an integer of any size; the protocol's is a double."""
    return None if delay is None or delay > sys.float_info.max else float(delay)


def answer(request: Message) -> Message:
    try:
        if request["op"] == "check":
            return check(request)
        if request["op"] == "fetch":
            return fetch(request)
    except Exception as error:  # noqa: BLE001 - whatever the parser raises is a result
        return {"crashed": f"{type(error).__name__}: {error}"}
    return {"unsupported": f"no operation {request['op']}"}


def main() -> None:
    replies = sys.stdout
    sys.stdout = sys.stderr  # A stray print must not pass for a reply.
    print(json.dumps(HELLO), file=replies, flush=True)
    for line in sys.stdin.buffer:
        print(json.dumps(answer(json.loads(line))), file=replies, flush=True)


if __name__ == "__main__":
    main()
