// The clock, and times as people write them. Zones have IANA names, such as Asia/Shanghai.
#pragma once

#include <string>
#include <vector>

#include "judge/model/course.hpp"

namespace gavel {

Timestamp now();

// This machine's.
std::string own_zone();
std::vector<std::string> zone_names();
// Throws an Error for an unknown one.
void check_zone(const std::string& zone);

// In UTC, to the second.
std::string iso_time(Timestamp time);
Timestamp from_iso_time(const std::string& text);
// `pattern` is as for strftime.
std::string local_time(Timestamp time, const std::string& zone, const char* pattern);
// Reads 2027-03-01T23:59, perhaps with a space for the T, seconds, and Z or an offset. Without one
// it is in `zone`. Throws an Error for a time that the clocks there skip or show twice.
Timestamp parse_time(const std::string& text, const std::string& zone);

}  // namespace gavel
