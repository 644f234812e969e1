"""Adapter protocol 1 for Google's C++ parser, through the jwm.robotstxt binding.

Sitemaps are left out: the binding hands them to callbacks as strict UTF-8, so a
stray byte would raise an error that Google's parser does not have.
"""

import base64
import json
import sys
from importlib.metadata import version
from typing import Any

from jwm.robotstxt.googlebot import RobotsMatcher  # type: ignore[import-untyped]

Message = dict[str, Any]

HELLO = {
    "protocol": 1,
    "name": "google",
    "version": version("jwm.robotstxt"),
    "supports": [],
}


def check(request: Message) -> Message:
    # The binding's stubs say str, but it also takes bytes and passes them on intact.
    robots: Any = base64.b64decode(request["robots"])
    allows = RobotsMatcher().OneAgentAllowedByRobots
    agent = request["agent"]
    return {"allowed": [allows(robots, agent, url) for url in request["urls"]]}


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
