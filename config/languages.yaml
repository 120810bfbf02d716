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
#   precompile  `command` builds `header`, and other includes that sources often start with; `use`
#               replaces {precompiled} for such a source
#   runtime_mib memory for the language's runtime, on top of the problem's limit
#   probe       a program that prints the sum of two numbers, for `gavel doctor`
#   checked     the keys that differ when a failed test runs again to find the line that broke. The
#               program then reports as judge/explain/crash_report.hpp says. Giving a language
#               another `compile` or `run` drops it
#   explains    the verdicts that `checked` is for
#
# Commands are lists of arguments, with these placeholders: {sources}, {entry} (the main file),
# {memory_mib} or {memory_mib+N} (the problem's limit), and {stack_mib} (the same, at most 1024).
# `run` may also use {time_ms}, and /run/support.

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
  explains: [RE, WA, PE, MLE, TLE]
  checked:
    support: &checked_c
      files: [support/checked.c, support/checked.flags]
      prepare: [/usr/bin/gcc, -O1, -c, checked.c]
    run: &run_checked [/usr/bin/env, "GAVEL_TIME_MS={time_ms}", "GAVEL_STACK_MIB={stack_mib}",
                       /run/program/main]
    compile: [/usr/bin/g++, -std=gnu++20, "@/run/support/checked.flags", -o, main, "{sources}"]
    runtime_mib: 768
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
  explains: [RE, WA, PE, MLE, TLE]
  checked:
    support: *checked_c
    run: *run_checked
    compile: [/usr/bin/g++, -std=gnu++17, "@/run/support/checked.flags", -o, main, "{sources}"]
    runtime_mib: 768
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
  explains: [RE, WA, PE, MLE, TLE]
  checked:
    support: *checked_c
    run: *run_checked
    compile: [/usr/bin/gcc, -std=gnu17, "@/run/support/checked.flags", -o, main, "{sources}", -lm]
    runtime_mib: 768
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
    files: [support/Compile.java, support/Typical.java, support/java-archives.sh]
    prepare: [/bin/bash, java-archives.sh]
  compile: [/usr/bin/java, -XX:+UseSerialGC, -XX:TieredStopAtLevel=1, -XX:-UsePerfData, -Xss64m,
            -XX:SharedArchiveFile=/run/support/compile.jsa, -Xlog:disable,
            "-Xmx{memory_mib}m", -cp, /run/support, Compile, "{entry}", "{sources}"]
  # The old generation alone holds the problem's limit, so one array may take all of it. The young
  # generation and the JVM itself live in runtime_mib.
  run: [/usr/bin/java, -XX:+UseSerialGC, -XX:-UsePerfData, -Xmn32m, "-Xms{memory_mib+32}m",
        "-Xmx{memory_mib+32}m", "-Xss{stack_mib}m", -XX:+DisplayVMOutputToStderr, -Xlog:disable,
        -XX:OnOutOfMemoryError=touch /run/out-of-memory, -XX:+ExitOnOutOfMemoryError,
        -XX:SharedArchiveFile=/run/support/run.jsa,
        -DONLINE_JUDGE=true, -cp, /run/program, "@/run/program/main-class"]
  runtime_mib: 96
  version: [/usr/bin/javac, -version]
  toolchain: [/usr/lib/jvm/*/lib/modules]
  visible: [/etc/java-*-openjdk]
  explains: [RE, MLE]
  checked:
    support:
      files: [support/Compile.java, support/GavelChecked.java]
      prepare: [/usr/bin/javac, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData,
                Compile.java, GavelChecked.java]
    # To throw StackOverflowError, the JVM takes several times the stack's size.
    run: [/usr/bin/java, -XX:+UseSerialGC, -XX:-UsePerfData, -Xmn32m, "-Xmx{memory_mib+32}m",
          -Xss64m, -XX:+DisplayVMOutputToStderr, -Xlog:disable, -XX:+ExitOnOutOfMemoryError,
          -XX:-OmitStackTraceInFastThrow, -DONLINE_JUDGE=true, -cp, "/run/program:/run/support",
          GavelChecked, /run/program/main-class]
    runtime_mib: 768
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
  explains: [RE, TLE]
  checked:
    support: &checked_python
      files: [support/compile.py, support/checked.py]
    run: [/usr/bin/python3, -s, -B, /run/support/checked.py, "{time_ms}", /run/program/main.pyc]
    runtime_mib: 64
  probe: |
    print(sum(map(int, input().split())))

pypy:
  name: PyPy 3
  extensions: [.py, .py3]
  icpc: python3
  package: pypy3
  source: main.py
  support:
    files: [support/compile.py]
    # Only shows whether PyPy is installed. The other commands must set the nursery's size, or PyPy
    # starts with a warning that it cannot find the size of the processor's cache.
    prepare: [/usr/bin/pypy3, --version]
  compile: [/usr/bin/env, PYPY_GC_NURSERY=4MB, /usr/bin/pypy3, -I, -S, /run/support/compile.py,
            "{entry}", "{sources}"]
  # Garbage may grow by a tenth of the limit between collections.
  run: [/usr/bin/env, PYPY_GC_NURSERY=4MB, PYPY_GC_MIN=16MB, "PYPY_GC_MAX_DELTA={memory_mib}00KB",
        /usr/bin/pypy3, -s, -B, /run/program/main.pyc]
  runtime_mib: 80
  version: [/usr/bin/env, PYPY_GC_NURSERY=4MB, /usr/bin/pypy3, -c,
            "import sys; print('PyPy %d.%d.%d, Python %d.%d' % (sys.pypy_version_info[:3] + sys.version_info[:2]))"]
  toolchain: [/usr/lib/libpypy3*.so]
  explains: [RE, TLE]
  checked:
    support: *checked_python
    run: [/usr/bin/env, PYPY_GC_NURSERY=4MB, PYPY_GC_MIN=16MB, "PYPY_GC_MAX_DELTA={memory_mib}00KB",
          /usr/bin/pypy3, -s, -B, /run/support/checked.py, "{time_ms}", /run/program/main.pyc]
    runtime_mib: 128
  probe: |
    print(sum(map(int, input().split())))

go:
  name: Go
  extensions: [.go]
  icpc: go
  package: golang-go
  source: main.go
  support:
    files: [support/go-library.sh, support/go-compile.sh]
    prepare: [/bin/bash, go-library.sh]
  compile: [/bin/bash, /run/support/go-compile.sh, "{sources}"]
  # A soft limit: near it, the collector works harder.
  run: [/usr/bin/env, "GOMEMLIMIT={memory_mib}MiB", /run/program/main]
  runtime_mib: 16
  version: [/usr/bin/go, version]
  toolchain: [/usr/lib/go/pkg/tool/*/compile, /usr/lib/go/pkg/tool/*/link]
  visible: [/usr/share/go-1.*]
  probe: |
    package main
    import "fmt"
    func main() { var a, b int64; fmt.Scan(&a, &b); fmt.Println(a + b) }

rust:
  name: Rust
  extensions: [.rs]
  icpc: rust
  package: rustc
  source: main.rs
  compile: [/usr/bin/rustc, --edition=2021, -O, -Ccodegen-units=1, -Cstrip=symbols, --cfg, ONLINE_JUDGE,
            --crate-type=bin, --crate-name=main, -o, main, "{entry}"]
  run: [/run/program/main]
  version: [/usr/bin/rustc, --version]
  toolchain: [/usr/lib/rustlib/*/lib/libstd-*.rlib, /usr/lib/rust-*/lib/rustlib/*/lib/libstd-*.rlib, /usr/bin/ld]
  probe: |
    fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!("{}", line.split_whitespace().map(|word| word.parse::<i64>().unwrap()).sum::<i64>());
    }

javascript:
  name: JavaScript
  extensions: [.js]
  icpc: javascript
  package: nodejs
  source: main.js
  support:
    files: [support/node-compile.js, support/node-start.cjs]
  compile: [/usr/bin/node, --experimental-vm-modules, --no-warnings, /run/support/node-compile.js,
            "{entry}", "{sources}"]
  # Node writes a report when its heap is full, and the report's name makes that MLE.
  run: [/usr/bin/node, "--max-old-space-size={memory_mib+16}", --max-semi-space-size=8,
        --stack-size=1000000, --single-threaded-gc,
        --report-on-fatalerror, --report-directory=/run, --report-filename=out-of-memory,
        --require, /run/program/node-start.cjs, "/run/program/{entry}"]
  runtime_mib: 96
  version: [/usr/bin/node, --version]
  toolchain: [/usr/lib/*/libnode.so.*]
  visible: [/usr/share/nodejs]
  probe: |
    const [a, b] = require("fs").readFileSync(0, "utf8").split(/\s+/).map(Number);
    console.log(a + b);

pascal:
  name: Pascal
  extensions: [.pas]
  icpc: pascal
  package: fp-compiler
  source: main.pas
  support:
    files: [support/pascal-compile.sh]
  compile: [/bin/bash, /run/support/pascal-compile.sh, -O2, -dONLINE_JUDGE, -l-, -v0, -vew, "{entry}"]
  run: [/run/program/main]
  version: [/usr/bin/fpc, -h]
  toolchain: [/usr/lib/*/fpc/*/ppc*, /usr/bin/ld]
  visible: [/etc/fpc*.cfg]
  probe: |
    var a, b: int64;
    begin readln(a, b); writeln(a + b) end.

csharp:
  name: C#
  extensions: [.cs]
  icpc: csharp
  package: mono-mcs
  source: main.cs
  support:
    files: [support/MonoStart.cs, support/mono-compile.sh]
    prepare: [/usr/bin/mcs, MonoStart.cs]
  compile: [/bin/bash, /run/support/mono-compile.sh, -optimize+, -codepage:utf8, -define:ONLINE_JUDGE,
            -r:System.Numerics, "{sources}"]
  # Near the soft limit, the collector works harder. Mono's log would go to standard output, with a
  # warning that it may not set the priority of a thread.
  run: [/usr/bin/env, "MONO_GC_PARAMS=major=marksweep,soft-heap-limit={memory_mib}m",
        MONO_LOG_DEST=/dev/null, /usr/bin/mono, /run/program/MonoStart.exe]
  runtime_mib: 48
  version: [/usr/bin/mono, --version]
  toolchain: [/usr/bin/mono, /usr/lib/mono/4.5/mcs.exe, /usr/lib/mono/4.5/mscorlib.dll]
  visible: [/etc/mono]
  probe: |
    using System.Linq;
    class Sum {
      static void Main() {
        System.Console.WriteLine(System.Console.ReadLine().Split().Sum(long.Parse));
      }
    }

script:
  name: build and run scripts
  extensions: []
  source: run
  support:
    files: [support/build.sh]
  compile: [/bin/bash, /run/support/build.sh]
  run: [/run/program/built/run]
  toolchain: *gcc
