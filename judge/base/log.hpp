// Structured logs: a JSON object a line, on standard error.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>

namespace gavel {

struct LogField {
  LogField(const char* key, std::string_view text) : name(key), value(text) {}
  LogField(const char* key, std::integral auto number)
      : name(key), value(static_cast<std::int64_t>(number)) {}

  const char* name;
  std::variant<std::string_view, std::int64_t> value;
};

enum class LogLevel { info, warning, off };

void start_logging(LogLevel least);
void log_info(std::string_view event, std::initializer_list<LogField> fields = {});
void log_warning(std::string_view event, std::initializer_list<LogField> fields = {});
void log_error(std::string_view event, std::initializer_list<LogField> fields = {});

}  // namespace gavel
