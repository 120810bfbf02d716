#include "judge/problem/export/latex.hpp"

#include <md4c.h>

#include <map>

namespace gavel {
namespace {

struct Writer {
  std::string latex;
  bool verbatim = false;
};

using Marks = std::pair<std::string, std::string>;

Marks marks_of(MD_BLOCKTYPE block) {
  const auto environment = [](const std::string& name) {
    return Marks{"\\begin{" + name + "}\n", "\\end{" + name + "}\n\n"};
  };
  const std::map<MD_BLOCKTYPE, Marks> marks{{MD_BLOCK_P, {"", "\n\n"}},
                                            {MD_BLOCK_H, {"\\section*{", "}\n\n"}},
                                            {MD_BLOCK_LI, {"\\item{} ", "\n"}},
                                            {MD_BLOCK_UL, environment("itemize")},
                                            {MD_BLOCK_OL, environment("enumerate")},
                                            {MD_BLOCK_QUOTE, environment("quote")},
                                            {MD_BLOCK_CODE, environment("verbatim")}};
  return marks.contains(block) ? marks.at(block) : Marks();
}

Marks marks_of(MD_SPANTYPE span, void* detail) {
  if (span == MD_SPAN_IMG) {
    const MD_ATTRIBUTE& source = static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src;
    return {"\\includegraphics{" + std::string(source.text, source.size) + "} ", ""};
  }
  const std::map<MD_SPANTYPE, Marks> marks{{MD_SPAN_EM, {"\\emph{", "}"}},
                                           {MD_SPAN_STRONG, {"\\textbf{", "}"}},
                                           {MD_SPAN_CODE, {"\\texttt{", "}"}},
                                           {MD_SPAN_LATEXMATH, {"$", "$"}},
                                           {MD_SPAN_LATEXMATH_DISPLAY, {"$$", "$$"}}};
  return marks.contains(span) ? marks.at(span) : Marks();
}

int add_text(MD_TEXTTYPE type, const char* text, MD_SIZE size, void* state) {
  const std::map<char, std::string> escapes{{'\\', "\\textbackslash{}"},
                                            {'^', "\\^{}"},
                                            {'~', "\\~{}"},
                                            {'<', "\\textless{}"},
                                            {'>', "\\textgreater{}"},
                                            {'#', "\\#"},
                                            {'$', "\\$"},
                                            {'%', "\\%"},
                                            {'&', "\\&"},
                                            {'_', "\\_"},
                                            {'{', "\\{"},
                                            {'}', "\\}"}};
  Writer& writer = *static_cast<Writer*>(state);
  for (const char letter : std::string_view(text, size)) {
    const bool raw = writer.verbatim || type == MD_TEXT_LATEXMATH || !escapes.contains(letter);
    writer.latex += raw ? std::string(1, letter) : escapes.at(letter);
  }
  return 0;
}

int add_mark(void* state, const std::string& mark) {
  static_cast<Writer*>(state)->latex += mark;
  return 0;
}

}  // namespace

std::string latex_from_markdown(std::string_view markdown) {
  MD_PARSER parser{};
  parser.flags = MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML;
  parser.enter_block = [](MD_BLOCKTYPE block, void*, void* state) {
    static_cast<Writer*>(state)->verbatim = block == MD_BLOCK_CODE;
    return add_mark(state, marks_of(block).first);
  };
  parser.leave_block = [](MD_BLOCKTYPE block, void*, void* state) {
    return add_mark(state, marks_of(block).second);
  };
  parser.enter_span = [](MD_SPANTYPE span, void* detail, void* state) {
    return add_mark(state, marks_of(span, detail).first);
  };
  parser.leave_span = [](MD_SPANTYPE span, void* detail, void* state) {
    return add_mark(state, marks_of(span, detail).second);
  };
  parser.text = add_text;
  Writer writer{"\\problemname{}\n\n"};
  md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &writer);
  return writer.latex;
}

}  // namespace gavel
