"""Adapter for robotspy, which is imported as robots."""

from collections.abc import Callable
from http.client import HTTPException
from importlib import metadata

from protocol import serve
from robots import RobotsParser


class Parser:
    name = "robotspy"
    version = metadata.version("robotspy")
    notes = (
        "It takes text, which is given without a byte order mark, as in its fetcher.",
        "Some of its answers depend on Python's hash seed, which is fixed at 0.",
    )
    fetch_rejects = (OSError, HTTPException)

    def __init__(self, robots: bytes, agent: str) -> None:
        self.robots = RobotsParser.from_string(robots.decode("utf-8-sig", "replace"))
        self.agent = agent

    def allows(self, url: str) -> object:
        return self.robots.can_fetch(self.agent, url)

    def sitemaps(self) -> object:
        return self.robots.sitemaps

    @staticmethod
    def fetch(robots_url: str, agent: str) -> Callable[[str], object]:
        robots = RobotsParser.from_uri(robots_url)
        return lambda url: robots.can_fetch(agent, url)


if __name__ == "__main__":
    serve(Parser)
