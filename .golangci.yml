version: "2"

linters:
  default: standard
  enable:
    - errorlint
    - gocognit
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 25
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - pearlbook

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
