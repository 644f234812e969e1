version: 2
parser: WWW::RobotRules
parser_version: '6.02'
causes:
- agent-substring-matches
- blank-line-ends-group
- dollar-literal
- empty-disallow-allows-all
- first-group-only
- groupless-rules-apply
- robots-txt-not-exempt
- rule-hex-case-kept
- star-literal
- url-escapes-kept
- url-hex-case-kept
- version-kept
findings:
- id: blank-lines-5b7324
  witnesses:
  - robots: |
      User-agent: *
      \x20
      Disallow: /
    agent: examplebot
    url: /
    asks: verdict
    got: allow
  - robots: |
      User-agent: *
      \x20
      Disallow: /
    agent: examplebot
    url: /y
    asks: verdict
    got: allow
  - robots: |
      User-agent: *
      \x20
      Disallow: /dir/
    agent: examplebot
    url: /dir/
    asks: verdict
    got: allow
- id: blank-lines-cc5e96
  witnesses:
  - robots: |
      User-agent: *
      \t
      Disallow: /
    agent: examplebot
    url: /
    asks: verdict
    got: allow
- id: bom-46a951
  witnesses:
  - robots: |
      \xEF\xBB\xBFUser-agent: *
      User-agent: z
      Disallow: /
    agent: examplebot
    url: /
    asks: verdict
    got: allow
- id: empty-pattern-2c4a08
  witnesses:
  - robots: |
      User-agent: *
      Disallow:
      Disallow: /
    agent: examplebot
    url: /
    asks: verdict
    got: allow
- id: escaped-specials-8f75b2
  witnesses:
  - robots: |
      User-agent: *
      Disallow: /%2A
    agent: examplebot
    url: /*
    asks: verdict
    got: allow
- id: longest-match-344834
  witnesses:
  - robots: |
      User-agent: *
      Disallow: /
      Allow: /a
    agent: examplebot
    url: /a
    asks: verdict
    got: disallow
  - robots: |
      User-agent: *
      Allow: /
      User-agent: z
      Disallow: /
    agent: examplebot
    url: /
    asks: verdict
    got: disallow
  - robots: |
      User-agent: *
      User-agent: z
      Disallow: /
      Allow: /a
    agent: examplebot
    url: /a
    asks: verdict
    got: disallow
- id: outside-group-20583e
  witnesses:
  - robots: |
      Disallow: /
      Allow: /a
    agent: examplebot
    url: /a
    asks: verdict
    got: disallow
  - robots: |
      Disallow: /
      User-agent: z
    agent: examplebot
    url: /
    asks: verdict
    got: disallow
  - robots: |
      Disallow:
      User-agent: *
      Disallow: /
    agent: examplebot
    url: /
    asks: verdict
    got: allow
- id: outside-group-6181a8
  witnesses:
  - robots: |
      Disallow: /
      Allow: /
    agent: examplebot
    url: /
    asks: verdict
    got: disallow
- id: prefix-8c2594
  witnesses:
  - robots: |
      User-agent: *
      Disallow: //
    agent: examplebot
    url: //
    asks: verdict
    got: allow
- id: url-parts-8a2eeb
  witnesses:
  - robots: |
      User-agent: *
      Disallow: /
    agent: examplebot
    url: https://example.com
    asks: verdict
    got: allow
- id: url-parts-b27d22
  witnesses:
  - robots: |
      User-agent: *
      Disallow: /
    agent: examplebot
    url: https://example.com?
    asks: verdict
    got: allow
