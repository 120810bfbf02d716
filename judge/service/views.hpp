// What each audience sees, as JSON. All text in it is valid UTF-8 and safe on a terminal.
#pragma once

#include <boost/json/value.hpp>

#include "judge/model/report.hpp"
#include "judge/store/submissions.hpp"
#include "judge/store/users.hpp"

namespace gavel {

namespace json = boost::json;

struct Audience {
  bool staff = false;
  Disclosure disclosure = Disclosure::tests;  // to a student

  bool sees(const TestResult& test) const;
  bool sees_data_of(const TestResult& test) const { return staff || !test.secret; }
};
inline constexpr Audience kStaff{true};
inline constexpr Audience kStudent{false};

json::object test_view(const TestResult& test, Audience audience);
// A test's message. A secret one has none, but what is known of it can still be put in words.
std::string advice_for(const json::object& test);
// Those that the audience may look into have their `position`, from 1.
json::array tests_view(const std::vector<TestResult>& tests, Audience audience);
json::object report_view(const Report& report, Audience audience);
json::object result_view(const Result& result);
// A line of a list: without the report's details.
json::object submission_view(const store::Submission& submission);
json::object course_view(const Course& course);
json::object titles_view(const Problem& problem);
json::object limits_view(const Allowance& limits);
json::array texts_view(const std::vector<std::string>& texts);
// Whole numbers print without an exponent.
json::value points_view(double points);

// These leave out what is empty or missing.
void add_text(json::object& view, const char* key, std::string_view text);
void add_points(json::object& view, const char* key, std::optional<double> points);
void add_fields(json::object& view, json::object fields);

template <class Items, class View>
json::array list_view(const Items& items, const View& view) {
  json::array list;
  for (const auto& item : items) list.emplace_back(view(item));
  return list;
}

// Asks for one item more than the slice has, so that `cut_to` can tell whether there are more.
store::Slice with_one_more(store::Slice slice);
template <class Items>
bool cut_to(store::Slice slice, Items& items) {
  const bool more = slice.limit >= 0 && std::ssize(items) > slice.limit;
  if (more) items.erase(items.begin() + slice.limit, items.end());
  return more;
}

// A file to send. Its content is `bytes`, unless there is a `path`.
struct Download {
  std::string filename;
  std::string bytes;
  fs::path path;
};

}  // namespace gavel
