# An example. The entrants are made up, and the games beside this file are generated.
id: autumn
name: Example Autumn Swiss
system: swiss
rounds: 4
entrants:
  - {handle: alder, name: Alder, email: alder@example.org, rating: 1850}
  - {handle: birch, name: Birch, email: birch@example.org, rating: 1790}
  - {handle: cedar, name: Cedar, email: cedar@example.org, rating: 1720}
  - {handle: larch, name: Larch, email: larch@example.org, rating: 1700}
  - {handle: erable, name: Érable, email: erable@example.org, rating: 1655}
  - {handle: hazel, name: Hazel, email: hazel@example.org, rating: 1600}
  - {handle: sakura, name: 桜 Sakura, email: sakura@example.org, rating: 1580}
  - {handle: tanne, name: Weißtanne, email: tanne@example.org, rating: 1510}
  - {handle: maple, name: Maple, email: maple@example.org, rating: 1475}
  - {handle: rowan, name: Rowan, email: rowan@example.org}
  - {handle: willow, name: Willow, email: willow@example.org}
