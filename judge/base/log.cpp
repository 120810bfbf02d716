#include "judge/base/log.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <boost/json/serialize.hpp>

#include "judge/model/text.hpp"

namespace gavel {
namespace {

std::string as_json(std::string_view text) {
  return boost::json::serialize(boost::json::string_view(printable(text)));
}

std::string as_json(std::int64_t number) {
  return std::to_string(number);
}

void write(spdlog::level::level_enum level, std::string_view event,
           std::initializer_list<LogField> fields) {
  if (!spdlog::should_log(level)) return;
  std::string line = "\"event\":" + as_json(event);
  for (const LogField& field : fields) {
    line += "," + as_json(field.name) + ":" +
            std::visit([](auto value) { return as_json(value); }, field.value);
  }
  spdlog::log(level, line);
}

}  // namespace

void start_logging(LogLevel least) {
  const auto logger =
      std::make_shared<spdlog::logger>("gavel", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger->set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v})",
                      spdlog::pattern_time_type::utc);
  logger->set_level(least == LogLevel::info      ? spdlog::level::info
                    : least == LogLevel::warning ? spdlog::level::warn
                                                 : spdlog::level::off);
  spdlog::set_default_logger(logger);
}

void log_info(std::string_view event, std::initializer_list<LogField> fields) {
  write(spdlog::level::info, event, fields);
}

void log_warning(std::string_view event, std::initializer_list<LogField> fields) {
  write(spdlog::level::warn, event, fields);
}

void log_error(std::string_view event, std::initializer_list<LogField> fields) {
  write(spdlog::level::err, event, fields);
}

}  // namespace gavel
