#include <rapidcheck.h>

#include <boost/json.hpp>

#include "judge/base/base64.hpp"
#include "judge/grading/includes.hpp"
#include "judge/problem/export/latex.hpp"
#include "judge/problem/pattern.hpp"
#include "tests/support/assertions.hpp"

namespace gavel::testing {
namespace {

TEST(Text, EscapesWhatIsNotText) {
  EXPECT_EQ(printable(std::string("\xFF\xFE\0", 3)), "\\xFF\\xFE\\x00");
  EXPECT_EQ(printable("\033[2J\xC2\x9B"), "\\x1B[2J\\xC2\\x9B");
  EXPECT_EQ(printable("你好\tworld\n"), "你好\tworld\n");
  EXPECT_EQ(excerpt("你好", 4), "你...");
}

TEST(Text, AnyBytesSurviveJsonAndBase64) {
  EXPECT_TRUE(rc::check([](const std::vector<char>& letters) {
    const std::string raw(letters.begin(), letters.end());
    const boost::json::value shown(printable(raw));
    RC_ASSERT(boost::json::parse(boost::json::serialize(shown)) == shown);
    RC_ASSERT(printable(printable(raw)) == printable(raw));
    RC_ASSERT(from_base64(to_base64(raw)).value() == raw);
  }));
}

TEST(LeadingIncludes, AreFoundAfterCommentsOnly) {
  for (const char* source : {"#include<a.h>", "\xEF\xBB\xBF\r\n # include <a.h>\r\n",
                             "// \xD6\xD0\n/* two\nlines */ #include <a.h>"}) {
    EXPECT_THAT(leading_includes(source), ElementsAre("a.h")) << source;
  }
  for (const char* source :
       {"#define A\n#include <a.h>", "#pragma GCC optimize(3)\n#include <a.h>", "#include \"a.h\"",
        "// joined \\\n#include <a.h>", "// joined \\ \r\n#include <a.h>", "/* #include <a.h>",
        "/* *\\\n/ int a; /* */ #include <a.h>", "int a;\n#include <a.h>", "/", ""}) {
    EXPECT_THAT(leading_includes(source), IsEmpty()) << source;
  }
  EXPECT_THAT(leading_includes("#include <a> // x\r\n\n#include<b>\n#define A\n#include <c>\n"),
              ElementsAre("a", "b"));
  EXPECT_THAT(leading_includes("#include <a> /*\n*/ #include <b>\n"), ElementsAre("a"));
}

TEST(Latex, EscapesTextButNotMathematicsOrCode) {
  EXPECT_EQ(latex_from_markdown("## 输入\n\n50% of $a_i$ in `x_1`\n\n```\n#_\n```\n- *b_*"),
            "\\problemname{}\n\n\\section*{输入}\n\n50\\% of $a_i$ in \\texttt{x\\_1}\n\n"
            "\\begin{verbatim}\n#_\n\\end{verbatim}\n\n"
            "\\begin{itemize}\n\\item{} \\emph{b\\_}\n\\end{itemize}\n\n");
}

TEST(Patterns, MatchAPathOrAFolderAboveIt) {
  EXPECT_TRUE(matches("accepted", "accepted/a.py"));
  EXPECT_TRUE(matches("*/{a,b}.{py,cpp}", "accepted/b.cpp"));
  EXPECT_TRUE(matches("secret/*-easy", "secret/1-easy/3"));
  EXPECT_FALSE(matches("*.py", "accepted/a.py"));
  EXPECT_FALSE(matches("accept", "accepted/a.py"));
}

}  // namespace
}  // namespace gavel::testing
