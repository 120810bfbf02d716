#pragma once

#include <functional>
#include <mutex>
#include <set>

#include "judge/service/submission_service.hpp"
#include "judge/service/throttle.hpp"

namespace gavel {

// One test of a judging.
struct TestChoice {
  std::int64_t position = 0;
  std::optional<std::int64_t> judging;
};

// Single tests in full, and runs that leave no record. Any thread may call it; a refusal is an
// Error.
class TestService {
 public:
  TestService(Database& database, store::Problems& problems, Pool& pool)
      : database_(database), problems_(problems), pool_(pool) {}

  json::object show(const Grant& grant, TestChoice choice) const;
  // `part` is "input" or "answer".
  Download file(const Grant& grant, TestChoice choice, const std::string& part) const;

  // These wait for a worker.
  json::object replay(const Grant& grant, TestChoice choice);
  // On the samples, unless there is an input.
  json::object try_out(const Grant& grant, const SubmitRequest& request,
                       const std::optional<std::string>& input);

 private:
  struct Found {
    std::shared_ptr<const Problem> problem;
    TestResult result;
    Allowance limits;
  };

  Found find(const Grant& grant, TestChoice choice) const;
  json::object detail(const Problem& problem, const TestResult& result, Audience audience) const;
  Report run(const Grant& grant, const std::function<Report(Worker&)>& work);

  Database& database_;
  store::Problems& problems_;
  Pool& pool_;
  Throttle runs_{30, std::chrono::minutes(1)};
  std::mutex mutex_;
  std::set<std::int64_t> running_;  // users
};

}  // namespace gavel
