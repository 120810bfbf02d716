// What each audience sees, as JSON. All text in it is valid UTF-8 and safe on a terminal.
#pragma once

#include <boost/json/value.hpp>

#include "judge/model/report.hpp"
#include "judge/store/submissions.hpp"

namespace gavel {

namespace json = boost::json;

enum class Audience { student, staff };

json::object test_view(const TestResult& test, Audience audience);
json::object report_view(const Report& report, Audience audience);
// A line of a list: without the report's details.
json::object submission_view(const store::Submission& submission);
json::object limits_view(const Allowance& limits);
json::array texts_view(const std::vector<std::string>& texts);
// Whole numbers print without an exponent.
json::value points_view(double points);

}  // namespace gavel
