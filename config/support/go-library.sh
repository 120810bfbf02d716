#!/usr/bin/env bash
# Compiles Go's standard library, which comes as source since Go 1.20, and lists its packages in the
# file importcfg. It leaves out those that take long to compile and have no use in a solution.
set -euo pipefail
export CGO_ENABLED=0 GOCACHE=$PWD/cache GOTOOLCHAIN=local
unused='^(archive|crypto|database|debug|expvar|go|html|image|log/syslog|mime|net|plugin|testing)(/|$)'
/usr/bin/go list std | grep -Ev "$unused|internal|^vendor/|^runtime/(cgo|race)" |
  xargs /usr/bin/go list -deps -export \
    -f '{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}' |
  sed "s|=$PWD/|=/run/support/|" >importcfg
