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
          files: ["${config-path}/cmd/**", "${config-path}/internal/desk/**", "!$test"]
          deny:
            - {pkg: github.com/loatour/loatour/internal/store, desc: go through the director}
        director:
          files: ["${config-path}/internal/director/**", "!$test"]
          deny:
            - {pkg: github.com/loatour/loatour/internal/desk, desc: the desk is above the director}
        adapters:
          files: ["${config-path}/internal/{store,mail,site,intake,trf}/**", "!$test"]
          deny:
            - {pkg: github.com/loatour/loatour/internal/desk, desc: it is above the adapters}
            - {pkg: github.com/loatour/loatour/internal/director, desc: it is above the adapters}
        mail:
          files: ["${config-path}/internal/mail/**", "!$test"]
          deny:
            - {pkg: github.com/loatour/loatour/tournament, desc: mail knows no tournament}
        pure:
          files: ["${config-path}/{export,internal/browser,internal/scene,internal/pages,internal/paper,internal/prize,internal/report,internal/slip,internal/redact,pairing,standings,tournament,referee}/**", "!$test"]
          deny:
            - {pkg: os, desc: these layers open no file}
            - {pkg: github.com/loatour/loatour/internal/desk, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/director, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/intake, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/mail, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/site, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/store, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/internal/trf, desc: it is a higher layer}
        below-export:
          files: ["${config-path}/{pairing,standings,tournament,referee}/**", "!$test"]
          deny:
            - {pkg: github.com/loatour/loatour/export, desc: it is a higher layer}
        nouns:
          files: ["${config-path}/{tournament,referee}/**", "!$test"]
          deny:
            - {pkg: github.com/loatour/loatour/pairing, desc: it is a higher layer}
            - {pkg: github.com/loatour/loatour/standings, desc: it is a higher layer}
        referee:
          files: ["${config-path}/referee/**", "!$test"]
          deny:
            - {pkg: github.com/loatour/loatour/tournament, desc: it is a higher layer}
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
