# Faults that earlier releases modelled as causes. A user's file may hold only such an id, which stood for these inputs.
- id: anchor-misses-non-ascii
  witnesses:
  - { robots: 'User-agent: *\nDisallow: /*.php$\n', agent: examplebot, url: /é.php, asks: verdict, got: allow }
- id: disallow-wins-ties
  witnesses:
  - { robots: 'User-agent: *\nDisallow: /a\nAllow: /a\n', agent: examplebot, url: /a, asks: verdict, got: disallow }
  - { robots: 'User-agent: *\nAllow: /b\nDisallow: /b\n', agent: examplebot, url: /b, asks: verdict, got: disallow }
