#include <md4c-html.h>

#include "judge/markup/html.hpp"
#include "judge/markup/limits.hpp"

namespace gavel {
namespace {

// Without strikethrough, which would take the text between two ranges such as 1~n.
constexpr unsigned kDialect = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS;

// From version 0.5, md4c sees mathematics only between spaces or punctuation, and Chinese has no
// spaces. So this rare punctuation mark, U+2E19, stands beside dollars while md4c reads.
constexpr std::string_view kSpacer = "\xE2\xB8\x99";
constexpr std::string_view kSpacerInAddress = "%E2%B8%99";

bool is_of_word(char letter) {
  return (letter & 0x80) != 0 || (letter >= '0' && letter <= '9') ||
         (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

std::string with_spacers(std::string_view markdown) {
  std::string text;
  char last = ' ';
  for (const char letter : markdown) {
    if ((letter == '$' && is_of_word(last)) || (last == '$' && is_of_word(letter))) text += kSpacer;
    text += letter;
    last = letter;
  }
  return text;
}

// For each bracket, md4c 0.4 walks through the lines of its paragraph so far.
void check_brackets(std::string_view markdown) {
  std::size_t steps = 0;
  std::size_t lines = 0;
  bool blank = true;
  for (const char letter : replaced(markdown, "\r\n", "\n")) {
    const bool ends_line = letter == '\n' || letter == '\r';
    if (ends_line) lines = blank ? 0 : lines + 1;
    blank = ends_line || (blank && (letter == ' ' || letter == '\t'));
    if (letter == ']') steps += lines;
  }
  if (steps > markup::kMostBracketSteps) {
    throw Error(
        "the document has thousands of lines with brackets and no empty line between them; add "
        "some",
        Error::Kind::too_large);
  }
}

// A short text can make a huge page, from a wide table or a long address that it uses often.
// md_html cannot be stopped, so a first reading counts.
struct Tally {
  std::size_t elements = 0;
  Bytes addresses;

  static int add(void* state, std::size_t size) {
    Tally& tally = *static_cast<Tally*>(state);
    tally.addresses += bytes(size);
    return ++tally.elements > markup::kMostElements || tally.addresses > markup::kLargestHtml ? -1
                                                                                              : 0;
  }
};

void check_growth(std::string_view markdown) {
  MD_PARSER parser{.flags = kDialect};
  parser.enter_block = [](MD_BLOCKTYPE, void*, void* state) { return Tally::add(state, 0); };
  parser.enter_span = [](MD_SPANTYPE span, void* detail, void* state) {
    if (span == MD_SPAN_A) {
      const auto& link = *static_cast<MD_SPAN_A_DETAIL*>(detail);
      return Tally::add(state, link.href.size + link.title.size);
    }
    if (span != MD_SPAN_IMG) return Tally::add(state, 0);
    const auto& picture = *static_cast<MD_SPAN_IMG_DETAIL*>(detail);
    return Tally::add(state, picture.src.size + picture.title.size);
  };
  parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
  parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
  parser.text = [](MD_TEXTTYPE, const char*, MD_SIZE, void*) { return 0; };
  Tally tally;
  md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &tally);
  markup::check_elements(tally.elements);
  markup::check_size(tally.addresses, markup::kLargestHtml);
}

}  // namespace

std::string markdown_to_html(std::string_view markdown, const Locate& locate) {
  markup::check_size(bytes(markdown.size()), markup::kLargestSourceText);
  std::string text = with_spacers(without_byte_order_mark(markdown));
  for (const char* mark : {"{{nextsample}}", "{{remainingsamples}}"})
    text = replaced(text, mark, "");
  check_brackets(text);
  check_growth(text);
  std::string html;
  const auto append = [](const char* piece, MD_SIZE size, void* state) {
    static_cast<std::string*>(state)->append(piece, size);
  };
  if (md_html(text.data(), static_cast<MD_SIZE>(text.size()), append, &html, kDialect, 0) != 0) {
    throw std::runtime_error("md4c could not read a document");
  }
  return safe_html(replaced(replaced(html, kSpacer, ""), kSpacerInAddress, ""), locate);
}

}  // namespace gavel
