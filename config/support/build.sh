#!/usr/bin/env bash
# Builds a package's program that brings its own scripts, in a copy that they may change.
set -euo pipefail
cp -r . /tmp/built
mv /tmp/built .
cd built
chmod -R u+wx .
[[ ! -f build ]] || ./build
[[ -x run ]] || {
  echo "error: there is no file named run"
  exit 1
}
