#!/usr/bin/env bash
# Runs mcs, and puts MonoStart.exe beside the program. Usage: mono-compile.sh ARGUMENT...
set -euo pipefail
MONO_LOG_DEST=/dev/null /usr/bin/mcs -out:main.exe "$@"
cp /run/support/MonoStart.exe .
