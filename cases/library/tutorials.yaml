# yaml-language-server: $schema=../schema.json
version: 1
topic: tutorials
cases:
  - id: tutorial-block-everyone
    fact: The tutorial file that blocks everyone blocks every page for every crawler.
    level: must
    clause: 2.2.1-star-group
    robots: |
      User-agent: *
      Disallow: /
    checks:
      - disallow: /
      - disallow: /index.html
      - disallow: /a/b?c=d
      - {disallow: /, agent: Googlebot}

  - id: tutorial-block-one-crawler
    fact: The tutorial file that blocks ia_archiver blocks no other crawler.
    level: must
    clause: 2.2.1-token
    robots: |
      User-agent: ia_archiver
      Disallow: /
    checks:
      - {disallow: /, agent: ia_archiver}
      - {disallow: /index.html, agent: ia_archiver}
      - allow: /
      - {allow: /index.html, agent: Googlebot}

  - id: tutorial-two-folders-for-one-crawler
    fact: The tutorial file that closes two folders to MSNBot leaves the rest open.
    level: must
    clause: 2.2.2-rules
    agent: msnbot
    robots: |
      User-agent: MSNBot
      Disallow: /drafts/
      Disallow: /images/
    checks:
      - disallow: /drafts/plan.html
      - disallow: /images/
      - allow: /images
      - allow: /index.html
      - {allow: /drafts/plan.html, agent: examplebot}

  - id: tutorial-welcome-one-crawler
    fact: The tutorial file that gives googlebot an empty Disallow blocks nobody.
    level: convention
    clause: empty-pattern
    robots: |
      User-agent: googlebot
      Disallow:
    checks:
      - {allow: /, agent: Googlebot}
      - {allow: /index.html, agent: Googlebot}
      - {allow: /index.html, level: must}

  - id: tutorial-block-all-but-one
    fact: The tutorial file that blocks all crawlers but Googlebot lets only that one in.
    level: convention
    clause: empty-pattern
    robots: |
      User-agent: *
      Disallow: /

      User-agent: Googlebot
      Disallow:
    checks:
      - {allow: /, agent: Googlebot}
      - {allow: /index.html, agent: Googlebot}
      - {disallow: /, level: must}
      - {disallow: /index.html, agent: msnbot, level: must}

  - id: tutorial-delay-before-allow
    fact: The tutorial file with a Crawl-Delay before its Allow sets the delay and blocks nothing.
    level: convention
    clause: crawl-delay
    robots: |
      User-agent: *
      Crawl-Delay: 20
      Allow: /
    checks:
      - delay: 20
      - {allow: /, level: must}
      - {allow: /index.html, level: must}

  - id: tutorial-sitemaps-first
    fact: The tutorial file that opens with two Sitemap lines lists both and keeps its group.
    level: convention
    clause: sitemap
    robots: |
      Sitemap: https://example.com/sitemap-pages.xml
      Sitemap: https://example.com/sitemap-news.xml

      User-agent: *
      Disallow: /cgi-bin/
    checks:
      - sitemaps: [https://example.com/sitemap-pages.xml, https://example.com/sitemap-news.xml]
      - {disallow: /cgi-bin/form, level: must}
      - {allow: /index.html, level: must}

  - id: tutorial-double-spaced
    fact: The tutorial file with a blank line after every line keeps its groups, BadBot/ included.
    level: convention
    clause: version-after-token
    note: Text copied from a web page often comes with these blank lines and trailing spaces.
    robots: |
      # Rules for every crawler

      User-agent: *

      Disallow: /private/ # staff only

      # Keep Word documents out

      Disallow: /*.doc$

      # One crawler is not welcome at all

      User-agent: BadBot/\x20

      Disallow: /\n
    checks:
      - {disallow: /private/a.html, level: must}
      - {disallow: /files/report.doc, level: must}
      - allow: /files/report.docx
      - allow: /index.html
      - {disallow: /index.html, agent: BadBot}

  - id: managed-block-before-site-rules
    fact: A site's own star group still counts below a CDN's block that allows everything.
    level: convention
    clause: several-star-groups
    note: Cloudflare puts a block of this shape in front of the file that the site wrote.
    robots: |
      # Added by the CDN
      User-agent: *
      Content-Signal: search=yes, ai-train=no
      Allow: /

      User-agent: GPTBot
      Disallow: /

      User-agent: CCBot
      Disallow: /
      # End of the added block

      User-agent: *
      Disallow: /account/

      Sitemap: https://example.com/sitemap.xml
    checks:
      - disallow: /account/orders
      - allow: /index.html
      - {disallow: /index.html, agent: GPTBot, level: must}
      - {disallow: /index.html, agent: CCBot, level: must}
      - sitemaps: [https://example.com/sitemap.xml]

  - id: wordpress-admin-with-exception
    fact: The WordPress kind of file closes the admin folder but for one script.
    level: must
    clause: 2.2.2-longest-match
    robots: |
      User-agent: *
      Disallow: /wp-admin/
      Allow: /wp-admin/admin-ajax.php

      Sitemap: https://example.com/wp-sitemap.xml
    checks:
      - disallow: /wp-admin/
      - disallow: /wp-admin/options.php
      - allow: /wp-admin/admin-ajax.php
      - allow: /wp-admin/admin-ajax.php?action=more
      - allow: /hello-world/
      - {sitemaps: [https://example.com/wp-sitemap.xml], level: convention}
