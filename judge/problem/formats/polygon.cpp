// A Polygon package, with or without its generated tests.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/model/text.hpp"
#include "judge/problem/formats/readers.hpp"
#include "judge/problem/formats/xml.hpp"

namespace gavel {
namespace {

using Node = pugi::xml_node;

constexpr const char* kFile = "problem.xml";

std::string language_code(const std::string& name) {
  const std::map<std::string, std::string> codes{
      {"english", "en"}, {"chinese", "zh"}, {"russian", "ru"},   {"spanish", "es"},
      {"german", "de"},  {"polish", "pl"},  {"japanese", "ja"},  {"portuguese", "pt"},
      {"turkish", "tr"}, {"kazakh", "kk"},  {"bulgarian", "bg"}, {"persian", "fa"}};
  return codes.contains(name) ? codes.at(name) : name.substr(0, 2);
}

std::vector<Expectation> expectations_for(const std::string& tag) {
  const std::map<std::string, std::string> labels{
      {"main", "accepted"},
      {"accepted", "accepted"},
      {"wrong-answer", "wrong_answer"},
      {"presentation-error", "wrong_answer"},
      {"time-limit-exceeded", "time_limit_exceeded"},
      {"memory-limit-exceeded", "run_time_error"},
      {"rejected", "rejected"},
      {"time-limit-exceeded-or-memory-limit-exceeded", "brute_force"}};
  if (tag == "time-limit-exceeded-or-accepted") return {{.permitted = {"AC", "TLE"}}};
  if (!labels.contains(tag)) return {};
  return {label_expectation(labels.at(tag)).value()};
}

class PolygonReader {
 public:
  PolygonReader(Context& context, Node root)
      : context_(context),
        problem_(context.package.problem),
        root_(root),
        testset_(root.child("judging").find_child_by_attribute("testset", "name", "tests")) {}

  void read() {
    const Node judging = root_.child("judging");
    if (!testset_) context_.refuse(kFile, "there is no judging/testset named `tests`");
    if (judging.attribute("run-count").as_int(1) > 1)
      context_.refuse(kFile, "run-twice problems are not supported");
    for (const Node resource : root_.child("files").child("resources")) {
      if (resource.attribute("for-types"))
        context_.refuse(resource.attribute("path").value(), "Polygon's graders are not supported");
    }
    context_.package.format = "Polygon";
    context_.package.name = root_.attribute("short-name").as_string(context_.package.name.c_str());
    problem_.compare = CompareMode::tokens;
    problem_.limits.run.time = std::chrono::milliseconds(limit("time-limit", 3'600'000));
    problem_.limits.run.memory = {limit("memory-limit", MiB(1 << 20).count)};
    problem_.input_file = judging.attribute("input-file").value();
    problem_.output_file = judging.attribute("output-file").value();
    if (problem_.input_file == "stdin") problem_.input_file.clear();
    if (problem_.output_file == "stdout") problem_.output_file.clear();
    read_description();
    read_assets();
    read_tests();
    for (const std::string& name : context_.tree.children()) {
      if (name != "tests") context_.tree.pass_over(name);
    }
  }

 private:
  std::int64_t limit(const char* name, std::int64_t most) const {
    const std::int64_t value = testset_.child(name).text().as_llong();
    if (value <= 0 || value > most)
      context_.refuse(kFile, name + std::string(" is missing or out of range"));
    return value;
  }

  double points_of(Node node) const {
    const double points = node.attribute("points").as_double();
    if (std::isnan(points) || points < 0 || points > 1e9)
      context_.refuse(kFile, "points must be from 0 to 1e9");
    return points;
  }

  static std::string path_of(Node holder) {
    return holder.child("source").attribute("path").value();
  }

  std::string language_of(Node holder) const {
    return language_id(context_.config.languages, holder.child("source").attribute("type").value());
  }

  Source program(Node holder) const {
    return context_.program(path_of(holder), language_of(holder));
  }

  void read_description() {
    for (const Node name : root_.child("names")) {
      problem_.titles[language_code(name.attribute("language").value())] =
          name.attribute("value").value();
    }
    for (const Node tag : root_.child("tags"))
      problem_.keywords.emplace_back(tag.attribute("value").value());
    for (const Node statement : root_.child("statements")) {
      const fs::path path = statement.attribute("path").value();
      if (!context_.tree.has(path)) continue;
      const std::string code = language_code(statement.attribute("language").value());
      problem_.documents["statement/problem." + code + path.extension().native()] =
          context_.put(path);
      for (const std::string& other : context_.tree.beneath(path.parent_path())) {
        if (other.ends_with(".png") || other.ends_with(".jpg") || other.ends_with(".svg")) {
          problem_.documents["statement/" + other] = context_.put(path.parent_path() / other);
        }
      }
    }
  }

  void read_assets() {
    const Node assets = root_.child("assets");
    const bool percent =
        root_.child("judging").attribute("treat-points-from-checker-as-percent").as_bool();
    const Convention convention = percent ? Convention::testlib_percent : Convention::testlib;
    if (const Node checker = assets.child("checker")) {
      if (!checker.child("source")) context_.refuse(kFile, "the checker has no source");
      problem_.checker = {program(checker), convention};
    }
    if (const Node interactor = assets.child("interactor")) {
      problem_.interactor = {program(interactor), convention};
    }
    for (const Node validator : assets.child("validators")) {
      context_.add_validator(path_of(validator), 0, language_of(validator));
    }
    for (const Node solution : assets.child("solutions")) {
      const std::string tag = solution.attribute("tag").value();
      const std::string path = path_of(solution);
      context_.add_submission(tag + "/" + fs::path(path).filename().native(), expectations_for(tag),
                              [&] { return program(solution); });
      if (const auto& source = context_.package.submissions.back().source;
          source && tag == "main") {
        context_.package.programs[path] = *source;
        solver_ = Call{path};
      }
    }
  }

  // The pattern is like tests/%02d.a, and is never handed to printf.
  std::string file_of(const char* pattern_name, std::size_t number) const {
    std::string pattern = testset_.child(pattern_name).text().get();
    const std::size_t start = pattern.find('%');
    const std::size_t end = pattern.find('d', start);
    if (end == std::string::npos) context_.refuse(kFile, pattern_name + std::string(" lacks a %d"));
    const auto width = std::clamp<std::int64_t>(number_after(pattern.substr(start), "%"), 1, 9);
    return pattern.replace(start, end + 1 - start, fmt::format("{:0{}}", number, width));
  }

  Call generator_for(Node test) {
    std::vector<std::string> words = split(test.attribute("cmd").value());
    for (const Node executable : root_.child("files").child("executables")) {
      const std::string path = path_of(executable);
      if (words.empty() || fs::path(path).stem() != fs::path(words[0]).stem()) continue;
      if (!context_.package.programs.contains(path))
        context_.package.programs[path] = program(executable);
      return {path, {words.begin() + 1, words.end()}, test.attribute("from-file").value()};
    }
    context_.refuse(kFile,
                    fmt::format("no executable can run `{}`", test.attribute("cmd").value()));
  }

  void add_test(Node node, std::size_t number, std::size_t group) {
    const std::string input = file_of("input-path-pattern", number);
    const std::string answer = file_of("answer-path-pattern", number);
    DeclaredTest& test =
        context_.add_test(group, fs::path(input).filename(), context_.tree.label(input));
    if (node.attribute("sample").as_bool()) test.test.feedback = Feedback::always;
    const Group& holder = problem_.groups[group];
    test.test.points = holder.aggregation == Aggregation::min ? holder.max_score : points_of(node);
    if (context_.tree.has(input) || !node.attribute("cmd")) {
      test.input = context_.put_test(input, TestFile::input);
    } else {
      test.generator = {generator_for(node)};
    }
    if (context_.tree.has(answer)) {
      test.answer = context_.put_test(answer, TestFile::answer);
    } else if (solver_) {
      test.solver = solver_;
    } else {
      context_.refuse(input, "there is no answer, and no main solution to write one");
    }
    std::vector<std::string>& arguments = test.validator_arguments[""] = {"--testset", "tests"};
    if (node.attribute("group"))
      arguments.insert(arguments.end(), {"--group", node.attribute("group").value()});
  }

  // After the groups that it depends on.
  void add_group(const std::string& name, std::size_t secret, int depth) {
    if (std::ranges::count(problem_.groups, "secret/" + name, &Group::name) > 0) return;
    if (depth > 100) context_.refuse(kFile, "the group " + name + " depends on itself");
    const Node node =
        testset_.child("groups").find_child_by_attribute("group", "name", name.c_str());
    const bool whole = node.attribute("points-policy").value() == std::string("complete-group");
    Group group{"secret/" + name, secret, whole ? Aggregation::min : Aggregation::sum, 0};
    for (const Node dependency : node.child("dependencies")) {
      add_group(dependency.attribute("group").value(), secret, depth + 1);
      group.requires_pass.push_back(std::string("secret/") + dependency.attribute("group").value());
    }
    std::vector<std::size_t> members;
    for (std::size_t index = 0; index < tests_.size(); ++index) {
      if (tests_[index].attribute("group").as_string("ungrouped") != name) continue;
      members.push_back(index);
      *group.max_score += points_of(tests_[index]);
    }
    if (members.empty()) context_.refuse(kFile, "the group " + name + " has no tests");
    if (whole && group.max_score == 0) group.max_score = points_of(node);
    const std::size_t place = context_.add_group(group);
    for (const std::size_t index : members) add_test(tests_[index], index + 1, place);
  }

  void read_tests() {
    for (const Node test : testset_.child("tests").children("test")) tests_.push_back(test);
    if (const Node count = testset_.child("test-count");
        count && count.text().as_ullong() != tests_.size()) {
      context_.refuse(kFile, "test-count is not the number of tests listed");
    }
    const auto any = [&](const char* name) {
      return std::ranges::any_of(tests_, [&](Node test) { return !test.attribute(name).empty(); });
    };
    problem_.scored = std::ranges::any_of(tests_, [&](Node test) { return points_of(test) > 0; }) ||
                      !testset_.select_node("groups/group[@points > 0]").node().empty();
    const std::size_t sample = context_.add_group({.name = "sample"});
    const std::size_t secret = context_.add_group({.name = "secret"});
    bool leading = true;
    for (std::size_t index = 0; index < tests_.size(); ++index) {
      if (problem_.scored && any("group")) {
        add_group(tests_[index].attribute("group").as_string("ungrouped"), secret, 0);
        continue;
      }
      leading =
          leading && tests_[index].attribute("sample").as_bool() && points_of(tests_[index]) == 0;
      add_test(tests_[index], index + 1, leading ? sample : secret);
    }
  }

  Context& context_;
  Problem& problem_;
  Node root_;
  Node testset_;
  std::vector<Node> tests_;
  std::optional<Call> solver_;
};

}  // namespace

void read_polygon(Context& context) {
  const auto document = parse_xml(context.tree, kFile);
  PolygonReader(context, document->child("problem")).read();
}

}  // namespace gavel
