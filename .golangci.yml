version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    depguard:
      rules:
        # The layers, from the top down. Each rule keeps those below a layer from importing it.
        test:
          files: ["${base-path}/{checkpoint,mpi,capi,cmd,internal}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/test
        checkpoint:
          files: ["${base-path}/{mpi,capi,cmd,internal}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/checkpoint
        interfaces:
          files: ["${base-path}/{capi,cmd,internal}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/mpi
        runtime:
          files: ["${base-path}/internal/{core,transport,diag,data,fault}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal/runtime
        core:
          files: ["${base-path}/internal/{transport,diag,data,fault}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal/core
        transport:
          files: ["${base-path}/internal/{diag,data,fault}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal/transport
        diag:
          files: ["${base-path}/internal/{data,fault}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal/diag
        data:
          files: ["${base-path}/internal/fault/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal/data

        # Whoever imports package mpi or checkpoint links nothing else.
        no-dependencies:
          files: ["${base-path}/{checkpoint,mpi,internal}/**", "!${base-path}/internal/runtime/launch/**", "!$test"]
          list-mode: strict
          allow: [$gostd, golang.org/x/sys, github.com/tutti-mpi/tutti]

        # What these programs do, a user's can.
        public-api-only:
          files: ["${base-path}/{examples,bench,docs}/**"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling # the errors of Close, Flush, Remove and printing
    rules:
      # A name that explains itself needs no comment, unless users read it.
      - linters: [revive]
        path: ^(internal|checkpoint/internal|examples|bench|cmd)/
        text: "^exported: exported .* should have comment"

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
