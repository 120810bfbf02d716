// Sends programs whose verdicts are known, and holds a daemon to what it has acknowledged.
#pragma once

#include <SQLiteCpp/Database.h>
#include <fmt/core.h>

#include "judge/model/text.hpp"
#include "judge/web/client.hpp"
#include "tests/support/assertions.hpp"
#include "tests/support/daemon.hpp"

namespace gavel::testing {

// With no precompiled header or Java to prepare.
inline constexpr const char* kQuickSettings =
    "bundled_problems: false\n"
    "languages: {cpp: {precompile: }, cpp17: {precompile: }, java: {support: {files: []}}}\n";

class Ledger {
 public:
  // Publishes `sum`.
  explicit Ledger(const Daemon& daemon, Files changes = {}) : daemon_(daemon) {
    changes.try_emplace("problem.yaml", kVersionLine + std::string("limits: {time_limit: 20}\n"));
    const Finished added =
        command({"problem", "add", daemon.folder("sum", sum_problem(changes)), "--publish"});
    EXPECT_EQ(added.code, 0) << added.out << added.err;
  }

  Finished command(const Words& arguments) const { return daemon_.as(token_, arguments); }
  ApiClient api() const { return {daemon_.url(), token_}; }
  const std::string& token() const { return token_; }

  // Throws an Error if it is refused.
  std::int64_t submit(const std::string& verdict, const std::string& source,
                      const std::string& language = "c") {
    const std::string name = fmt::format("{} {}", verdict, ++sent_);
    const boost::json::object reply = api().send(
        "POST", {"submissions"},
        {{"problem", "sum"}, {"language", language}, {"filename", name}, {"source", source}});
    const std::int64_t id = reply.at("id").as_int64();
    EXPECT_TRUE(acknowledged_.emplace(id, name).second) << id << " was given twice";
    return id;
  }

  // The same number gives the same program, which may then come from the cache.
  void submit_one_of_many(std::size_t number) {
    const std::string start = fmt::format("int number = {};\n", number);
    const std::array<std::array<std::string, 3>, 5> kinds{
        {{"AC", start + kSumInC, "c"},
         {"WA", start + replaced(kSumInC, "a + b", "a < 0 ? 0 : a + b"), "c"},
         {"RE", start + "int main(void) { return 3; }", "c"},
         {"CE", start + "int main(", "c"},
         {"AC", fmt::format("number = {}\n{}", number, kSumInPython), "python"}}};
    const auto& [verdict, source, language] = kinds.at(number % kinds.size());
    submit(verdict, source, language);
  }

  std::size_t acknowledged() const { return acknowledged_.size(); }

  std::string ask(const std::string& question) const {
    SQLite::Statement rows(open(), question);
    return rows.executeStep() ? rows.getColumn(0).getString() : "";
  }

  int unfinished() const {
    return std::stoi(ask("SELECT count(*) FROM judgings WHERE status != 'done'"));
  }

  void expect_each_judged_once_and_rightly() const {
    ASSERT_TRUE(eventually([&] { return unfinished() == 0; }));
    std::map<std::int64_t, std::string> missing = acknowledged_;
    std::set<std::string> names;
    SQLite::Statement rows(open(),
                           "SELECT s.id, filename, s.verdict, count(*), j.fault FROM submissions s "
                           "JOIN sources f ON f.submission_id = s.id "
                           "JOIN judgings j ON j.submission_id = s.id GROUP BY s.id");
    while (rows.executeStep()) {
      const std::int64_t id = rows.getColumn(0).getInt64();
      const std::string name = rows.getColumn(1).getString();
      EXPECT_TRUE(names.insert(name).second) << name << " is stored twice";
      EXPECT_EQ(rows.getColumn(2).getString(), split(name).at(0))
          << id << ": " << rows.getColumn(4).getString();
      EXPECT_EQ(rows.getColumn(3).getInt(), 1);
      if (missing.contains(id) && missing.at(id) == name) missing.erase(id);
    }
    EXPECT_THAT(missing, IsEmpty());
    const Finished checked = command({"check", "--data", daemon_.data()});
    EXPECT_EQ(checked.code, 0) << checked.out << checked.err;
  }

 private:
  const SQLite::Database& open() const {
    if (!database_)
      database_.emplace((daemon_.data() / "gavel.db").native(), SQLite::OPEN_READONLY, 60'000);
    return *database_;
  }

  const Daemon& daemon_;
  std::string token_ = daemon_.add_user("operator", "admin");
  int sent_ = 0;
  std::map<std::int64_t, std::string> acknowledged_;
  mutable std::optional<SQLite::Database> database_;
};

inline constexpr const char* kSleeper = "#include <unistd.h>\nint main(void) { sleep(40); }";

}  // namespace gavel::testing
