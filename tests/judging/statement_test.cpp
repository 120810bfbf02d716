#include "judge/markup/statement.hpp"

#include "tests/support/assertions.hpp"
#include "tests/support/site.hpp"

namespace gavel::testing {
namespace {

class Statements : public ::testing::Test {
 protected:
  void add(const std::string& name, std::string_view content) {
    problem_.documents["statement/" + name] = shared().store.put(content);
  }

  Statement render(const std::string& language = "en") {
    return render_statement(pool_, problem_, language, "/f/");
  }

  Site site_ = make_site();
  Pool pool_{site_, 1};
  Problem problem_;
};

TEST_F(Statements, ComeInTheNearestLanguage) {
  EXPECT_EQ(render().language, "");
  add("problem.sv.txt", "a<b");
  EXPECT_EQ(render("zh").html, "<pre>a&lt;b</pre>");
  add("problem.en.pdf", "%PDF");
  add("problem.zh-CN.html", "html");
  add("problem.zh-CN.md", "md");
  EXPECT_THAT(statement_languages(problem_), ElementsAre("en", "sv", "zh-CN"));
  EXPECT_EQ(render("zh").language, "zh-CN");
  EXPECT_EQ(render("zh").html, "<p>md</p>\n");
  EXPECT_EQ(render("zh").pdf, "");
  EXPECT_EQ(render("de").pdf, "statement/problem.en.pdf");
  EXPECT_EQ(render("de").html, "");
}

TEST_F(Statements, LinkOnlyToPublicDocuments) {
  add("problem.en.md", "![](<图 1.png>)[a](problem.en.md)[b](../solution/b.png)");
  add("图 1.png", "");
  problem_.documents["solution/b.png"] = {};
  EXPECT_EQ(render().html, "<p><img src=\"/f/statement/%E5%9B%BE%201.png\" alt=\"\">ab</p>\n");
}

TEST_F(Statements, SayWhenTheyArePastALimit) {
  add("problem.en.md", std::string(100, '>'));
  EXPECT_THAT(render().html,
              StartsWith("<p>The statement cannot be shown: the document is nested"));
}

TEST_F(Statements, AreConvertedFromIcpcLatexOnce) {
  add("problem.en.tex", R"(\problemname{Title}\newcommand{\maxn}{10^5}
\illustration{0.3}{tree}{Photo}
\begin{Input}\input{parts/input}\end{Input}
\nextsample\remainingsamples % secret
)");
  add("parts/input.tex", "高度$n<\\maxn% secret\n$，");
  add("tree.jpg", "");
  const std::string html = render().html;
  EXPECT_THAT(
      html,
      AllOf(StartsWith("<div class=\"floated\">"), HasSubstr("<img src=\"/f/statement/tree.jpg\""),
            HasSubstr("<h2>Input</h2>"), HasSubstr("高度<span class=\"math\">n&lt;10^5</span>，"),
            Not(HasSubstr("Title")), Not(HasSubstr("secret"))));
  pool_.stop();
  EXPECT_EQ(render().html, html);
}

TEST_F(Statements, AreConvertedFromPolygonLatex) {
  add("problem.en.tex",
      R"(\begin{problem}{Title}{standard input}{standard output}{1 second}{256 megabytes}
Add.
\InputFile
$$a$$
\OutputFile
\t{NO}
\Interaction
Flush.
\Examples
\begin{example}
\exmpfile{example.01}{example.01.a}%
\exmp{1 2}{3}%
\end{example}
\Note
Easy.
\end{problem})");
  EXPECT_EQ(replaced(render().html, "\n", ""),
            "<p>Add.</p><h2>Input</h2><p><span class=\"math display\">a</span></p><h2>Output</h2>"
            "<p><code>NO</code></p><h2>Interaction</h2><p>Flush.</p><h2>Note</h2><p>Easy.</p>");
}

// Pandoc's runtime reserves a terabyte of addresses, which must not count as memory.
TEST_F(Statements, AreConvertedWithoutCgroupsToo) {
  const Site site = make_site(Limits::by_polling);
  Pool pool(site, 1);
  add("problem.en.tex", "\\emph{a}");
  EXPECT_EQ(render_statement(pool, problem_, "en", "/f/").html, "<p><em>a</em></p>\n");
}

TEST_F(Statements, CannotReadFilesOutsideTheirFolder) {
  const TempFolder folder;
  write_file(folder.path() / "other.tex", "secret");
  add("problem.en.tex", "a\\input{" + (folder.path() / "other.tex").native() + "}");
  EXPECT_EQ(render().html, "<p>a</p>\n");
}

TEST_F(Statements, AreShownAsSourceIfPandocFails) {
  add("problem.en.tex", "\\begin{itemize} a<b% secret\n\\end{center}");
  const std::string source = "<pre>\\begin{itemize} a&lt;b\n\\end{center}</pre>";
  EXPECT_EQ(render().html, source);
  pool_.stop();
  EXPECT_EQ(render().html, source);
}

}  // namespace
}  // namespace gavel::testing
