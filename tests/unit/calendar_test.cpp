#include "judge/base/calendar.hpp"

#include <rapidcheck.h>

#include "tests/support/assertions.hpp"

namespace gavel::testing {
namespace {

std::string in_utc(const std::string& text, const std::string& zone = "Asia/Shanghai") {
  return iso_time(parse_time(text, zone));
}

TEST(Calendar, ATimeIsInTheZoneUnlessItHasAnOffset) {
  for (const char* text :
       {"2027-03-01T23:59", " 2027-03-01 23:59 ", "2027-03-01T23:59:00", "2027-03-01T15:59Z",
        "2027-03-01T15:59:00.250Z", "2027-03-01T10:59-05:00", "2027-03-01 21:29:00+05:30"}) {
    EXPECT_EQ(in_utc(text), "2027-03-01T15:59:00Z") << text;
  }
}

TEST(Calendar, WhatIsNoTimeIsRefusedWithAnExample) {
  for (const char* text :
       {"", "tomorrow", "2027-03-01", "01/03/2027 23:59", "27-03-01 23:59", "2027-02-29 12:00",
        "2027-03-01 24:00", "2027-03-01 11:59 PM", "99999999999-01-01 00:00"}) {
    EXPECT_THAT(refusal([&] { in_utc(text); }), HasSubstr("like 2027-03-01 23:59")) << text;
  }
}

TEST(Calendar, ATimeThatTheClocksSkipOrRepeatNeedsAnOffset) {
  const std::string zone = "America/New_York";
  EXPECT_EQ(in_utc("2021-03-14 01:59", zone), "2021-03-14T06:59:00Z");
  EXPECT_EQ(in_utc("2021-03-14 03:00", zone), "2021-03-14T07:00:00Z");
  EXPECT_THAT(refusal([&] { in_utc("2021-03-14 02:30", zone); }), HasSubstr("skip"));
  EXPECT_THAT(refusal([&] { in_utc("2021-11-07 01:30", zone); }), HasSubstr("twice"));
  EXPECT_EQ(in_utc("2021-11-07 01:30-05:00", zone), "2021-11-07T06:30:00Z");
}

TEST(Calendar, AZoneIsANameAndNeverAPath) {
  for (const char* zone : {"UTC", "Asia/Shanghai", "America/Argentina/Ushuaia"}) {
    EXPECT_NO_THROW(check_zone(zone));
  }
  for (const char* zone : {"", "Asia/Beijing", "UTC+8", "/usr/share/zoneinfo/UTC", "../UTC"}) {
    EXPECT_THAT(refusal([&] { check_zone(zone); }), HasSubstr("unknown time zone")) << zone;
  }
}

TEST(Calendar, ATimeAsShownInAnyZoneIsReadBack) {
  const std::vector<std::string> zones = zone_names();
  EXPECT_TRUE(rc::check([&] {
    const std::string zone = *rc::gen::elementOf(zones);
    const int minutes = *rc::gen::resize(100, rc::gen::inRange(0, 20'000'000));
    const Timestamp time = parse_time("2020-01-01 00:00", "UTC") + std::chrono::minutes(minutes);
    RC_ASSERT(in_utc(local_time(time, zone, "%F %T%Ez")) == iso_time(time));
    const std::string refused = refusal(
        [&] { RC_ASSERT(in_utc(local_time(time, zone, "%F %R"), zone) == iso_time(time)); });
    RC_ASSERT(refused == "(not refused)" || refused.find("twice") != std::string::npos);
  }));
}

}  // namespace
}  // namespace gavel::testing
