# A tournament's settings. Only the name is required: remove the # from any other line to use it.
name: Club Championship

# id: club-championship     # for commands and the site; default: made from the name
system: round-robin         # or swiss
# rounds: 5                 # of a Swiss; default: enough for the field
games: 1                    # for each pairing, colours alternating
# points: {win: 1, draw: 0.5, loss: 0}
# tiebreaks: [DE, SB, WIN]  # default for a Swiss: [BH/C1, BH, SB, DE, WIN]
# rules: {variant: standard, simultaneous: mover-wins, blocked: pass, repetition: 3}

# Entrants can be listed here, or come later from "loatour entrant add" or "loatour entrant import".
# entrants:
#   - {name: Alder, email: alder@example.org, rating: 1850}
#   - {name: Birch, email: birch@example.org}

# An event in stages:
# stages:
#   - {name: Sections, section-size: 8, advance: 2}
#   - {name: Final, games: 2}
# play-off: true            # for a tied title

# An event that runs itself by mail:
# entries: {max: 32, approval: false}
# schedule: {entries-close: 2027-09-28, start: 2027-10-01, end: 2028-02-28, timezone: UTC, games-at-once: 4}
# clock: {days-per-move: 3, bank-days: 30, increment-days: 1, vacation-days: 14, confirm-days: 7}
