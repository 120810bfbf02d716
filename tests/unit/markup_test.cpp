#include <rapidcheck.h>

#include <pugixml.hpp>

#include "judge/markup/html.hpp"
#include "judge/markup/latex.hpp"
#include "judge/markup/statement.hpp"
#include "tests/support/assertions.hpp"

namespace gavel::testing {
namespace {

std::optional<std::string> locate(const std::string& name) {
  if (name == "a b.png" || name == "/f/1") return "/f/1";
  if (name == "attachments/c.png") return "/f/2";
  return std::nullopt;
}

std::string times(int count, std::string_view piece) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

std::string math(const std::string& tex) {
  return "<span class=\"math\">" + tex + "</span>";
}

std::string display(const std::string& tex) {
  return "<span class=\"math display\">" + tex + "</span>";
}

TEST(SafeHtml, KeepsOnlyWhatIsAllowed) {
  EXPECT_EQ(safe_html("<P id=a class=btn onclick='f()' data-x=1 style='text-align: center'>a"
                      "<script>if (a<b) f('</p>')</script><style>p{}</style><!-- <b> -->"
                      "<form><input name=x><font color=red>b</font></form><iframe src=x></iframe>"
                      "<svg><path/><text>t</text></svg><math><mi>c</mi></math>"),
            "<p align=\"center\">abc</p>");
  EXPECT_EQ(safe_html("1 < 2 &amp; &eacute;&#x4E2D; \xFF&#1;&#xFFFFFFFF;."),
            "1 &lt; 2 &amp; é中 \uFFFD\uFFFD&amp;#xFFFFFFFF;.");
}

TEST(SafeHtml, ClosesWhatIsOpenAndNothingElse) {
  EXPECT_EQ(safe_html("</div><p>a<p><b>b<ul><li>c<li>d</ul><table><td colspan=2>e<td>f<tr><th>g"),
            "<p>a</p><p><b>b</b></p><ul><li>c</li><li>d</li></ul><table><tbody><tr>"
            "<td colspan=\"2\">e</td><td>f</td></tr><tr><th>g</th></tr></tbody></table>");
  EXPECT_EQ(safe_html("<pre>\n\na</pre>"), "<pre>\n\na</pre>");
}

TEST(SafeHtml, SurvivesWhatFailsGumbosAssertions) {
  EXPECT_EQ(safe_html("<table><svg><select><title><select><td>"), "<table></table>");
  EXPECT_EQ(safe_html("<table><svg><desc><![CDATA[a]]>b"), "<table></table>");
}

TEST(SafeHtml, LinksOnlyToTheWebMailAndFiles) {
  EXPECT_EQ(safe_html("<a href='https://example.org/?a=1&amp;b=\"' target=_top>a</a>"),
            "<a href=\"https://example.org/?a=1&amp;b=&quot;\" rel=\"noopener noreferrer\">a</a>");
  EXPECT_EQ(safe_html("<a href='./a%20b.png'>a</a>", locate), "<a href=\"/f/1\">a</a>");
  for (const std::string address : {"javascript:f()", " JaVa&#9;script:f()", "data:text/html,a",
                                    "//example.org", "/logout", "#a"}) {
    EXPECT_EQ(safe_html("<a href='" + address + "'>a</a>", locate), "a") << address;
  }
}

TEST(SafeHtml, ShowsOnlyPicturesThatNeedNoOutsideRequest) {
  EXPECT_EQ(safe_html("<img src='a b.png' style='width:50.0%' onerror=f()>", locate),
            "<img src=\"/f/1\" alt=\"\" width=\"50%\">");
  EXPECT_EQ(safe_html("<img src='data:image/png;base64,AA=='>"),
            "<img src=\"data:image/png;base64,AA==\" alt=\"\">");
  EXPECT_EQ(
      safe_html("<img src='data:image/svg+xml;base64,AA==' alt=a>, <img src=gone.png>", locate),
      "a, gone.png");
  EXPECT_EQ(safe_html("<img src=http://example.org/a.png alt=a>"),
            "<a href=\"http://example.org/a.png\" rel=\"noopener noreferrer\">a</a>");
}

// Balanced HTML is XML, once its three empty elements are closed.
bool is_balanced_and_allowed(std::string html) {
  for (std::size_t at = html.find("<img"); at < html.size(); at = html.find("<img", at + 1)) {
    html.insert(html.find('>', at), "/");
  }
  html = "<div>" + replaced(replaced(html, "<br>", "<br/>"), "<hr>", "<hr/>") + "</div>";
  pugi::xml_document document;
  return document.load_string(html.c_str()) &&
         document
             .select_nodes(
                 "//script | //svg | //form | //@id | //@style | //@onclick | "
                 "//@href[starts-with(., 'j')] | //@src[. != '/f/1'] | //@class[. = 'x']")
             .empty();
}

TEST(SafeHtml, IsBalancedValidAndFinalForAnyMixOfPieces) {
  std::vector<std::string> pieces = split(
      "a|中| "
      "|\n|\n\n|\r|\f|\xE4|<|>|&|\"|&#13;|&#10;|&#0;|&#xD800;|&#xFFFE;|&lt|<!--|-->|$|$$|\\(|\\)|*|"
      "`|"
      "- |# |<a href=http://a>|<a href=javascript:a>|<img src=/f/1 alt=' a'>|<img src=http://a>|"
      "<span class=math>|<div class=section-title>|<p id=a class=x style=a onclick=a>|<span/>",
      "|");
  for (const std::string& name :
       split("a b i code span p h1 h2 div pre hr br ul ol li dl dt dd table caption tbody tr td "
             "figure details summary center form svg select script x-equation")) {
    pieces.insert(pieces.end(), {"<" + name + ">", "</" + name + ">"});
  }
  EXPECT_TRUE(rc::check([&] {
    const auto chosen = *rc::gen::resize(
        50, rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)));
    const std::string text = joined(chosen, "");
    for (const auto convert : {safe_html, markdown_to_html, imported_html}) {
      const std::string html = convert(text, locate);
      RC_ASSERT(safe_html(html, locate) == html);
      RC_ASSERT(printable(html) == html);
      RC_ASSERT(is_balanced_and_allowed(html));
    }
  }));
}

TEST(ImportedHtml, FindsMathematicsOutsideCode) {
  EXPECT_EQ(imported_html("高$a&lt;b$，\\(c\\) \\[d\\] $$e$$ $$$f$$$ <code>$g$</code>"),
            "高" + math("a&lt;b") + "，" + math("c") + " " + display("d") + " " + display("e") +
                " " + math("f") + " <code>$g$</code>");
  EXPECT_EQ(imported_html("$5 or $6, \\$ and \\("), "$5 or $6, $ and \\(");
}

TEST(ImportedHtml, DropsPolygonsHeaderAndExamples) {
  EXPECT_EQ(imported_html("<TITLE>T</TITLE><DIV class=\"problem-statement\"><DIV class=\"header\">"
                          "<DIV>T</DIV>1 s</DIV><DIV class=\"section-title\">Input</DIV>$ or $ "
                          "$$$a$$$$$$$$$b$$$$$$<SPAN class=\"tex-font-style-tt\">NO</SPAN>"
                          "<DIV class=\"sample-tests\"><PRE>1</PRE></DIV></DIV>"),
            "<div><h2>Input</h2>$ or $ " + math("a") + display("b") + "<code>NO</code></div>");
}

TEST(Markdown, HasMathematicsBesideChinese) {
  EXPECT_EQ(markdown_to_html("高度$H$，第$a_i*b_i*c<d$个$$x$$ \\$1 `a$b` 1~n 1~m"),
            "<p>高度" + math("H") + "，第" + math("a_i*b_i*c&lt;d") + "个" + display("x") +
                " $1 <code>a$b</code> 1~n 1~m</p>\n");
  EXPECT_THAT(markdown_to_html("[a](http://example.org/a$b)"), HasSubstr("/a$b\""));
}

TEST(Markdown, HasTablesRawHtmlAndAttachments) {
  EXPECT_EQ(markdown_to_html("|a|\n|--:|\n|b|"),
            "<table><thead><tr><th align=\"right\">a</th></tr></thead>"
            "<tbody><tr><td align=\"right\">b</td></tr></tbody></table>\n");
  EXPECT_EQ(markdown_to_html("![c](file://c.png)<sub onclick=f()>2</sub><!-- secret -->\n\n"
                             "{{nextsample}}\n\n{{remainingsamples}}",
                             locate),
            "<p><img src=\"/f/2\" alt=\"c\"><sub>2</sub></p>\n");
}

TEST(Markdown, RendersALongReport) {
  const std::string paragraph = times(10, "Some words. ") + "\n";
  EXPECT_EQ(markdown_to_html(times(9000, paragraph + "\n")),
            times(9000, "<p>" + std::string(trimmed(paragraph)) + "</p>\n"));
}

TEST(Markdown, RefusesWhatIsPastTheLimits) {
  const auto why = [](const std::string& text) { return refusal([&] { markdown_to_html(text); }); };
  EXPECT_EQ(why(times(64, "<div>")), "(not refused)");
  EXPECT_THAT(why(times(200'000, "<div>")), HasSubstr("more than 64 levels"));
  EXPECT_THAT(why(times(200'000, "[a]\n")), HasSubstr("no empty line"));
  EXPECT_THAT(why(times(1000, ">")), HasSubstr("more than 64 levels"));
  EXPECT_THAT(why(times(300'000, "1234567")), HasSubstr("larger than 2 MiB"));
  EXPECT_THAT(why(times(100, "|a") + "\n" + times(100, "|---") + times(100'000, "\n|a")),
              HasSubstr("more than 100000"));
}

TEST(Latex, LosesItsComments) {
  EXPECT_EQ(
      markup::without_comments("5\\% a % x\n% x\nb\\\\% x\n\\verb|%|\\url{%20}"
                               "\\iffalse x\\ifx x\\fi\\iff x\\fi\\begin{comment}x\\end{comment}"
                               "\\end{document}x"),
      "5\\% a \nb\\\\\n\\verb|%|\\url{%20}\\end{document}");
}

TEST(Documents, ArePublicOnlyIfTheyCannotHoldASolution) {
  for (const char* path :
       {"attachments/tool.py", "statement/problem.zh-CN.pdf", "statement/a/b.PNG"}) {
    EXPECT_TRUE(is_public_document(path)) << path;
  }
  for (const char* path :
       {"statement/problem.en.tex", "statement/problem.en.md", "statement/problem.en.html",
        "statement/solution.en.pdf", "solution/a.png", "attachments/../solution/a"}) {
    EXPECT_FALSE(is_public_document(path)) << path;
  }
}

}  // namespace
}  // namespace gavel::testing
