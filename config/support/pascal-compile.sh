#!/usr/bin/env bash
# Runs fpc on a copy of the sources. Usage: pascal-compile.sh ARGUMENT...
set -euo pipefail
program=$PWD/main
cp -r . /tmp/sources
cd /tmp/sources
chmod -R u+w .
# After a byte-order mark, fpc would make a program that prints 你好 as ??.
LC_ALL=C find . -name '*.pas' -exec sed -i '1s/^\xEF\xBB\xBF//' {} +
/usr/bin/fpc -o/tmp/main "$@"
[[ -x /tmp/main ]] || {
  echo "error: the main file must be a program, not a unit"
  exit 1
}
mv /tmp/main "$program"
