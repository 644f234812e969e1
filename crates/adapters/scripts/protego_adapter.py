"""Adapter protocol 1 for Protego, the parser in Scrapy."""

import base64
import json
import math
import sys
from importlib.metadata import version
from typing import Any

from protego import Protego

Message = dict[str, Any]

HELLO = {
    "protocol": 1,
    "name": "protego",
    "version": version("protego"),
    "supports": ["crawl-delay", "sitemaps"],
}


def check(request: Message) -> Message:
    text = base64.b64decode(request["robots"]).decode("utf-8", "replace")
    robots = Protego.parse(text)
    agent = request["agent"]
    return {
        "allowed": [robots.can_fetch(url, agent) for url in request["urls"]],
        "crawl_delay": finite(robots.crawl_delay(agent)),
        "sitemaps": list(robots.sitemaps),
    }


def finite(delay: float | None) -> float | None:
    """JSON has no infinity or NaN, and older releases of Protego return both."""
    return delay if delay is not None and math.isfinite(delay) else None


def answer(request: Message) -> Message:
    try:
        if request["op"] == "check":
            return check(request)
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
