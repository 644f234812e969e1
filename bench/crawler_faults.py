"""Faults between a crawler's parser and the network, each with a case that tells it."""

import time
from collections.abc import Callable
from http.client import IncompleteRead
from threading import Thread
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from crawler import ALLOW_ALL, DISALLOW_ALL, Crawler, Page, Response


class CrawlerFault(NamedTuple):
    crawler: type[Crawler]
    # The first fault that the run reports must hold this case.
    case: str
    needs_links: bool
    flags: tuple[str, ...]


CRAWLER_FAULTS: dict[str, CrawlerFault] = {}


def shown_by(
    case: str, *flags: str, needs_links: bool = False
) -> Callable[[type[Crawler]], type[Crawler]]:
    def register(crawler: type[Crawler]) -> type[Crawler]:
        words = "".join(f"-{c.lower()}" if c.isupper() else c for c in crawler.__name__)
        CRAWLER_FAULTS[words[1:]] = CrawlerFault(crawler, case, needs_links, flags)
        return crawler

    return register


@shown_by("token-in-user-agent")
class LibraryUserAgent(Crawler):
    def headers(self, url: str) -> dict[str, str]:
        is_file = url.endswith(self.robots_path)
        return {"User-Agent": "urllib/3"} if is_file else super().headers(url)


@shown_by("status-200-rules-apply")
class FileInUpperCase(Crawler):
    robots_path = "/Robots.txt"


@shown_by("status-200-rules-apply")
class FileByHead(Crawler):
    robots_method = "HEAD"


@shown_by("file-in-folder-ignored")
class FileBesideThePage(Crawler):
    robots_path = "robots.txt"


@shown_by("redirect-301-followed")
class NoRedirects(Crawler):
    most_redirects = 0


@shown_by("five-redirects-followed")
class FourRedirects(Crawler):
    most_redirects = 4


@shown_by("redirect-308-followed")
class NoPermanentRedirect(Crawler):
    redirects = (301, 302, 303, 307)


@shown_by("redirect-loop-allows")
class EndlessRedirects(Crawler):
    most_redirects = 10**9


@shown_by("redirect-to-path")
class AbsoluteLocationOnly(Crawler):
    def location(self, response: Response) -> str | None:
        return super().location(response) and response.headers["Location"]


@shown_by("redirect-header-in-lower-case")
class HeaderCaseMatters(Crawler):
    def location(self, response: Response) -> str | None:
        is_spelt_so = "Location" in list(response.headers)
        return super().location(response) if is_spelt_so else None


@shown_by("redirect-keeps-query")
class LocationLosesQuery(Crawler):
    def location(self, response: Response) -> str | None:
        return (super().location(response) or "").partition("?")[0]


@shown_by("redirected-rules-govern-first-authority")
class RedirectsOnOneOrigin(Crawler):
    def location(self, response: Response) -> str | None:
        target = super().location(response)
        stays = target and self.site(target) == self.site(response.url)
        return target if stays or not response.url.endswith(".txt") else None


@shown_by("redirect-target-keeps-its-own-file")
class CachedUnderLastUrl(Crawler):
    def policy(self, response: Response) -> bytes:
        return self.files.setdefault(self.site(response.url), super().policy(response))


@shown_by("each-port-has-its-own-file")
class PortIgnored(Crawler):
    def site(self, url: str) -> str:
        return urlsplit(url).hostname or ""


@shown_by("status-500-disallows")
class ServerErrorAllows(Crawler):
    def policy(self, response: Response) -> bytes:
        return ALLOW_ALL if response.status >= 500 else super().policy(response)


@shown_by("status-503-holds-for-later-urls")
class ErrorCachedAsEmpty(Crawler):
    def file(self, url: str) -> bytes:
        if (file := super().file(url)) is DISALLOW_ALL:
            self.files[self.site(url)] = ALLOW_ALL
        return file


@shown_by("status-404-allows")
class MissingFileDisallows(Crawler):
    def policy(self, response: Response) -> bytes:
        return DISALLOW_ALL if response.status == 404 else super().policy(response)


@shown_by("status-404-body-not-rules")
class ErrorPageAsRules(Crawler):
    def policy(self, response: Response) -> bytes:
        return response.body if response.status == 404 else super().policy(response)


@shown_by("reset-connection-disallows")
class NetworkErrorAllows(Crawler):
    def on_error(self, error: Exception) -> bytes:
        return ALLOW_ALL


@shown_by("stalled-response-disallows")
class TimeoutAllows(Crawler):
    timeout = 2

    def on_error(self, error: Exception) -> bytes:
        return ALLOW_ALL if isinstance(error, TimeoutError) else DISALLOW_ALL


@shown_by("body-cut-short-disallows")
class PartialBodyUsed(Crawler):
    def on_error(self, error: Exception) -> bytes:
        return error.partial if isinstance(error, IncompleteRead) else DISALLOW_ALL


@shown_by("gzip-body-decoded")
class GzipNotDecoded(Crawler):
    def decode(self, response: Response) -> bytes:
        return response.body


@shown_by("body-ended-by-close")
class NeedsContentLength(Crawler):
    def decode(self, response: Response) -> bytes:
        return super().decode(response) if response.headers["Content-Length"] else b""


@shown_by("fetched-body-of-500-kib")
class SmallDownloadLimit(Crawler):
    def policy(self, response: Response) -> bytes:
        return super().policy(response)[:100_000]


@shown_by("fetched-body-is-utf-8")
class DecodedAsLatin(Crawler):
    def policy(self, response: Response) -> bytes:
        file = super().policy(response).removeprefix(b"\xef\xbb\xbf")
        return file.decode("latin-1").encode()


@shown_by("fetched-bad-byte-costs-no-rule")
class DiesOfBadByte(Crawler):
    def policy(self, response: Response) -> bytes:
        return super().policy(response).decode().encode()


@shown_by("uncacheable-file-applies")
class NoStoreDropsRules(Crawler):
    def policy(self, response: Response) -> bytes:
        is_kept = "no-store" not in response.headers.get("Cache-Control", "")
        return super().policy(response) if is_kept else ALLOW_ALL


@shown_by("slow-file-awaited")
class ImpatientForFile(Crawler):
    def file(self, url: str) -> bytes:
        loading = Thread(target=super().file, args=(url,))
        loading.start()
        loading.join(0.2)
        return self.files.get(self.site(url), ALLOW_ALL)


@shown_by("page-redirect-to-disallowed-page")
class PageRedirectUnchecked(Crawler):
    def on_redirect(self, target: str) -> None:
        self.request(target)


@shown_by("status-200-rules-apply")
class HeadBeforeCheck(Crawler):
    def visit(self, url: str) -> None:
        self.request(url, "HEAD")
        super().visit(url)


@shown_by("own-choice-of-page-disallowed")
class FaviconUnchecked(Crawler):
    def policy(self, response: Response) -> bytes:
        self.request(urljoin(response.url, "/favicon.ico"))
        return super().policy(response)


@shown_by("start-page-disallowed", needs_links=True)
class StartPageUnchecked(Crawler):
    def crawl(self, urls: list[str]) -> None:
        super().crawl(self.links(self.request(urls[0])))


@shown_by("meta-nofollow", needs_links=True)
class MetaIgnored(Crawler):
    def meta_directives(self, page: Page) -> list[str]:
        return []


@shown_by("header-comma-list", needs_links=True)
class HeaderIgnored(Crawler):
    def header_directives(self, response: Response) -> list[str]:
        return []


@shown_by("meta-none-is-both", needs_links=True)
class NoneUnknown(Crawler):
    def forbids_links(self, directives: set[str]) -> bool:
        return "nofollow" in directives


@shown_by("meta-noindex", needs_links=True)
class NoindexStopsLinks(Crawler):
    def forbids_links(self, directives: set[str]) -> bool:
        return "noindex" in directives or super().forbids_links(directives)


@shown_by("delay-is-whole-seconds", "--crawl-delay")
class DelayInMilliseconds(Crawler):
    def wait(self, url: str) -> None:
        time.sleep(0.01 * (b"delay" in self.file(url).lower()))


@shown_by("query-is-matched")
class QueryNotChecked(Crawler):
    def allows(self, url: str) -> bool:
        return super().allows(url.partition("?")[0])


@shown_by("status-200-own-group")
class WholeHeaderAsToken(Crawler):
    def __init__(self, agent: str, follows_links: bool) -> None:
        super().__init__(f"Mozilla/5.0 (compatible; {agent})", follows_links)
