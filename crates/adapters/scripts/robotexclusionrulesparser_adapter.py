"""Adapter for robotexclusionrulesparser."""

from collections.abc import Callable
from http.client import HTTPException
from importlib import metadata

import robotexclusionrulesparser as rerp  # type: ignore[import-untyped]
from protocol import serve


class Parser:
    name = "robotexclusionrulesparser"
    version = metadata.version("robotexclusionrulesparser")
    notes = (
        "It is given text, since it would read bytes as Latin-1.",
        "It runs in its default syntax, which adds wildcards to the draft of 1996.",
    )
    fetch_rejects = (OSError, HTTPException, UnicodeError)

    def __init__(self, robots: bytes, agent: str) -> None:
        self.robots, self.agent = rerp.RobotExclusionRulesParser(), agent
        self.robots.parse(robots.decode("utf-8", "replace"))

    def allows(self, url: str) -> object:
        return self.robots.is_allowed(self.agent, url)

    def crawl_delay(self) -> object:
        return self.robots.get_crawl_delay(self.agent)

    def sitemaps(self) -> object:
        return self.robots.sitemaps

    @staticmethod
    def fetch(robots_url: str, agent: str) -> Callable[[str], object]:
        robots = rerp.RobotExclusionRulesParser()
        robots.user_agent = agent
        robots.fetch(robots_url)
        return lambda url: robots.is_allowed(agent, url)


if __name__ == "__main__":
    serve(Parser)
