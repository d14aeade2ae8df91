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
        # The layers, from the top down. Each rule keeps every package below a layer
        # from importing it. A package that no rule names is at the bottom.
        suites:
          files: ["${base-path}/{mpi,capi,cmd,internal}/**", "!${base-path}/internal/{conformance,endtoend}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal/conformance
            - pkg: github.com/tutti-mpi/tutti/internal/endtoend
        interfaces:
          files: ["${base-path}/{capi,cmd,internal}/**", "!${base-path}/internal/{conformance,endtoend}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/mpi
        jobs:
          files: ["${base-path}/internal/**", "!${base-path}/internal/{conformance,endtoend,job,launch}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal/job
            - pkg: github.com/tutti-mpi/tutti/internal/launch
        ranks:
          files: ["${base-path}/internal/**", "!${base-path}/internal/{conformance,endtoend,job,launch,comm,control,bootstrap}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal/comm
            - pkg: github.com/tutti-mpi/tutti/internal/control
            - pkg: github.com/tutti-mpi/tutti/internal/bootstrap
        algorithms:
          files: ["${base-path}/internal/**", "!${base-path}/internal/{conformance,endtoend,job,launch,comm,control,bootstrap,collective,grid}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal/collective
            - pkg: github.com/tutti-mpi/tutti/internal/grid
        engine:
          files: ["${base-path}/internal/**", "!${base-path}/internal/{conformance,endtoend,job,launch,comm,control,bootstrap,collective,grid,engine}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal/engine
        reports:
          files: ["${base-path}/internal/**", "!${base-path}/internal/{conformance,endtoend,job,launch,comm,control,bootstrap,collective,grid,engine,diagnose,trace}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal/diagnose
            - pkg: github.com/tutti-mpi/tutti/internal/trace
        transports:
          files: ["${base-path}/internal/**", "!${base-path}/internal/{conformance,endtoend,job,launch,comm,control,bootstrap,collective,grid,engine,diagnose,trace,transport}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal/transport
        data:
          files: ["${base-path}/internal/**", "!${base-path}/internal/{conformance,endtoend,job,launch,comm,control,bootstrap,collective,grid,engine,diagnose,trace,transport,call,datatype,layout}/**", "!$test"]
          deny:
            - pkg: github.com/tutti-mpi/tutti/internal/call
            - pkg: github.com/tutti-mpi/tutti/internal/datatype
            - pkg: github.com/tutti-mpi/tutti/internal/layout

        # Whoever imports package mpi links nothing else.
        no-dependencies:
          files: ["${base-path}/{mpi,internal}/**", "!${base-path}/internal/launch/**", "!$test"]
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
        path: ^(internal|examples|bench|cmd)/
        text: "^exported: exported .* should have comment"

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
