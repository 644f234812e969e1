"""Adapter for Google's C++ parser, through the jwm.robotstxt binding.

Sitemaps are left out: the binding hands them to callbacks as strict UTF-8, so a
stray byte would raise an error that Google's parser does not have.
"""

from importlib import metadata
from typing import Any

from jwm.robotstxt.googlebot import RobotsMatcher  # type: ignore[import-untyped]
from protocol import serve


class Parser:
    name = "google"
    version = metadata.version("jwm.robotstxt")
    supports = ("caller-normalises",)
    notes = (
        "The version is that of jwm.robotstxt, an individual's binding, not Google's.",
        "Google's README requires URLs in the form of RFC 3986.",
        "It reads Sitemap lines, but they are not asked for through this binding.",
    )

    # The binding's stubs say str, but it also takes bytes and passes them on intact.
    def __init__(self, robots: Any, agent: str) -> None:
        self.robots, self.agent, self.matcher = robots, agent, RobotsMatcher()

    def allows(self, url: str) -> object:
        return self.matcher.OneAgentAllowedByRobots(self.robots, self.agent, url)


if __name__ == "__main__":
    serve(Parser)
