"""Adapter for urllib.robotparser, in Python's standard library.

An argument, if there is one, is the name under which to report it.
"""

import platform
import sys
from collections.abc import Callable
from http.client import HTTPException
from urllib.robotparser import RobotFileParser

from protocol import serve


class Parser:
    name = sys.argv[1] if len(sys.argv) > 1 else "urllib.robotparser"
    # In full, because CPython has replaced this parser in a patch release.
    version = platform.python_version()
    notes = (
        "The version is CPython's, which rewrote this parser in 3.13.14.",
        "It takes lines, which are split as its own fetcher splits them.",
    )
    fetch_rejects = (OSError, HTTPException)

    def __init__(self, robots: bytes, agent: str) -> None:
        self.robots, self.agent = RobotFileParser(), agent
        self.robots.parse(robots.decode("utf-8", "replace").splitlines())

    def allows(self, url: str) -> object:
        return self.robots.can_fetch(self.agent, url)

    def crawl_delay(self) -> object:
        return self.robots.crawl_delay(self.agent)

    def request_rate(self) -> object:
        return self.robots.request_rate(self.agent)

    def sitemaps(self) -> object:
        return self.robots.site_maps()

    @staticmethod
    def fetch(robots_url: str, agent: str) -> Callable[[str], object]:
        robots = RobotFileParser(robots_url)
        robots.read()
        return lambda url: robots.can_fetch(agent, url)


if __name__ == "__main__":
    serve(Parser)
