#include "judge/base/calendar.hpp"

#include <cctz/time_zone.h>
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr std::string_view kZones = "/usr/share/zoneinfo/";
constexpr const char* kIsoPattern = "%Y-%m-%dT%H:%M:%SZ";

cctz::time_zone load(const std::string& name) {
  cctz::time_zone zone;
  cctz::load_time_zone(name, &zone);
  return zone;
}

}  // namespace

Timestamp now() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

std::string own_zone() {
  std::error_code missing;
  const std::string target = std::filesystem::read_symlink("/etc/localtime", missing);
  const std::size_t at = target.find(kZones);
  return at == std::string::npos ? "UTC"
                                 : replaced(target.substr(at + kZones.size()), "Etc/UTC", "UTC");
}

std::vector<std::string> zone_names() {
  std::vector<std::string> names{"UTC"};
  std::ifstream table(std::string(kZones) + "zone.tab");
  for (std::string line; std::getline(table, line);) {
    if (!line.starts_with('#')) names.push_back(split(line, "\t").at(2));
  }
  std::ranges::sort(names);
  return names;
}

void check_zone(const std::string& zone) {
  // The library would take a path to any file too.
  if (zone != own_zone() && !std::ranges::binary_search(zone_names(), zone)) {
    throw Error(
        fmt::format("unknown time zone `{}`; write it like Asia/Shanghai", excerpt(zone, 60)));
  }
}

std::string iso_time(Timestamp time) {
  return cctz::format(kIsoPattern, time, cctz::utc_time_zone());
}

Timestamp from_iso_time(const std::string& text) {
  Timestamp time;
  cctz::parse(kIsoPattern, text, cctz::utc_time_zone(), &time);
  return time;
}

std::string local_time(Timestamp time, const std::string& zone, const char* pattern) {
  return cctz::format(pattern, time, load(zone));
}

Timestamp parse_time(const std::string& text, const std::string& zone) {
  const std::string given = replaced(trimmed(text), " ", "T");
  if (given.size() > 4 && given[4] == '-' && (given < "1970" || given >= "3000")) {
    throw Error(fmt::format("the year of {} must be from 1970 to 2999", excerpt(text, 40)));
  }
  const cctz::time_zone utc = cctz::utc_time_zone();
  // Without fractions of a second, no year can overflow.
  cctz::time_point<cctz::seconds> time;
  for (const std::string pattern : {"%E4Y-%m-%dT%H:%M", "%E4Y-%m-%dT%H:%M:%E*S"}) {
    if (cctz::parse(pattern, given, utc, &time)) {
      const auto found = load(zone).lookup(cctz::convert(time, utc));
      if (found.kind == found.SKIPPED) {
        throw Error(fmt::format("the clocks in {} skip {}; choose another time", zone, text));
      }
      if (found.kind == found.REPEATED) {
        throw Error(fmt::format("the clocks in {} show {} twice; choose another time", zone, text));
      }
      return found.pre;
    }
    if (cctz::parse(pattern + "%Ez", given, utc, &time)) return time;
  }
  throw Error(fmt::format("`{}` is not a time; write it like 2027-03-01 23:59", excerpt(text, 40)));
}

}  // namespace gavel
