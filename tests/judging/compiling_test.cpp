#include "tests/judging/fixture.hpp"
#include "tests/support/process.hpp"

namespace gavel::testing {
namespace {

constexpr const char* kMain = "int main() { __builtin_puts(\"3\"); }\n";

class Compiling : public JudgingTest {
 protected:
  std::string hint(const std::string& language, const std::string& text) {
    EXPECT_EQ(verdict(language, text), CE) << text;
    EXPECT_NE(report_.compile.log, "");
    return report_.compile.hints.empty() ? "none for " + why() : report_.compile.hints[0];
  }

  // The log and the program.
  std::pair<std::string, std::string> built_by(Worker& worker, const std::string& text) const {
    const Compiled compiled =
        compile(worker, single_file(worker.store(), worker.config().languages.get("cpp"), text),
                problem_.limits.compile);
    if (!compiled.program) return {compiled.account.log, ""};
    return {compiled.account.log,
            std::string(Mapping(worker.store().root() / compiled.program->folder / "main").text())};
  }
};

TEST_F(Compiling, WindowsHabitsGetAHintThatNamesTheLine) {
  EXPECT_THAT(hint("cpp", "\n#include <windows.h>\n"),
              StartsWith("line 2: windows.h exists only on Windows"));
  EXPECT_THAT(hint("c", "#include <conio.h>\n"), StartsWith("line 1: conio.h"));
  EXPECT_THAT(hint("cpp17", "#include <cstdio>\nchar s[9];\nint main() { gets(s); }"),
              StartsWith("line 3: gets was removed"));
  EXPECT_THAT(hint("cpp", "\nvoid main() {}"), StartsWith("line 2: Write `int main()`"));
  EXPECT_THAT(hint("cpp", "int main() {\n__int64 a;\n}"), StartsWith("line 2: __int64"));
  EXPECT_THAT(hint("cpp", "int mian() {}"), HasSubstr("no function named main"));
}

TEST_F(Compiling, PastedCharactersGetAHintThatNamesTheLine) {
  EXPECT_THAT(hint("cpp", "int main() {\n  int a = 1；\n}"),
              StartsWith("line 2: ； is a full-width"));
  EXPECT_THAT(hint("cpp", "int main() {\n\u00A0\u00A0int a;\n}"),
              AllOf(StartsWith("line 2:"), HasSubstr("no-break")));
  EXPECT_THAT(hint("python", "a = 1\nprint（a）\n"), StartsWith("line 2: （"));
  EXPECT_THAT(hint("java", "class A {\n  int a，b;\n}"), StartsWith("line 2: ，"));
  EXPECT_THAT(hint("cpp", "int main() {\n  x = \"，\"; // 好，\n}"), StartsWith("none"));
}

TEST_F(Compiling, AWarningThatExplainsACrashGetsAHint) {
  verdict("c", "\nvoid main() {}");
  EXPECT_THAT(report_.compile.hints, ElementsAre(StartsWith("line 2: Write `int main()`")));
  verdict("cpp", "int f() {}\nint main() { f(); }");
  EXPECT_THAT(report_.compile.hints, ElementsAre(HasSubstr("without a return")));
  EXPECT_THAT(hint("cpp", "int a = 1\xA3\xBB\n"), HasSubstr("full-width"));
}

TEST_F(Compiling, AProgramThatCannotBeLoadedIsItsOwnFailure) {
  EXPECT_EQ(c("", "const char x[1] __attribute__((section(\".interp\"), used)) = {120};"), RE)
      << why();
}

TEST_F(Compiling, SourcesSavedOnWindowsAreJudged) {
  const std::string start = std::string(kByteOrderMark) + "// \xD6\xD0\xCE\xC4\r\n";
  EXPECT_EQ(verdict("c", start + kMain), AC);
  EXPECT_EQ(verdict("cpp", start + "#include <bits/stdc++.h>\r\n" + kMain), AC);
  EXPECT_EQ(verdict("java", start + shared().config.languages.get("java").probe), AC) << why();
  EXPECT_EQ(verdict("python", std::string(kByteOrderMark) + "# 中文\r\nprint(3)\r\n"), AC);
}

TEST_F(Compiling, AJavaClassMayHaveAnyNameAndPackage) {
  const std::string main = " public static void main(String[] a) { System.out.println(3); } ";
  EXPECT_EQ(verdict("java", "public class 作业1 {" + main + "}"), AC) << why();
  EXPECT_EQ(verdict("java",
                    "package edu.lab;\n// public class Old {\nclass Helper {}\n"
                    "public final class Sum {" +
                        main + "}"),
            AC);
  EXPECT_EQ(verdict("java", "public class Helper {} class Solution {" + main + "}"), AC);
  EXPECT_EQ(verdict("java", "public class Main {}"), CE);
  EXPECT_THAT(report_.compile.log, HasSubstr("no class has a `public static void main"));
}

TEST_F(Compiling, APythonSyntaxErrorIsCe) {
  EXPECT_THAT(hint("python", "a = 3\nprint a\n"), StartsWith("line 2: This is Python 2"));
  EXPECT_EQ(verdict("python", "return 3\n"), CE);
  EXPECT_EQ(verdict("python", std::string("print(3)\0", 9)), CE);
  EXPECT_EQ(verdict("python", "print(undefined)\n"), RE);
  EXPECT_THAT(test().errors, HasSubstr("print(undefined)"));
  EXPECT_EQ(verdict("python", "if __name__ == '__main__':\n  print(3)\n  exit()\n"), AC);
}

TEST_F(Compiling, EachStandardIsItsOwnLanguage) {
  const std::string text = std::string("template <class T> concept Any = true;\n") + kMain;
  EXPECT_EQ(verdict("cpp", text), AC);
  EXPECT_EQ(verdict("cpp17", text), CE);
}

TEST_F(Compiling, CompilingHasItsOwnMemoryLimit) {
  problem_.limits.run.memory = MiB(16);
  EXPECT_EQ(verdict("cpp", std::string("#include <bits/stdc++.h>\n") + kMain), AC);
}

TEST_F(Compiling, ARunawayCompileNamesTheLimitAndTheNextJobRuns) {
  problem_.limits.compile = {5s, MiB(256), MiB(16)};
  EXPECT_THAT(hint("cpp", "#include \"/dev/zero\"\n"), HasSubstr("memory limit of 256 MiB"));
  EXPECT_THAT(hint("c", std::string("int a[100000000] = {1};\n") + kMain),
              HasSubstr("limit of 16 MiB"));
  std::string macros = "#define M0 0+\n";
  for (int level = 1; level < 40; ++level) {
    const std::string below = " M" + std::to_string(level - 1);
    macros += "#define M" + std::to_string(level) + below + below + "\n";
  }
  EXPECT_THAT(hint("c", macros + "int a = M39 0;"), HasSubstr("limit of"));
  problem_.limits.compile.time = 1s;
  EXPECT_THAT(
      hint("cpp",
           "template <int N, long P> struct T { T<N - 1, P * 2> a; T<N - 1, P * 2 + 1> b; };\n"
           "template <long P> struct T<0, P> {};\nT<40, 1> t;"),
      HasSubstr("limit of"));
  EXPECT_EQ(verdict("c", kMain), AC);
}

TEST_F(Compiling, ALongLogIsCut) {
  std::string text;
  for (int line = 0; line < 2000; ++line) text += "#error again\n";
  EXPECT_EQ(verdict("c", text), CE);
  EXPECT_LT(bytes(report_.compile.log.size()), KiB(33));
  EXPECT_THAT(report_.compile.log, HasSubstr("log is cut"));
}

TEST_F(Compiling, ThePrecompiledHeaderChangesNothing) {
  const TempFolder folder;
  write_file(folder.path() / "plain.yaml", "languages: {cpp: {precompile: }}\n");
  const Config config(folder.path() / "plain.yaml");
  ASSERT_FALSE(config.languages.get("cpp").precompile);
  const FileStore store(folder.path() / "files");
  const Site site{config, store, site_.sandbox_program, site_.cgroups};
  Worker plain(site, worker_.processor());

  warm_up(worker_, site_.config.languages.get("cpp"));
  const std::string few = "#include <cassert>\n#include <iostream>\n#include <vector>\n";
  for (int count = 0; count < 4; ++count)
    built_by(worker_, few + "#error " + std::to_string(count));

  const std::string all = "#include <bits/stdc++.h>\nusing namespace std;\n";
  for (const std::string& text :
       {all + "int main() { vector<int> v{2, 1}; sort(v.begin(), v.end()); cout << v[0] << "
              "__LINE__; }",
        all + "int y1;" + kMain, all + "int next[9]; int main() { return next[0]; }",
        all + "int f() {}" + kMain, all + all + "#define int long long\nsigned main() {}",
        "#define NDEBUG\n" + all + "int main() { assert(false); }",
        "#pragma GCC optimize(\"O0\")\n" + all + "int main() { cout << max(1, rand()); }",
        few + "#include <set>\nint main() { std::cout << *std::set{__LINE__}.begin(); assert(0); }",
        few + "int main() { std::vector<int> v; sort(v.begin(), v.end()); std::map<int, int> m; }",
        few + "struct A {}; int main() { std::cout << A(); }",
        std::string("#include <cstdio>\nint y1, next; int main() { printf(\"%d\", y1 + next); }"),
        std::string("#include <cstdio>\nint main() { std::vector<int> v; }")}) {
    const auto quick = built_by(worker_, text);
    const auto usual = built_by(plain, text);
    EXPECT_EQ(quick.first, usual.first) << text;
    EXPECT_TRUE(quick.second == usual.second) << "the programs differ for " << text;
  }
}

TEST_F(Compiling, HeadersAreLearnedUsedAndKeptWithinTheirCap) {
  // Only a header that was really precompiled makes this macro known. Each takes 600 KB.
  const TempFolder folder;
  write_file(folder.path() / "marked.yaml", R"(
learned_headers_mib: 1
languages:
  cpp:
    precompile:
      header: cstdio
      command: [/bin/bash, -c, "echo '#define MARK 0' > marked.h; head -c 600000 /dev/zero > big"]
      use: [-include, /run/precompiled/marked.h]
)");
  const Config config(folder.path() / "marked.yaml");
  const Site site{config, site_.store, site_.sandbox_program, site_.cgroups};
  Worker marked(site, worker_.processor());
  int count = 0;
  const auto uses_header = [&](const std::string& start) {
    const std::string text = start + "int main() { return MARK; } // " + std::to_string(++count);
    return !built_by(marked, text).second.empty();
  };
  warm_up(marked, config.languages.get("cpp"));
  EXPECT_TRUE(uses_header("#include <cstdio>\n"));
  EXPECT_FALSE(uses_header("#define A\n#include <cstdio>\n"));

  for (const char* start : {"#include <climits>\n#include <cfloat>\n", "#include <cctype>\n"}) {
    for (int sighting = 1; sighting <= 4; ++sighting) EXPECT_EQ(uses_header(start), sighting == 4);
    EXPECT_TRUE(uses_header(start + std::string("#include <cerrno>\n")));
  }
  EXPECT_FALSE(uses_header("#include <climits>\n#include <cfloat>\n"));
  EXPECT_TRUE(uses_header("#include <cstdio>\n"));
}

TEST_F(Compiling, ProgramsAreCachedBySourceFlagsAndCompiler) {
  const TempFolder folder;
  const fs::path compiler = folder.path() / "compiler";
  const auto build = [&](const std::string& flag, const std::string& text) {
    write_file(
        folder.path() / "settings.yaml",
        "languages: {random: {source: a.x, extensions: [.x], run: [/usr/bin/true], toolchain: [" +
            compiler.native() + "], compile: [/usr/bin/od, " + flag + ", /dev/urandom]}}");
    const Config config(folder.path() / "settings.yaml");
    const Site site{config, site_.store, site_.sandbox_program, site_.cgroups};
    Worker worker(site, worker_.processor());
    return compile(worker, single_file(site.store, config.languages.get("random"), text),
                   problem_.limits.compile)
        .account.log;
  };
  write_file(compiler, "version 1");
  const std::string first = build("-N16", "text");
  EXPECT_EQ(build("-N16", "text"), first);
  EXPECT_NE(build("-N16", "other"), first);
  EXPECT_NE(build("-N016", "text"), first);
  write_file(compiler, "version 10");
  EXPECT_NE(build("-N16", "text"), first);
}

TEST_F(Compiling, ADamagedCachedProgramIsCompiledAgain) {
  const Compiled compiled =
      compile(worker_, source("python", "print(3) # cut"), problem_.limits.compile);
  const fs::path file = site_.store.root() / compiled.program->folder / "main.pyc";
  fs::remove(file);
  write_file(file, "");
  EXPECT_EQ(verdict("python", "print(3) # cut"), AC);
}

}  // namespace
}  // namespace gavel::testing
