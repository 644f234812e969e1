"""Adapter for fast-robotstxt, which is imported as robotstxt."""

from importlib import metadata

from protocol import serve
from robotstxt import RobotsMatcher  # type: ignore[import-untyped]


class Parser:
    name = "fast-robotstxt"
    version = metadata.version("fast-robotstxt")
    supports = ("caller-normalises",)
    notes = (
        "It is a third party's fork of Google's parser.",
        "It takes text, and its documentation asks for percent-encoded URLs.",
    )

    def __init__(self, robots: bytes, agent: str) -> None:
        self.text, self.agent = robots.decode("utf-8", "replace"), agent
        self.matcher, self.was_asked = RobotsMatcher(), False

    def allows(self, url: str) -> object:
        self.was_asked = True
        return self.matcher.is_allowed(self.text, self.agent, url)

    def crawl_delay(self) -> object:
        # The delay and the rate are those of the last question, so there must be one.
        if not self.was_asked:
            self.allows("https://example.com/")
        return self.matcher.crawl_delay

    def request_rate(self) -> object:
        return self.matcher.request_rate


if __name__ == "__main__":
    serve(Parser)
