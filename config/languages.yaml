# The languages. One is offered when the programs that its commands start are installed.
#
#   name        what people see
#   extensions  of its source files; the first language that lists one is chosen for it. A
#               language without any is only for the programs of a package
#   icpc        its code in problem packages
#   package     the Debian package to install
#   source      the name that a submitted file gets
#   compile     runs in a folder with the sources; the files it leaves appear in /run/program
#   run         starts the program
#   version     prints the compiler's version on its first line
#   toolchain   patterns for further files whose change makes compiled programs stale
#   visible     patterns for further host paths that it needs
#   support     helper files that appear in /run/support while compiling, after `prepare` has run
#   precompile  builds `header` once; `use` replaces {precompiled} for a source that starts with it
#   runtime_mib memory for the language's runtime, on top of the problem's limit
#   probe       a program that prints the sum of two numbers, for `gavel doctor`
#
# Commands are lists of arguments, with these placeholders: {sources}, {entry} (the main file),
# {memory_mib} or {memory_mib+N} (the problem's limit), and {stack_mib} (the same, at most 1024).

cpp:
  name: C++20
  extensions: [.cpp, .cc, .cxx, .c++, .C]
  icpc: cpp
  package: g++
  source: main.cpp
  compile: [/usr/bin/g++, -std=gnu++20, -O2, -pipe, -DONLINE_JUDGE, "{precompiled}", -o, main, "{sources}"]
  run: [/run/program/main]
  version: [/usr/bin/g++, --version]
  toolchain: &gcc
    - /usr/lib*/gcc/*/*/cc1*
    - /usr/lib/gcc/*/*/libstdc++.a
    - /usr/lib/*/libc.a
    - /usr/bin/as
    - /usr/bin/ld
  precompile:
    header: bits/stdc++.h
    command: [/usr/bin/g++, -std=gnu++20, -O2, -pipe, -DONLINE_JUDGE, -x, c++-header, precompiled.h]
    use: [-include, /run/precompiled/precompiled.h]
  probe: &cpp_probe |
    #include <iostream>
    int main() { long a, b; std::cin >> a >> b; std::cout << a + b << '\n'; }

cpp17:
  name: C++17
  extensions: [.cpp, .cc, .cxx, .c++, .C]
  icpc: cpp
  package: g++
  source: main.cpp
  compile: [/usr/bin/g++, -std=gnu++17, -O2, -pipe, -DONLINE_JUDGE, "{precompiled}", -o, main, "{sources}"]
  run: [/run/program/main]
  version: [/usr/bin/g++, --version]
  toolchain: *gcc
  precompile:
    header: bits/stdc++.h
    command: [/usr/bin/g++, -std=gnu++17, -O2, -pipe, -DONLINE_JUDGE, -x, c++-header, precompiled.h]
    use: [-include, /run/precompiled/precompiled.h]
  probe: *cpp_probe

c:
  name: C17
  extensions: [.c]
  icpc: c
  package: gcc
  source: main.c
  compile: [/usr/bin/gcc, -std=gnu17, -O2, -Wmain, -pipe, -DONLINE_JUDGE, -o, main, "{sources}", -lm]
  run: [/run/program/main]
  version: [/usr/bin/gcc, --version]
  toolchain: *gcc
  probe: |
    #include <stdio.h>
    int main(void) { long a, b; if (scanf("%ld %ld", &a, &b) == 2) printf("%ld\n", a + b); }

java:
  name: Java
  extensions: [.java]
  icpc: java
  package: default-jdk-headless
  source: Main.java
  support:
    files: [support/Compile.java]
    prepare: [/usr/bin/javac, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, Compile.java]
  compile: [/usr/bin/java, -XX:+UseSerialGC, -XX:TieredStopAtLevel=1, -XX:-UsePerfData, -Xss64m,
            "-Xmx{memory_mib}m", -cp, /run/support, Compile, "{entry}", "{sources}"]
  # The old generation alone holds the problem's limit, so one array may take all of it. The young
  # generation and the JVM itself live in runtime_mib.
  run: [/usr/bin/java, -XX:+UseSerialGC, -XX:-UsePerfData, -Xmn32m, "-Xms{memory_mib+32}m",
        "-Xmx{memory_mib+32}m", "-Xss{stack_mib}m", -XX:+DisplayVMOutputToStderr, -Xlog:disable,
        -XX:OnOutOfMemoryError=touch /run/out-of-memory, -XX:+ExitOnOutOfMemoryError,
        -DONLINE_JUDGE=true, -cp, /run/program, "@/run/program/main-class"]
  runtime_mib: 96
  version: [/usr/bin/javac, -version]
  toolchain: [/usr/lib/jvm/*/lib/modules]
  visible: [/etc/java-*-openjdk]
  probe: |
    public class Sum {
      public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(in.nextLong() + in.nextLong());
      }
    }

python:
  name: Python 3
  extensions: [.py, .py3]
  icpc: python3
  package: python3
  source: main.py
  support:
    files: [support/compile.py]
  compile: [/usr/bin/python3, -I, -S, /run/support/compile.py, "{entry}", "{sources}"]
  run: [/usr/bin/python3, -s, -B, /run/program/main.pyc]
  runtime_mib: 16
  version: [/usr/bin/python3, --version]
  probe: |
    print(sum(map(int, input().split())))

script:
  name: build and run scripts
  extensions: []
  source: run
  support:
    files: [support/build.sh]
  compile: [/bin/bash, /run/support/build.sh]
  run: [/run/program/built/run]
  toolchain: *gcc
