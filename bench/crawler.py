"""A sound crawler. Each method is a place for a fault to override."""

import gzip
import time
from collections import deque
from contextlib import closing
from html.parser import HTMLParser
from http.client import HTTPConnection, HTTPException, HTTPMessage
from typing import NamedTuple
from urllib.parse import quote, urljoin, urlsplit

import pipeline
from model import Request

ALLOW_ALL = b""
DISALLOW_ALL = b"User-agent: *\nDisallow: /\n"
VALUED = ("max-snippet", "max-image-preview", "max-video-preview", "unavailable_after")
PRINTABLE = "".join(map(chr, range(33, 127)))


class Response(NamedTuple):
    url: str
    status: int
    headers: HTTPMessage
    body: bytes


class Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.links: list[str] = []
        self.meta: list[tuple[str, str]] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in reversed(attrs)}
        if tag == "a" and "href" in values:
            self.links.append(values["href"])
        elif tag == "meta":
            name = values.get("name", "").strip().lower()
            self.meta.append((name, values.get("content", "")))
        elif tag in ("title", "textarea"):
            self.set_cdata_mode(tag)


class Crawler:
    robots_path = "/robots.txt"
    robots_method = "GET"
    redirects: tuple[int, ...] = (301, 302, 303, 307, 308)
    most_redirects = 5
    timeout = 30.0

    def __init__(self, agent: str, follows_links: bool) -> None:
        self.agent = agent
        self.follows_links = follows_links
        self.files: dict[str, bytes] = {}
        self.last_request: dict[str, float] = {}
        self.queue: deque[str] = deque()

    def headers(self, url: str) -> dict[str, str]:
        return {"User-Agent": f"{self.agent}/1.0", "Accept-Encoding": "gzip"}

    def request(self, url: str, method: str = "GET") -> Response:
        parts = urlsplit(url)
        if parts.hostname != "127.0.0.1":
            raise OSError(f"{url} is not on loopback")
        target = quote(pipeline.locate.run(url.encode()), PRINTABLE)
        with closing(HTTPConnection(parts.netloc, timeout=self.timeout)) as connection:
            connection.request(method, target, headers=self.headers(url))
            reply = connection.getresponse()
            return Response(url, reply.status, reply.headers, reply.read())

    def location(self, response: Response) -> str | None:
        target = response.headers["Location"]
        is_redirect = target and response.status in self.redirects
        return urljoin(response.url, target) if is_redirect else None

    def download(self, url: str) -> Response:
        response = self.request(url, self.robots_method)
        for _ in range(self.most_redirects):
            if not (target := self.location(response)):
                break
            response = self.request(target, self.robots_method)
        return response

    def decode(self, response: Response) -> bytes:
        is_packed = response.headers["Content-Encoding"] == "gzip"
        return gzip.decompress(response.body) if is_packed else response.body

    def policy(self, response: Response) -> bytes:
        if response.status >= 500:
            return DISALLOW_ALL
        return self.decode(response) if response.status < 300 else ALLOW_ALL

    def on_error(self, error: Exception) -> bytes:
        return DISALLOW_ALL

    def site(self, url: str) -> str:
        return urlsplit(url).netloc

    def file(self, url: str) -> bytes:
        site = self.site(url)
        if site not in self.files:
            try:
                response = self.download(urljoin(url, self.robots_path))
                self.files[site] = self.policy(response)
            except (OSError, HTTPException) as error:
                self.files[site] = self.on_error(error)
        return self.files[site]

    def allows(self, url: str) -> bool:
        answer = pipeline.answer.run(Request(self.file(url), self.agent, (url,)))
        return answer.allowed[0]

    def wait(self, url: str) -> None:
        if (last := self.last_request.get(self.site(url))) is not None:
            answer = pipeline.answer.run(Request(self.file(url), self.agent, ()))
            time.sleep(max(0, last + (answer.crawl_delay or 0) - time.monotonic()))
        self.last_request[self.site(url)] = time.monotonic()

    def meta_directives(self, page: Page) -> list[str]:
        own = ("robots", self.agent.lower())
        return [d for name, text in page.meta if name in own for d in text.split(",")]

    def header_directives(self, response: Response) -> list[str]:
        found = []
        for line in response.headers.get_all("X-Robots-Tag", []):
            is_own = True
            for item in line.lower().split(","):
                name, colon, rest = (part.strip() for part in item.partition(":"))
                if colon and name not in VALUED and " " not in name:
                    is_own, item = name == self.agent.lower(), rest
                if is_own:
                    found.append(item)
        return found

    def forbids_links(self, directives: set[str]) -> bool:
        return bool(directives & {"nofollow", "none"})

    def links(self, response: Response) -> list[str]:
        page = Page(self.decode(response).decode(errors="replace"))
        found = self.meta_directives(page) + self.header_directives(response)
        if self.forbids_links({directive.strip().lower() for directive in found}):
            return []
        # An absolute link is left as it is, which urljoin would not do.
        return [x if "://" in x else urljoin(response.url, x) for x in page.links]

    def on_redirect(self, target: str) -> None:
        self.queue.append(target)

    def visit(self, url: str) -> None:
        if not self.allows(url):
            return
        self.wait(url)
        response = self.request(url)
        if target := self.location(response):
            self.on_redirect(target)
        elif self.follows_links:
            self.queue.extend(self.links(response))

    def crawl(self, urls: list[str]) -> None:
        self.queue.extend(urls)
        seen = set()
        while self.queue:
            if (url := self.queue.popleft()) not in seen:
                seen.add(url)
                try:
                    self.visit(url)
                except (OSError, HTTPException):
                    continue
