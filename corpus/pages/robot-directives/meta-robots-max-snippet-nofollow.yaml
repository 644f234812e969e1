version: 1
topic: found-pages
cases:
- id: robot-directives-meta-robots-max-snippet-nofollow
  fact: These directives are in force.
  level: convention
  clause: tags-combining
  note: robot-directives 0.4.0 answers [].
  agent: googlebot
  page:
    meta:
    - name: robots
      content: max-snippet:20,nofollow
  checks:
  - directives:
    - max-snippet:20
    - nofollow
