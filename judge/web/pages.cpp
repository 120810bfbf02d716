#include "judge/web/pages.hpp"

#include <fmt/core.h>

#include <array>
#include <kainjow/mustache.hpp>

#include "judge/base/embedded.hpp"
#include "judge/model/text.hpp"
#include "judge/service/views.hpp"
#include "judge/web/input.hpp"
#include "judge/web/present.hpp"

namespace gavel {
namespace {

namespace mustache = kainjow::mustache;

constexpr std::array<const char*, 2> kLanguages{"en", "zh"};

template <class Replace>
std::string with_each(std::string_view text, std::string_view open, std::string_view close,
                      const Replace& replace) {
  std::string result;
  for (std::size_t start = 0; (start = text.find(open)) != std::string_view::npos;) {
    const std::size_t end = text.find(close, start);
    result += text.substr(0, start);
    result += replace(std::string(text.substr(start + open.size(), end - start - open.size())));
    text.remove_prefix(end + close.size());
  }
  return result += text;
}

std::string source_of(const std::string& name) {
  return with_each(
      embedded_file("judge/web/pages/" + name + ".html"), "{{> ", "}}",
      [](const std::string& part) { return std::string(trimmed(source_of("parts/" + part))); });
}

std::string template_for(const std::string& page, const Words& words) {
  std::string text = source_of(page);
  if (!page.starts_with("parts/")) {
    const std::size_t end = text.find('\n');
    text = replaced(replaced(source_of("layout"), "<!--title-->", text.substr(0, end)),
                    "<!--body-->", text.substr(end + 1));
  }
  return with_each(text, "[[", "]]", [&](const std::string& label) { return words.label(label); });
}

// Mustache looks outward for a name that an object lacks, which would give a row the page's own
// verdict or score. So the `outer` names of plain values are made false in each inner object;
// `root` has the page's own. A name that ends in _url is left to be found.
mustache::data data_for(const json::value& value, const std::vector<std::string_view>& outer) {
  if (const json::object* fields = value.if_object()) {
    mustache::data data;
    std::vector<std::string_view> names;
    for (const std::string_view name : outer) {
      if (!fields->contains(name)) data.set(std::string(name), false);
    }
    names = outer;
    for (const auto& field : *fields) {
      if (field.value().is_primitive() && !field.key().ends_with("_url"))
        names.emplace_back(field.key());
    }
    for (const auto& field : *fields) data.set(field.key(), data_for(field.value(), names));
    return data;
  }
  if (const json::array* items = value.if_array()) {
    mustache::data data(mustache::data::type::list);
    for (const json::value& item : *items) data.push_back(data_for(item, outer));
    return data;
  }
  if (value.is_double()) return fmt::format("{:.10g}", value.get_double());
  if (value.is_number()) return std::to_string(value.to_number<std::int64_t>());
  if (value.is_string() && !value.get_string().empty()) return std::string(value.get_string());
  return value == true;
}

void add_links(json::object& facts, const Target& target, const json::object& view,
               const std::string& language) {
  const auto with = [&](const char* name, const std::string& value) {
    json::object query = target.query;
    query[name] = value;
    return address_of(target.path, query);
  };
  facts["path"] = address_of(target.path, {});
  facts["query"] = target.query;
  facts["in_other_language"] = with("lang", language == "en" ? "zh" : "en");

  const Fields query(target.query);
  const std::int64_t offset = query.number("offset", 0).value_or(0);
  const std::int64_t step = query.number("limit").value_or(50);
  if (offset > 0) facts["previous"] = with("offset", std::to_string(std::max(0L, offset - step)));
  if (view.contains("more") && view.at("more") == true) {
    facts["next"] = with("offset", std::to_string(offset + step));
  }
  if (view.contains("next_before")) {
    facts["next"] = with("before", std::to_string(view.at("next_before").as_int64()));
  }
  json::object filter = target.query;
  for (const char* paging : {"before", "limit", "offset"}) filter.erase(paging);
  facts["filter"] = address_of({}, filter).substr(filter.empty() ? 1 : 2);
}

}  // namespace

std::string address_of(const std::vector<std::string>& path, const json::object& query) {
  std::string address;
  for (const std::string& part : path) address += "/" + percent_encoded(part);
  if (address.empty()) address = "/";
  char separator = '?';
  for (const auto& [name, value] : query) {
    address += std::exchange(separator, '&') + percent_encoded(name) + "=" +
               percent_encoded(value.as_string());
  }
  return address;
}

Pages::Pages() {
  for (const char* language : kLanguages) words_.emplace(language, language);
}

std::string Pages::language_among(const std::string& wanted) {
  for (const std::string& tag : split(lowered(wanted), ", ")) {
    for (const char* language : kLanguages) {
      if (tag.starts_with(language)) return language;
    }
  }
  return kLanguages[0];
}

HttpReply Pages::render(unsigned status, const std::string& page, json::object view,
                        Context context) const {
  add_links(context.facts, Target(context.target), view, context.language);
  context.facts["language"] = context.language == "zh" ? "zh-Hans" : context.language;
  present(view, context.language, words(context.language));
  json::object root;
  for (const auto& field : view) {
    if (field.value().is_primitive()) root.insert(field);
  }
  view["root"] = std::move(root);
  view["page"] = std::move(context.facts);
  view["blank"] = json::object();  // for the empty row of a form

  mustache::mustache parsed(template_for(page, words(context.language)));
  std::string html = parsed.render(data_for(view, {}));
  if (!parsed.is_valid()) throw std::logic_error(page + ": " + parsed.error_message());
  return make_reply(status, std::move(html), "text/html; charset=utf-8");
}

}  // namespace gavel
