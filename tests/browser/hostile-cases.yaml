# Markup in every field that the report shows, under names that JavaScript objects already have.
version: 1
topic: constructor
cases:
  - id: constructor
    fact: "fact</script><script>window.ran=1</script>|\e[31m<img src=x> stays text."
    level: must
    clause: 2.2.2-prefix
    note: "<!--<script>{{ script }}"
    sources: ["javascript:window.ran=1", "https://example.com/source"]
    robots: |
      User-agent: *
      Disallow: /refuse-me # </script><img src=x>
    checks:
      - disallow: /refuse-me
      - allow: /other
