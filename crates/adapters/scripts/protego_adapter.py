"""Adapter for Protego, the parser in Scrapy."""

from importlib import metadata

from protego import Protego
from protocol import serve


class Parser:
    name = "protego"
    version = metadata.version("protego")
    notes = ("It takes text, which is given without a byte order mark, as in Scrapy.",)

    def __init__(self, robots: bytes, agent: str) -> None:
        self.robots = Protego.parse(robots.decode("utf-8-sig", "replace"))
        self.agent = agent

    def allows(self, url: str) -> object:
        return self.robots.can_fetch(url, self.agent)

    def crawl_delay(self) -> object:
        return self.robots.crawl_delay(self.agent)

    def request_rate(self) -> object:
        return self.robots.request_rate(self.agent)

    def sitemaps(self) -> object:
        return self.robots.sitemaps


if __name__ == "__main__":
    serve(Parser)
