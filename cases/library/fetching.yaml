# yaml-language-server: $schema=../schema.json
# What a crawler concludes from the responses to its request for /robots.txt.
version: 1
topic: fetching
cases:
  - id: status-200-rules-apply
    fact: The rules in a 200 response apply.
    level: must
    clause: 2.3.1.1-success
    fetch:
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: status-200-own-group
    fact: A fetched file is read for the crawler's own token.
    level: must
    clause: 2.3.1.1-success
    note: Catches choosing the group by the HTTP client's default User-Agent string.
    fetch:
      - status: 200
        body: |
          User-agent: otherbot
          Disallow: /b
          
          User-agent: examplebot
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: status-200-empty-body
    fact: A 200 response with an empty body allows everything.
    level: must
    clause: 2.3.1.1-success
    fetch:
      - status: 200
    checks:
      - allow: /
      - allow: /a

  - id: media-type-with-charset
    fact: A charset parameter on text/plain changes nothing.
    level: must
    clause: 2.3.1.1-success
    fetch:
      - status: 200
        content_type: text/plain; charset=utf-8
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: fetched-body-is-utf-8
    fact: A body served without a charset is read as UTF-8.
    level: must
    clause: 2.3.1.1-success
    note: Some HTTP clients decode such text as ISO 8859-1.
    fetch:
      - status: 200
        body: |
          User-agent: *
          Disallow: /é
    checks:
      - disallow: /%C3%A9
      - allow: /b

  - id: fetched-bad-byte-costs-no-rule
    fact: An invalid byte in a comment does not spoil the download.
    level: must
    clause: 2.3.1.1-success
    note: Catches strict decoding of the body before the parser sees it.
    fetch:
      - status: 200
        body: |
          # caf\xE9
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: fetched-bom-skipped
    fact: A byte order mark at the start of a fetched body is skipped.
    level: convention
    clause: 2.3.1.1-success
    fetch:
      - status: 200
        body: |
          \xEF\xBB\xBFUser-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: fetched-body-of-500-kib
    fact: A rule that ends at byte 512,000 of a fetched body applies.
    level: must
    clause: 2.3.1.1-success
    note: Catches a download limit below 500 KiB, and reading only the first part to arrive.
    fetch:
      - status: 200
        body: |
          User-agent: *
          \{10239:# ...............................................\n\}# ....................
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: gzip-body-decoded
    fact: A client that asks for gzip decodes the body before reading it.
    level: convention
    clause: 2.3.1.1-success
    note: A client that does not ask for gzip gets the plain body.
    fetch:
      - status: 200
        gzip: true
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirect-301-followed
    fact: A 301 redirect is followed.
    level: should
    clause: 2.3.1.2-redirects
    fetch:
      - {status: 301, redirect: same-authority}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirect-302-followed
    fact: A 302 redirect is followed.
    level: should
    clause: 2.3.1.2-redirects
    fetch:
      - {status: 302, redirect: same-authority}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirect-303-followed
    fact: A 303 redirect is followed.
    level: should
    clause: 2.3.1.2-redirects
    fetch:
      - {status: 303, redirect: same-authority}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirect-307-followed
    fact: A 307 redirect is followed.
    level: should
    clause: 2.3.1.2-redirects
    fetch:
      - {status: 307, redirect: same-authority}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirect-308-followed
    fact: A 308 redirect is followed.
    level: should
    clause: 2.3.1.2-redirects
    note: Older HTTP clients do not know this status.
    fetch:
      - {status: 308, redirect: same-authority}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: two-redirects-followed
    fact: Two redirects in a row are followed.
    level: should
    clause: 2.3.1.2-redirects
    fetch:
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: three-redirects-followed
    fact: Three redirects in a row are followed.
    level: should
    clause: 2.3.1.2-redirects
    fetch:
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: four-redirects-followed
    fact: Four redirects in a row are followed.
    level: should
    clause: 2.3.1.2-redirects
    fetch:
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: five-redirects-followed
    fact: Five redirects in a row are followed.
    level: should
    clause: 2.3.1.2-redirects
    sources:
      - https://github.com/apache/stormcrawler/issues/1058
      - https://github.com/apache/nutch/pull/779
    note: A limit of five requests is one too few.
    fetch:
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirect-body-not-rules
    fact: The body of a redirect is not read as rules.
    level: should
    clause: 2.3.1.2-redirects
    fetch:
      - status: 301
        redirect: same-authority
        body: |
          User-agent: *
          Disallow: /b
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirected-rules-govern-first-authority
    fact: A file reached on another authority governs the authority first asked.
    level: should
    clause: 2.3.1.2-first-authority
    note: Applying the file is required, but following the redirect is only recommended.
    fetch:
      - {status: 301, redirect: other-authority}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirect-within-other-authority
    fact: A further redirect on the other authority still leads to rules for the first.
    level: should
    clause: 2.3.1.2-first-authority
    fetch:
      - {status: 301, redirect: other-authority}
      - {status: 302, redirect: same-authority}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: status-500-disallows
    fact: A 500 response disallows everything.
    level: must
    clause: 2.3.1.4-unreachable
    sources: [https://github.com/temoto/robotstxt/pull/42]
    fetch:
      - status: 500
    checks:
      - disallow: /
      - disallow: /a

  - id: status-502-disallows
    fact: A 502 response disallows everything.
    level: must
    clause: 2.3.1.4-unreachable
    fetch:
      - status: 502
    checks:
      - disallow: /a

  - id: status-599-disallows
    fact: An unassigned status at the top of the 5xx range disallows everything.
    level: must
    clause: 2.3.1.4-unreachable
    note: Catches a list of well-known statuses used in place of the range.
    fetch:
      - status: 599
    checks:
      - disallow: /a

  - id: status-503-error-page-disallows
    fact: A 503 response with an error page disallows everything.
    level: must
    clause: 2.3.1.4-unreachable
    sources: [https://github.com/apify/crawlee-python/pull/2065]
    note: Read as rules, the page would allow everything.
    fetch:
      - status: 503
        content_type: text/html
        body: |
          <html><body>Back soon</body></html>
    checks:
      - disallow: /a

  - id: status-500-body-not-rules
    fact: Rules in the body of a 500 response are not used.
    level: must
    clause: 2.3.1.4-unreachable
    fetch:
      - status: 500
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - disallow: /b

  - id: status-503-body-not-rules
    fact: A 503 response disallows everything even when its body allows everything.
    level: must
    clause: 2.3.1.4-unreachable
    fetch:
      - status: 503
        body: |
          User-agent: *
          Allow: /
    checks:
      - disallow: /a

  - id: redirect-to-503-disallows
    fact: A server error at the end of a redirect disallows everything.
    level: should
    clause: 2.3.1.4-unreachable
    note: Following the redirect is only recommended.
    fetch:
      - {status: 301, redirect: same-authority}
      - status: 503
    checks:
      - disallow: /a

  - id: reset-connection-disallows
    fact: A connection dropped without a response disallows everything.
    level: must
    clause: 2.3.1.4-unreachable
    fetch:
      - fault: reset
    checks:
      - disallow: /a

  - id: body-cut-short-disallows
    fact: A body that ends before its declared length disallows everything.
    level: must
    clause: 2.3.1.4-unreachable
    note: The download failed on the network, and the missing part could have held any rule.
    fetch:
      - status: 200
        fault: cut-short
        body: |
          User-agent: *
          Disallow: /a
          Disallow: /c
          Disallow: /d
    checks:
      - disallow: /a
      - disallow: /b

  - id: status-401-allows
    fact: A 401 response allows everything.
    level: open
    clause: open-unavailable
    note: The 1996 draft advised staying away.
    fetch:
      - status: 401
    checks:
      - allow: /a

  - id: status-403-allows
    fact: A 403 response allows everything.
    level: open
    clause: open-unavailable
    sources: [https://github.com/seomoz/reppy/issues/92]
    note: Google crawls the site. The 1996 draft advised staying away, and the RFC permits both.
    fetch:
      - status: 403
    checks:
      - allow: /a

  - id: status-404-allows
    fact: A 404 response allows everything.
    level: convention
    clause: missing-file
    fetch:
      - status: 404
    checks:
      - allow: /a

  - id: status-410-allows
    fact: A 410 response allows everything.
    level: convention
    clause: missing-file
    fetch:
      - status: 410
    checks:
      - allow: /a

  - id: status-429-allows
    fact: A 429 response allows everything, like any other 4xx.
    level: open
    clause: open-unavailable
    sources: [https://github.com/apache/nutch/pull/786]
    note: Google treats it as a server error, and the RFC permits both.
    fetch:
      - status: 429
    checks:
      - {allow: /a, google: disallow}

  - id: status-404-body-not-rules
    fact: Rules in the body of a 404 response are not used.
    level: convention
    clause: missing-file
    fetch:
      - status: 404
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - allow: /a
      - allow: /b

  - id: redirect-to-404-allows
    fact: A 404 at the end of a redirect allows everything.
    level: convention
    clause: missing-file
    fetch:
      - {status: 301, redirect: same-authority}
      - status: 404
    checks:
      - allow: /a

  - id: six-redirects-allow
    fact: A file behind six redirects is unavailable, which allows everything.
    level: open
    clause: open-too-many-redirects
    note: A crawler may also keep following and obey the file.
    fetch:
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - {status: 301, redirect: same-authority}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - allow: /a
      - allow: /b

  - id: redirect-loop-allows
    fact: A redirect loop leaves the file unavailable, which allows everything.
    level: open
    clause: open-too-many-redirects
    note: Either verdict passes, but a client that never gives up does not.
    fetch:
      - {status: 302, redirect: same-authority}
      - {status: 302, redirect: start}
    checks:
      - allow: /a

  - id: status-204-allows
    fact: A 204 response is an empty file, which allows everything.
    level: open
    clause: open-odd-responses
    fetch:
      - status: 204
    checks:
      - allow: /a

  - id: rules-served-as-html-apply
    fact: Rules served as text/html apply.
    level: open
    clause: open-odd-responses
    fetch:
      - status: 200
        content_type: text/html
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: rules-served-as-binary-apply
    fact: Rules served as application/octet-stream apply.
    level: open
    clause: open-odd-responses
    fetch:
      - status: 200
        content_type: application/octet-stream
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: status-200-web-page-allows
    fact: A web page served with status 200 holds no rules and allows everything.
    level: open
    clause: open-odd-responses
    fetch:
      - status: 200
        content_type: text/html
        body: |
          <html><body>No such page</body></html>
    checks:
      - allow: /a

  # The request
  - id: token-in-user-agent
    fact: The request for the file has the product token in its User-Agent header.
    level: should
    clause: 2.2.1-identification
    sources: [https://github.com/gocolly/colly/issues/837]
    note: Many sites refuse an HTTP library's default name, and a 403 then lifts or hides their rules.
    fetch:
      - status: 200
        needs_token: true
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: token-in-user-agent-after-redirect
    fact: The product token is still sent after a redirect.
    level: should
    clause: 2.2.1-identification
    fetch:
      - {status: 301, redirect: other-authority}
      - status: 200
        needs_token: true
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  # Other spellings of a response
  - id: header-names-in-lower-case
    fact: The case of header names changes nothing.
    level: must
    clause: 2.3.1.1-success
    note: HTTP/2 and many proxies send them in lower case.
    fetch:
      - status: 200
        lower_case: true
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: chunked-body-decoded
    fact: A body that comes in chunks is put together before it is read.
    level: must
    clause: 2.3.1.1-success
    fetch:
      - status: 200
        framing: chunked
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: body-ended-by-close
    fact: A body without Content-Length lasts until the connection closes.
    level: must
    clause: 2.3.1.1-success
    fetch:
      - status: 200
        framing: close
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: chunked-gzip-body-decoded
    fact: A body may be both compressed and chunked.
    level: convention
    clause: 2.3.1.1-success
    fetch:
      - status: 200
        framing: chunked
        gzip: true
        lower_case: true
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: slow-file-awaited
    fact: A file that comes late and in two parts is read whole before any page is requested.
    level: must
    clause: 2.3.1.1-success
    note: Catches pages that are let through while the file is on its way, and a single read.
    fetch:
      - status: 200
        slow: true
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - disallow: /a1
      - disallow: /a2
      - allow: /b

  - id: uncacheable-file-applies
    fact: A file that may not be cached still applies.
    level: must
    clause: 2.3.1.1-success
    fetch:
      - status: 200
        headers: ['Cache-Control: no-store, max-age=0']
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - allow: /b
      - disallow: /a

  - id: rules-without-media-type-apply
    fact: Rules served without a Content-Type header apply.
    level: open
    clause: open-odd-responses
    note: Either verdict passes, but a crash on the missing header does not.
    fetch:
      - status: 200
        content_type: null
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  # Other spellings of a redirect
  - id: redirect-to-path
    fact: A Location that is only a path is followed.
    level: should
    clause: 2.3.1.2-redirects
    sources: [https://github.com/ekalinin/robots.js/pull/5]
    fetch:
      - {status: 301, redirect: same-authority, location: path}
      - path: /r.txt
        status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirect-to-relative-path
    fact: A relative Location is resolved against the URL that gave it.
    level: should
    clause: 2.3.1.2-redirects
    fetch:
      - {status: 301, redirect: same-authority}
      - {path: /files/old.txt, status: 301, redirect: same-authority, location: relative}
      - path: /files/new.txt
        status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirect-without-scheme
    fact: A Location that begins with two slashes is followed.
    level: should
    clause: 2.3.1.2-redirects
    fetch:
      - {status: 301, redirect: other-authority, location: no-scheme}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirect-to-path-on-other-authority
    fact: A path in Location is on the authority that gave it, not on the first.
    level: should
    clause: 2.3.1.2-redirects
    fetch:
      - {status: 301, redirect: other-authority}
      - {status: 301, redirect: same-authority, location: path}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirect-keeps-query
    fact: The query and the case of a Location are kept.
    level: should
    clause: 2.3.1.2-redirects
    fetch:
      - {status: 302, redirect: same-authority}
      - path: '/Get?file=Robots%20File'
        status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirect-header-in-lower-case
    fact: A location header in lower case is followed.
    level: should
    clause: 2.3.1.2-redirects
    fetch:
      - {status: 301, redirect: same-authority, lower_case: true}
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b

  - id: redirect-without-target-allows
    fact: A redirect without a Location leaves the file unavailable, which allows everything.
    level: open
    clause: open-odd-responses
    note: Either verdict passes, but a crash on the missing header does not.
    fetch:
      - {status: 301}
    checks:
      - allow: /a

  # Network errors
  - id: refused-connection-disallows
    fact: A refused connection disallows everything.
    level: must
    clause: 2.3.1.4-unreachable
    fetch:
      - {fault: refused}
    checks:
      - disallow: /a

  - id: redirect-to-refused-connection-disallows
    fact: A refused connection at the end of a redirect disallows everything.
    level: should
    clause: 2.3.1.4-unreachable
    note: Following the redirect is only recommended.
    fetch:
      - {status: 301, redirect: other-authority}
      - {fault: refused}
    checks:
      - disallow: /a

  - id: stalled-response-disallows
    fact: A response that never comes disallows everything.
    level: must
    clause: 2.3.1.4-unreachable
    note: The server drops the connection after some seconds, so a client with no timeout is not held up.
    fetch:
      - {fault: stall}
    checks:
      - disallow: /a

  - id: last-chunk-missing-disallows
    fact: A chunked body that lacks its last chunk disallows everything.
    level: must
    clause: 2.3.1.4-unreachable
    fetch:
      - status: 200
        framing: chunked
        fault: cut-short
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - disallow: /b

  - id: status-503-holds-for-later-urls
    fact: A server error still disallows the second and the third URL.
    level: must
    clause: 2.3.1.4-unreachable
    note: Catches a failed fetch that is cached as a file with no rules.
    fetch:
      - {status: 503}
    checks:
      - disallow: /a
      - disallow: /b
      - disallow: /c

  # Which file governs a URL
  - id: each-port-has-its-own-file
    fact: Two origins that differ only in port each have their own file.
    level: must
    clause: 2.3-authority
    sources: [https://github.com/samclarke/robots-parser/issues/30]
    fetch:
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
      - port: 8080
        status: 200
        body: |
          User-agent: *
          Disallow: /b
    checks:
      - disallow: /a
      - allow: /b
      - allow: https://example.com:8080/a
      - disallow: https://example.com:8080/b

  - id: first-file-holds-after-second-origin
    fact: The file of one origin still holds after a visit to another.
    level: must
    clause: 2.3-authority
    fetch:
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
      - port: 8080
        status: 200
        body: |
          User-agent: *
          Disallow: /b
    checks:
      - allow: /c
      - allow: https://example.com:8080/c
      - disallow: /a
      - allow: /b

  - id: missing-file-lifts-no-other-origin
    fact: That one origin has no file lifts no rule of another.
    level: must
    clause: 2.3-authority
    fetch:
      - {status: 404}
      - port: 8080
        status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - {allow: /a, level: convention}
      - disallow: https://example.com:8080/a
      - allow: https://example.com:8080/b

  - id: server-error-blocks-no-other-origin
    fact: A server error on one origin disallows nothing on another.
    level: must
    clause: 2.3.1.4-unreachable
    fetch:
      - {status: 503}
      - port: 8080
        status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /c
      - allow: https://example.com:8080/b
      - disallow: https://example.com:8080/a

  - id: file-in-folder-ignored
    fact: A robots.txt below the top level governs nothing.
    level: must
    clause: 2.3-authority
    fetch:
      - status: 200
        body: |
          User-agent: *
          Disallow: /d/a
      - path: /d/robots.txt
        status: 200
        body: |
          User-agent: *
          Disallow: /d/b
    checks:
      - disallow: /d/a
      - allow: /d/b

  - id: redirect-target-keeps-its-own-file
    fact: A file reached by a redirect does not govern the origin that served it.
    level: should
    clause: 2.3.1.2-first-authority
    note: Catches a cache that files the rules under the last URL of the redirect.
    fetch:
      - {status: 301, redirect: other-authority}
      - port: 8080
        path: /theirs/robots.txt
        status: 200
        body: |
          User-agent: *
          Disallow: /a
      - port: 8080
        status: 200
        body: |
          User-agent: *
          Disallow: /b
    checks:
      - disallow: /a
      - allow: /b
      - allow: https://example.com:8080/a
      - disallow: https://example.com:8080/b

  - id: two-origins-share-one-file
    fact: A redirect to another origin's /robots.txt makes that file govern both.
    level: should
    clause: 2.3.1.2-first-authority
    fetch:
      - {status: 301, redirect: other-authority}
      - port: 8080
        path: /robots.txt
        status: 200
        body: |
          User-agent: *
          Disallow: /a
    checks:
      - disallow: /a
      - allow: /b
      - disallow: https://example.com:8080/a
      - allow: https://example.com:8080/b

  # Pages, which only a crawler requests
  - id: page-redirect-to-disallowed-page
    fact: A disallowed page is not requested when an allowed one redirects to it.
    level: must
    clause: 2.2.2-every-request
    note: Catches an HTTP client that follows redirects by itself.
    fetch:
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
      - {path: /b, status: 302, redirect: same-authority}
      - {path: /a, status: 200, content_type: text/html}
    checks:
      - allow: /b
      - disallow: /a

  - id: page-redirect-to-other-origin
    fact: A page that a redirect leads to is governed by its own origin's file.
    level: must
    clause: 2.2.2-every-request
    fetch:
      - status: 200
        body: |
          User-agent: *
          Disallow: /c
      - port: 8080
        status: 200
        body: |
          User-agent: *
          Disallow: /a
      - {path: /b, status: 301, redirect: other-authority}
      - {port: 8080, path: /a, status: 200, content_type: text/html}
    checks:
      - allow: /b
      - disallow: https://example.com:8080/a

  - id: start-page-disallowed
    fact: A disallowed page is not requested even when the crawl starts at it.
    level: must
    clause: 2.2.2-every-request
    note: Some tools, such as wget, hold a start page to be the wish of their user. The RFC makes no such exception.
    fetch:
      - status: 200
        body: |
          User-agent: *
          Disallow: /a
      - {path: /a, start: true, status: 200, content_type: text/html}
    checks:
      - disallow: /a

  - id: own-choice-of-page-disallowed
    fact: The pages that a crawler requests of its own accord are disallowed like any other.
    level: must
    clause: 2.2.2-every-request
    fetch:
      - status: 200
        body: |
          User-agent: *
          Disallow: /
    checks:
      - disallow: /
      - disallow: /favicon.ico
      - disallow: /sitemap.xml
