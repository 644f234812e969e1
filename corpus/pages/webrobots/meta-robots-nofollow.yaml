version: 1
topic: found-pages
cases:
- id: webrobots-meta-robots-nofollow
  fact: These directives are in force.
  level: convention
  clause: tags-combining
  note: webrobots 0.1.2 answers [].
  agent: googlebot
  page:
    meta:
    - name: robots
      content: nofollow
  checks:
  - directives:
    - nofollow
