version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
    # A package imports only from the layers below it: see docs/architecture.md.
    depguard:
      rules:
        sql:
          files: ["!${config-path}/internal/store/**", "!$test"]
          deny:
            - {pkg: database/sql, desc: only the store has SQL}
            - {pkg: github.com/mattn/go-sqlite3, desc: only the store has SQL}
        doors:
          files: ["${config-path}/{cmd,internal/desk,internal/web}/**", "!$test"]
          deny:
            - {pkg: github.com/loatour/loatour/internal/store, desc: go through a use case}
        below-doors:
          files: ["${config-path}/internal/**", "!${config-path}/internal/{desk,web,tools}/**", "!$test"]
          deny:
            - {pkg: github.com/loatour/loatour/internal/desk, desc: it is a door}
            - {pkg: github.com/loatour/loatour/internal/web, desc: it is a door}
        use-cases:
          files: ["${config-path}/{internal/games,internal/members,internal/account,internal/director,internal/analysis,internal/club}/**", "!$test"]
          deny:
            - {pkg: github.com/loatour/loatour/internal/schedule, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/live, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/computer, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/notify, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/publish, desc: it is a higher layer}
        below-use-cases:
          files: ["${config-path}/{internal/store,internal/mail,internal/post,internal/site,internal/intake,internal/roster,internal/trf,internal/uci,internal/match,export,internal/pages,internal/outline,internal/letter,internal/paper,internal/report,internal/tables,internal/rows,internal/scene,internal/browser}/**", "!$test"]
          deny:
            - {pkg: github.com/loatour/loatour/internal/schedule, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/live, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/computer, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/notify, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/publish, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/games, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/members, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/account, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/director, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/analysis, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/club, desc: it is a higher layer}
        mail:
          files: ["${config-path}/internal/mail/**", "!$test"]
          deny:
            - {pkg: github.com/loatour/loatour/tournament, desc: mail knows no tournament}
        views:
          files: ["${config-path}/{export,internal/pages,internal/outline,internal/letter,internal/paper,internal/report,internal/tables,internal/rows,internal/scene,internal/browser}/**", "!${config-path}/internal/browser/wasm/**", "!$test"]
          deny:
            - {pkg: os, desc: this layer opens no file}
            - {pkg: github.com/loatour/loatour/internal/store, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/mail, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/post, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/site, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/intake, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/roster, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/trf, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/uci, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/match, desc: it is a higher layer}
        models:
          files: ["${config-path}/{internal/play,internal/journal,internal/engine,internal/study,internal/rating,internal/prize,internal/redact,internal/slip,pairing,standings}/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/loatour/loatour/internal/base
            - github.com/loatour/loatour/referee
            - github.com/loatour/loatour/internal/board
            - github.com/loatour/loatour/internal/notation
            - github.com/loatour/loatour/tournament
            - github.com/loatour/loatour/internal/play
            - github.com/loatour/loatour/internal/journal
            - github.com/loatour/loatour/internal/engine
            - github.com/loatour/loatour/internal/study
            - github.com/loatour/loatour/internal/rating
            - github.com/loatour/loatour/internal/prize
            - github.com/loatour/loatour/internal/redact
            - github.com/loatour/loatour/internal/slip
            - github.com/loatour/loatour/pairing
            - github.com/loatour/loatour/standings
          deny:
            - {pkg: github.com/loatour/loatour, desc: it is a higher layer}
            - {pkg: os, desc: this layer opens no file}
        rules:
          files: ["${config-path}/{tournament,referee,internal/board,internal/notation}/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/loatour/loatour/internal/base
            - github.com/loatour/loatour/referee
            - github.com/loatour/loatour/internal/board
            - github.com/loatour/loatour/internal/notation
          deny:
            - {pkg: github.com/loatour/loatour, desc: it is a higher layer}
            - {pkg: os, desc: this layer opens no file}
        base:
          files: ["${config-path}/internal/base/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/loatour/loatour/internal/base
          deny:
            - {pkg: github.com/loatour/loatour, desc: it is a higher layer}
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [github.com/loatour/loatour]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true
