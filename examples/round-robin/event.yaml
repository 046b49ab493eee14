# An example. The entrants are made up, and the games beside this file are generated.
id: spring
name: Example Spring Round Robin
system: round-robin
tiebreaks: [DE, SB, WIN]
entrants:
  - {handle: alder, name: Alder, email: alder@example.org, rating: 1850}
  - {handle: birch, name: Birch, email: birch@example.org, rating: 1790}
  - {handle: cedar, name: Cedar, email: cedar@example.org, rating: 1720}
  - {handle: erable, name: Érable, email: erable@example.org, rating: 1655}
  - {handle: hazel, name: Hazel, email: hazel@example.org, rating: 1600}
  - {handle: rowan, name: Rowan, email: rowan@example.org}
