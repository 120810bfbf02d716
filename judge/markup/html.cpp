// Writes a parsed document anew, so that the output holds nothing but what is named here and in
// nesting.cpp.
#include "judge/markup/html.hpp"

#include <gumbo.h>

#include <algorithm>
#include <boost/url/pct_string_view.hpp>
#include <charconv>
#include <memory>
#include <span>

#include "judge/markup/escape.hpp"
#include "judge/markup/limits.hpp"
#include "judge/markup/nesting.hpp"

namespace gavel {
namespace {

using markup::Delimiters;
using markup::escaped;

using Words = std::initializer_list<std::string_view>;

bool is_one_of(std::string_view word, Words words) {
  return std::ranges::count(words, word) > 0;
}

bool starts_with_one_of(std::string_view address, Words starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) {
    return lowered(address.substr(0, start.size())) == start;
  });
}

bool is_remote(std::string_view address) {
  return starts_with_one_of(address, {"http://", "https://", "mailto:"});
}

bool is_inline_picture(std::string_view address) {
  return starts_with_one_of(address, {"data:image/png;base64,", "data:image/jpeg;base64,",
                                      "data:image/gif;base64,", "data:image/webp;base64,"});
}

std::string_view value_of(const GumboElement& element, const char* name) {
  const GumboAttribute* found = gumbo_get_attribute(&element.attributes, name);
  return found == nullptr ? "" : trimmed(found->value);
}

// A property of the style, as pandoc writes it, or else the attribute that means the same.
std::string setting_of(const GumboElement& element, const char* name, std::string_view property) {
  for (const std::string& declaration : split(value_of(element, "style").substr(0, 1000), ";")) {
    const std::vector<std::string> parts = split(lowered(declaration), ": ");
    if (parts.size() == 2 && parts[0] == property) return parts[1];
  }
  return lowered(value_of(element, name));
}

std::string attribute(std::string_view name, std::string_view value) {
  return value.empty() ? "" : fmt::format(" {}=\"{}\"", name, escaped(value));
}

// The whole number that `text` starts with, if it is from `least` to `most`.
std::string number(std::string_view text, int least, int most) {
  int value = least - 1;
  std::from_chars(text.begin(), text.end(), value);
  return value >= least && value <= most ? std::to_string(value) : "";
}

std::string width_of(const GumboElement& picture) {
  const std::string width = setting_of(picture, "width", "width");
  const std::string unit =
      width.substr(std::min(width.find_first_not_of("0123456789."), width.size()));
  if (unit == "%") return number(width, 1, 100).empty() ? "" : number(width, 1, 100) + "%";
  return is_one_of(unit, {"", "px"}) ? number(width, 1, 4000) : "";
}

std::string plain_attributes(const GumboElement& element, std::string_view name) {
  std::string text = attribute("class", value_of(element, "class"));  // well_nested chose it
  if (is_one_of(name, {"td", "th"})) {
    text += attribute("colspan", number(value_of(element, "colspan"), 2, 100));
    text += attribute("rowspan", number(value_of(element, "rowspan"), 2, 1000));
  }
  if (is_one_of(name, {"td", "th", "p", "div"})) {
    const std::string side = setting_of(element, "align", "text-align");
    if (is_one_of(side, {"left", "center", "right"})) text += attribute("align", side);
  }
  if (name == "ol") {
    text += attribute("start", number(value_of(element, "start"), 0, 999'999'999));
    const std::string_view type = value_of(element, "type");
    if (is_one_of(type, {"a", "A", "i", "I"})) text += attribute("type", type);
  }
  return text;
}

std::string link_to(std::string_view address) {
  return "<a" + attribute("href", address) +
         (is_remote(address) ? " rel=\"noopener noreferrer\">" : ">");
}

struct Context {
  Delimiters delimiters;
  bool in_link = false;
};

class Writer {
 public:
  explicit Writer(const Locate& locate) : locate_(locate) {}

  std::string write(const GumboElement& root, Delimiters delimiters) {
    write_children(root, {delimiters});
    return std::move(out_);
  }

 private:
  std::optional<std::string> locate(std::string_view address) const {
    std::string name(address.substr(0, address.find_first_of("?#")));
    if (const auto encoded = boost::urls::make_pct_string_view(name)) name = encoded->decode();
    if (name.starts_with("file://")) name = "attachments/" + name.substr(7);
    if (name.starts_with("./")) name.erase(0, 2);
    const bool elsewhere = name.starts_with("//") || name.find(':') != std::string::npos;
    return !locate_ || name.empty() || elsewhere ? std::nullopt : locate_(name);
  }

  void write_children(const GumboElement& parent, Context context) {
    const bool holds_text = !is_one_of(gumbo_normalized_tagname(parent.tag),
                                       {"table", "thead", "tbody", "tfoot", "tr"});
    for (const void* each : std::span(parent.children.data, parent.children.length)) {
      const auto& child = *static_cast<const GumboNode*>(each);
      if (child.type == GUMBO_NODE_ELEMENT) {
        write_element(child.v.element, context);
      } else if (holds_text) {
        out_ += escaped_with_math(child.v.text.text, context.delimiters);
      }
    }
  }

  void write_element(const GumboElement& element, Context context) {
    const std::string name = gumbo_normalized_tagname(element.tag);
    if (is_one_of(name, {"html", "head", "body"})) return write_children(element, context);
    if (name == "a") return write_link(element, context);
    if (name == "img") return write_picture(element, context);
    out_ += "<" + name + plain_attributes(element, name) + ">";
    if (name == "br" || name == "hr") return;
    if (is_one_of(name, {"pre", "code", "kbd", "samp", "span"}))
      context.delimiters = Delimiters::none;
    const std::size_t start = out_.size();
    write_children(element, context);
    // A parser drops the first line feed after <pre>.
    if (name == "pre" && out_[start] == '\n') out_.insert(start, "\n");
    out_ += "</" + name + ">";
  }

  void write_link(const GumboElement& link, Context context) {
    const std::string_view href = value_of(link, "href");
    const auto address = is_remote(href) ? std::string(href) : locate(href);
    if (!address) return write_children(link, context);
    out_ += link_to(*address);
    write_children(link, {context.delimiters, true});
    out_ += "</a>";
  }

  void write_picture(const GumboElement& picture, Context context) {
    const std::string_view source = value_of(picture, "src");
    const std::string_view alt = value_of(picture, "alt");
    if (const auto address = is_inline_picture(source) ? std::string(source) : locate(source)) {
      out_ += "<img" + attribute("src", *address) + " alt=\"" + escaped(alt) + "\"" +
              attribute("title", value_of(picture, "title")) +
              attribute("width", width_of(picture)) + ">";
      return;
    }
    // Pandoc calls every picture "image".
    const std::string text = escaped(is_one_of(alt, {"", "image"}) ? excerpt(source, 60) : alt);
    out_ += is_remote(source) && !context.in_link ? link_to(source) + text + "</a>" : text;
  }

  const Locate& locate_;
  std::string out_;
};

std::string rewritten(std::string_view html, const Locate& locate, Delimiters delimiters) {
  const std::string page = "<!DOCTYPE html><body>" + markup::well_nested(html);
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;  // each would hold a copy of the stack of open elements
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> parsed(
      gumbo_parse_with_options(&options, page.data(), page.size()), destroy);
  return Writer(locate).write(parsed->root->v.element, delimiters);
}

}  // namespace

std::string safe_html(std::string_view html, const Locate& locate) {
  return rewritten(html, locate, Delimiters::none);
}

std::string imported_html(std::string_view html, const Locate& locate) {
  const bool polygon = html.find("class=\"problem-statement\"") != std::string_view::npos;
  return rewritten(without_byte_order_mark(html), locate,
                   polygon ? Delimiters::polygon : Delimiters::mathjax);
}

}  // namespace gavel
