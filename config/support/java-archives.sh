#!/usr/bin/env bash
# Builds Compile, and class-data archives of the JDK's classes that it and a typical solution load.
# A JVM maps those in place of reading and checking each class, and ignores one that does not fit.
set -euo pipefail
quick=(-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData)
javac "${quick[@]/#/-J}" Compile.java
mkdir /tmp/typical
cp Typical.java /tmp/typical
support=$PWD
cd /tmp/typical
java "${quick[@]}" -XX:DumpLoadedClassList=compile.list -cp "$support" Compile Typical.java Typical.java
echo "1 2.5 three" | java "${quick[@]}" -XX:DumpLoadedClassList=run.list -cp . Typical
for name in compile run; do
  # Without a class path, so that the archive suits any.
  mkdir "$name"
  (cd "$name" && java -XX:+UseG1GC -Xmx256m -XX:-UsePerfData -Xshare:dump \
    -XX:SharedClassListFile="../$name.list" -XX:SharedArchiveFile="$support/$name.jsa") >/dev/null ||
    rm -f "$support/$name.jsa"
done
