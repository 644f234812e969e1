"""Scrapy, set up to obey robots.txt. Usage: scrapy_crawler.py URLS_FILE TOKEN"""

import sys
from pathlib import Path

from scrapy import Spider
from scrapy.crawler import CrawlerProcess
from scrapy.http import Response


class ListedPages(Spider):
    name = "listed-pages"

    def parse(self, response: Response, **kwargs: object) -> None:
        pass


def main(urls_file: str, token: str) -> None:
    process = CrawlerProcess(
        {
            "ROBOTSTXT_OBEY": True,
            "USER_AGENT": token,
            "LOG_LEVEL": "ERROR",
            # The cookie middleware downloads the public suffix list.
            "COOKIES_ENABLED": False,
            "HTTPPROXY_ENABLED": False,
            # These two listen on ports of their own.
            "REMOTE_CONTROL_ENABLED": False,
            "TELNETCONSOLE_ENABLED": False,
        }
    )
    urls = Path(urls_file).read_text(encoding="utf-8").splitlines()
    process.crawl(ListedPages, start_urls=urls)
    process.start()


if __name__ == "__main__":
    main(*sys.argv[1:])
