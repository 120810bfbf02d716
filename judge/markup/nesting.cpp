#include "judge/markup/nesting.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "judge/markup/limits.hpp"
#include "judge/markup/tags.hpp"

namespace gavel::markup {
namespace {

enum class Kind {
  unwrapped,  // only its content is kept
  hidden,     // with its content
  opaque,     // the same, and its content is not HTML
  phrase,
  link,
  math,
  paragraph,  // holds no blocks
  block,
  list,
  item,
  definitions,
  definition,
  table,  // its parts come last
  caption,
  rows,
  row,
  cell
};
using enum Kind;

struct Element {
  std::string_view name;
  Kind kind;
  std::string_view becomes = name;
  std::string_view own_class = {};
};

// clang-format off
constexpr auto kElements = std::to_array<Element>({
    {"p", paragraph}, {"h1", paragraph}, {"h2", paragraph}, {"h3", paragraph}, {"h4", paragraph},
    {"h5", paragraph}, {"h6", paragraph}, {"div", block}, {"pre", block}, {"blockquote", block},
    {"hr", block}, {"figure", block}, {"figcaption", block}, {"details", block}, {"summary", block},
    {"section", block, "div"}, {"article", block, "div"}, {"aside", block, "div"},
    {"center", block, "div", "center"},
    {"ul", list}, {"ol", list}, {"li", item}, {"dl", definitions}, {"dt", definition},
    {"dd", definition}, {"table", table}, {"caption", caption}, {"thead", rows}, {"tbody", rows},
    {"tfoot", rows}, {"tr", row}, {"th", cell}, {"td", cell},
    {"a", link}, {"br", phrase}, {"img", phrase}, {"embed", phrase, "img"}, {"b", phrase},
    {"strong", phrase}, {"i", phrase}, {"em", phrase}, {"u", phrase}, {"s", phrase},
    {"strike", phrase, "s"}, {"del", phrase}, {"ins", phrase}, {"sub", phrase}, {"sup", phrase},
    {"small", phrase}, {"mark", phrase}, {"code", phrase}, {"tt", phrase, "code"}, {"kbd", phrase},
    {"samp", phrase}, {"var", phrase}, {"q", phrase}, {"span", unwrapped},
    {"x-equation", math, "span", "math"},
    {"svg", hidden}, {"template", hidden}, {"select", hidden}, {"annotation", hidden},
    {"script", opaque}, {"style", opaque}, {"title", opaque}, {"textarea", opaque},
    {"iframe", opaque}, {"noembed", opaque}, {"noframes", opaque}});

// Our own classes, then pandoc's, Polygon's, and KaTeX's picture of a formula beside its MathML.
constexpr auto kClasses = std::to_array<Element>({
    {"span.math", math, "span", "math"}, {"div.center", block, "div", "center"},
    {"div.floated", block, "div", "floated"},
    {"a.footnote-back", hidden},
    {"div.section-title", paragraph, "h2"}, {"span.tex-font-style-bf", phrase, "b"},
    {"span.tex-font-style-it", phrase, "i"}, {"span.tex-font-style-tt", phrase, "code"},
    {"span.tex-font-style-underline", phrase, "u"}, {"span.tex-font-style-striked", phrase, "s"},
    {"span.katex-html", hidden}});
// clang-format on
constexpr Element kDisplayMath{"", math, "span", "math display"};
constexpr Element kUnwrapped{"", unwrapped};
constexpr Element kHidden{"", hidden};
constexpr Element kLoneItem{"", block, "div"};

const Element* find(const auto& elements, std::string_view name) {
  const auto found = std::ranges::find(elements, name, &Element::name);
  return found == elements.end() ? nullptr : &*found;
}

bool is_empty(const Element& element) {
  return element.becomes == "br" || element.becomes == "hr" || element.becomes == "img";
}

// Gumbo's sum of the digits of a character reference overflows, and may read as the end of input.
std::string without_huge_references(std::string_view html) {
  std::string out;
  for (std::size_t at = html.find("&#"); at < html.size(); at = html.find("&#")) {
    out += html.substr(0, at);
    html.remove_prefix(at + 2);
    const bool hex = html.starts_with('x') || html.starts_with('X');
    const std::size_t end = html.find_first_not_of("0123456789abcdefABCDEF", hex ? 1 : 0);
    out += std::min(end, html.size()) > 8 ? "&amp;#" : "&#";
  }
  return out.append(html);
}

class Nester {
 public:
  std::string read(std::string_view html) {
    while (!html.empty()) {
      const std::string_view text = take_text(html);
      if (!inside({hidden})) write(text);
      const std::optional<Tag> tag = html.empty() ? std::nullopt : take_tag(html);
      const Element* known = tag ? find(kElements, tag->name) : nullptr;
      if (known == nullptr) continue;
      if (tag->closes) {
        close(*known);
      } else if (known->kind == opaque) {
        skip_content(html, tag->name);
      } else if (known->kind != hidden || !tag->closes_itself) {
        check_elements(++count_);
        open(*known, *tag);
      }
    }
    close_to(0);
    return std::move(out_);
  }

 private:
  struct Open {
    const Element* written;  // as in the document
    Element meant;
  };

  // The depth of the innermost open element of these kinds, or 0.
  std::size_t depth_of(std::initializer_list<Kind> kinds) const {
    std::size_t depth = open_.size();
    while (depth > 0 && std::ranges::count(kinds, open_[depth - 1].meant.kind) == 0) --depth;
    return depth;
  }
  bool inside(std::initializer_list<Kind> kinds) const { return depth_of(kinds) > 0; }

  const Element& meaning(const Element& known, const Tag& tag) {
    const auto value = [&](const char* name) {
      return tag.attributes.contains(name) ? tag.attributes.at(name) : "";
    };
    const std::vector<std::string> classes = split(value("class").substr(0, 200));
    const auto has = [&](const char* name) { return std::ranges::count(classes, name) > 0; };
    // Polygon's title, limits and samples, which the page shows itself.
    polygon_ = polygon_ || has("problem-statement");
    if (polygon_ && tag.name == "div" && (has("header") || has("sample-tests"))) return kHidden;
    const Element* meant = &known;
    for (const std::string& name : classes) {
      if (const Element* special = find(kClasses, tag.name + "." + name)) meant = special;
    }
    const bool display = has("display") || value("type") == "display";
    return meant->kind == math && display ? kDisplayMath : *meant;
  }

  // Closes what this element cannot stand in, and gives what it is to be here.
  Element make_room(const Element& element) {
    if (element.kind == hidden) return element;
    if (inside({hidden, math})) return kUnwrapped;
    switch (element.kind) {
      case caption:
      case rows:
        return return_to({table}) ? element : kUnwrapped;
      case row:
        return return_to({table, rows}) ? element : kUnwrapped;
      case cell:
        return return_to({table, rows, row}) ? element : kUnwrapped;
      default:
        break;
    }
    if (depth_of({table, rows, row}) > depth_of({cell, caption})) return kUnwrapped;
    switch (element.kind) {
      case unwrapped:
      case phrase:
      case math:
        return element;
      case link:
        return inside({link}) ? kUnwrapped : element;
      case item:
      case definition: {
        const std::size_t parent = depth_of({element.kind == item ? list : definitions});
        if (parent <= depth_of({table})) return make_room(kLoneItem);
        close_to(parent);
        return element;
      }
      default:
        if (inside({paragraph})) close_to(depth_of({paragraph}) - 1);
        return element;
    }
  }

  bool return_to(std::initializer_list<Kind> kinds) {
    if (inside(kinds)) close_to(depth_of(kinds));
    return inside(kinds);
  }

  void open(const Element& known, const Tag& tag) {
    const Element element = make_room(meaning(known, tag));
    if (element.kind != unwrapped && element.kind != hidden) {
      out_.append("<").append(element.becomes);
      if (!element.own_class.empty()) out_ += fmt::format(" class=\"{}\"", element.own_class);
      for (const auto& [name, value] : tag.attributes) {
        if (name == "class") continue;
        out_ += " " + name + "=\"";
        write(value);
        out_ += '"';
      }
      out_ += '>';
    }
    // In SVG any element may close itself.
    if (is_empty(known) || (tag.closes_itself && element.kind == unwrapped)) return;
    open_.push_back({&known, element});
    // What later steps may add does not count, so that their output is within the limit too.
    check_nesting(static_cast<std::size_t>(std::ranges::count_if(open_, [](const Open& each) {
      const Kind kind = each.meant.kind;
      return kind != rows && kind != row && kind != link && kind != math;
    })));
  }

  void close(const Element& known) {
    const bool of_table = known.kind >= table;
    const std::size_t floor = of_table ? 0 : depth_of({table});
    for (std::size_t depth = open_.size(); depth > floor; --depth) {
      if (open_[depth - 1].written == &known) return close_to(depth - 1);
    }
  }

  void close_to(std::size_t depth) {
    for (; open_.size() > depth; open_.pop_back()) {
      const Element& element = open_.back().meant;
      if (element.kind == unwrapped || element.kind == hidden) continue;
      out_.append("</").append(element.becomes).append(">");
    }
  }

  void write(std::string_view text) {
    for (const char letter : text) {
      if (letter == '<') {
        out_ += "&lt;";
      } else if (letter == '"') {
        out_ += "&quot;";
      } else if (letter != '\0') {
        out_ += letter;
      }
    }
  }

  std::string out_;
  std::vector<Open> open_;
  std::size_t count_ = 0;
  bool polygon_ = false;
};

}  // namespace

std::string well_nested(std::string_view html) {
  check_size(bytes(html.size()), kLargestHtml);
  return without_huge_references(Nester().read(html));
}

}  // namespace gavel::markup
