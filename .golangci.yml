version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, nilerr, revive, unconvert, unparam, wastedassign]
  exclusions:
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
