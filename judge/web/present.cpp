#include "judge/web/present.hpp"

#include <fmt/core.h>

#include <boost/json/serialize.hpp>

#include "judge/model/text.hpp"
#include "judge/service/views.hpp"
#include "judge/web/http.hpp"

namespace gavel {
namespace {

bool is_among(std::string_view key, std::string_view keys) {
  return keys.find(" " + std::string(key) + " ") != std::string_view::npos;
}

std::string title_in(const json::object& titles, const std::string& language) {
  for (const std::string& wanted : {language, std::string("en"), std::string()}) {
    for (const auto& [code, title] : titles) {
      if (code.starts_with(wanted)) return std::string(title.as_string());
    }
  }
  return "";
}

std::string from_now(Timestamp time) {
  const std::int64_t minutes = std::chrono::round<std::chrono::minutes>(time - now()).count();
  const std::int64_t far = std::abs(minutes);
  if (far < 2) return time > now() ? "in a moment" : "just now";
  const std::string span = far < 120       ? fmt::format("{} minutes", far)
                           : far < 48 * 60 ? fmt::format("{} hours", far / 60)
                                           : fmt::format("{} days", far / (24 * 60));
  return minutes > 0 ? "in " + span : span + " ago";
}

class Presenter {
 public:
  Presenter(const std::string& language, const Words& words) : language_(language), words_(words) {}

  void visit(json::object& view, std::string zone) const {
    const json::value* course = view.if_contains("course");
    const json::object& zoned =
        course != nullptr && course->is_object() ? course->get_object() : view;
    if (zoned.contains("time_zone")) zone = zoned.at("time_zone").as_string();
    json::object derived;
    if (view.contains("wall_ms")) add_text(derived, "advice", words_.message(advice_for(view)));
    for (auto& field : view) {
      const std::string key = field.key();
      json::value& value = field.value();
      if (value.is_string()) {
        derive(derived, key, value.get_string(), zone);
      } else if (value.is_array()) {
        derived["has_" + key] = !value.get_array().empty();
        visit_items(key, value.get_array(), zone);
      } else if (key == "titles") {
        derived["title"] = title_in(value.as_object(), language_);
      } else if (key == "details" || key == "selection") {
        derived[key + "_text"] = in_one_line(value, zone);
      } else if (value.is_object()) {
        visit(value.get_object(), zone);
      } else if (key.ends_with("_count")) {
        derived[key + "_any"] = value != 0;
      } else if (key.ends_with("_kib")) {
        derived[replaced(key, "_kib", "_mib")] =
            replaced(fmt::format("{:.1f}", value.to_number<double>() / 1024), ".0", "");
      }
    }
    add_fields(view, std::move(derived));
  }

 private:
  void visit_items(const std::string& key, json::array& items, const std::string& zone) const {
    for (json::value& item : items) {
      if (item.is_object()) {
        visit(item.get_object(), zone);
        continue;
      }
      const std::string text = item.is_string() ? std::string(item.get_string()) : serialize(item);
      item = {
          {"value", is_among(key, " hints errors warnings notes ") ? words_.message(text) : text},
          {"url", percent_encoded(text)}};
    }
  }

  void derive(json::object& derived, const std::string& key, const json::string& value,
              const std::string& zone) const {
    if (key.ends_with("_at")) {
      const Timestamp time = from_iso_time(std::string(value));
      const std::string text = local_time(time, zone, "%Y-%m-%d %H:%M");
      derived[key + "_text"] = text;
      derived[key + "_input"] = replaced(text, " ", "T");
      derived[key + "_offset"] = local_time(time, zone, "UTC%Ez");
      derived[key + "_relative"] = words_.message(from_now(time));
    } else if (is_among(key,
                        " verdict status state role progress change action counting feedback ")) {
      const auto verdict = parse_verdict(value);
      std::string label = verdict ? std::string(in_words(*verdict)) : replaced(value, "_", " ");
      if (!label.empty()) label[0] = static_cast<char>(std::toupper(label[0]));
      derived[key + "_text"] = words_.label(label);
      derived[key + "_is_" + std::string(value)] = true;
    } else if (is_among(key, " user name path pdf ")) {
      derived[key + "_url"] = percent_encoded(value);
    } else if (is_among(key, " message judge_message obstacle skipped stage ")) {
      derived[key] = words_.message(value);
    } else if (key == "error") {
      derived[key] = words_.sentence(value);
    }
  }

  // For the audit log, whose entries each have other fields.
  std::string in_one_line(const json::value& value, const std::string& zone,
                          bool time = false) const {
    std::vector<std::string> parts;
    const auto inner = [&](const json::value& part, bool is_time) {
      const std::string text = in_one_line(part, zone, is_time);
      return part.is_object() ? "(" + text + ")" : text;
    };
    if (const json::object* fields = value.if_object()) {
      for (const auto& [key, part] : *fields) {
        const std::string text = inner(part, time || key.ends_with("_at"));
        if (!text.empty()) parts.push_back(words_.message(key) + ": " + text);
      }
      return joined(parts, " · ");
    }
    if (const json::array* items = value.if_array()) {
      for (const json::value& item : *items) parts.push_back(inner(item, time));
      return joined(parts);
    }
    if (value.is_double()) return fmt::format("{}", value.get_double());
    if (!value.is_string()) return value.is_null() ? "–" : serialize(value);
    const std::string text(value.get_string());
    return time ? local_time(from_iso_time(text), zone, "%Y-%m-%d %H:%M") : excerpt(text, 400);
  }

  const std::string& language_;
  const Words& words_;
};

}  // namespace

void present(json::object& view, const std::string& language, const Words& words) {
  Presenter(language, words).visit(view, own_zone());
}

}  // namespace gavel
