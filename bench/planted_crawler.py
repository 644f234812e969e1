"""The sound crawler, or one with a fault.

Usage: planted_crawler.py TOKEN START [FAULT], where START is a URL or a file of URLs.
"""

import sys
from pathlib import Path

from crawler import Crawler
from crawler_faults import CRAWLER_FAULTS


def main(agent: str, start: str, fault: str | None = None) -> None:
    follows_links = start.startswith("http://")
    urls = [start] if follows_links else Path(start).read_text("utf-8").splitlines()
    crawler = CRAWLER_FAULTS[fault].crawler if fault else Crawler
    crawler(agent, follows_links).crawl(urls)


if __name__ == "__main__":
    main(*sys.argv[1:])
