#!/usr/bin/env bash
# Compiles and links against the library from go-library.sh; `go build` would want to write to it.
# Usage: go-compile.sh SOURCE...
set -euo pipefail
/usr/bin/go tool compile -importcfg /run/support/importcfg -p main -complete -pack -o /tmp/main.a -- "$@"
/usr/bin/go tool link -importcfg /run/support/importcfg -s -w -o main /tmp/main.a
