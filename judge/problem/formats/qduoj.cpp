// A problem of a QDUOJ export: problem.json beside testcase/.

#include <boost/json/parse.hpp>

#include "judge/model/text.hpp"
#include "judge/problem/formats/pairs.hpp"
#include "judge/problem/formats/readers.hpp"

namespace gavel {
namespace {

namespace json = boost::json;

constexpr const char* kFile = "problem.json";

class Fields {
 public:
  Fields(const Context& context, const json::value* value) : context_(context), value_(value) {}

  explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }

  Fields operator[](const std::string& key) const {
    Fields inner(context_,
                 *this && value_->is_object() ? value_->get_object().if_contains(key) : nullptr);
    inner.key_ = key;
    return inner;
  }

  std::vector<Fields> items() const {
    std::vector<Fields> found;
    if (!*this) return found;
    if (!value_->is_array()) expected("a list");
    for (const json::value& item : value_->get_array()) found.emplace_back(context_, &item);
    return found;
  }

  // Longer texts come as {"format": "html", "value": TEXT}.
  std::string text() const {
    if (!*this) return "";
    if (value_->is_object()) return (*this)["value"].text();
    if (!value_->is_string()) expected("text");
    return std::string(value_->get_string());
  }

  double number(double least) const {
    const double value = !*this                ? -1
                         : value_->is_number() ? value_->to_number<double>()
                                               : std::strtod(text().c_str(), nullptr);
    const bool sensible = value >= least && value <= 1e6;
    if (!sensible) expected("a number within reason");
    return value;
  }

 private:
  [[noreturn]] void expected(const std::string& what) const {
    context_.refuse(kFile, "`" + key_ + "` must be " + what);
  }

  const Context& context_;
  const json::value* value_;
  std::string key_;
};

void read_description(Context& context, const Fields& root) {
  Problem& problem = context.package.problem;
  std::string samples;
  for (const Fields& sample : root["samples"].items()) {
    for (const char* part : {"input", "output"}) {
      samples +=
          "<pre>" + replaced(replaced(sample[part].text(), "&", "&amp;"), "<", "&lt;") + "</pre>\n";
    }
  }
  const std::string language = natural_language(root["title"].text() + root["description"].text());
  problem.titles[language] = root["title"].text();
  problem.documents["statement/problem." + language + ".html"] =
      context.store.put(html_sections({{"", root["description"].text()},
                                       {"Input", root["input_description"].text()},
                                       {"Output", root["output_description"].text()},
                                       {"Samples", samples},
                                       {"Hint", root["hint"].text()}}));
  for (const Fields& tag : root["tags"].items()) problem.keywords.push_back(tag.text());
}

}  // namespace

void read_qduoj(Context& context) {
  boost::system::error_code error;
  const json::value value =
      json::parse(without_byte_order_mark(context.tree.read(kFile, MiB(64))), error);
  if (error) context.refuse(kFile, "not valid JSON in UTF-8: " + error.message());
  const Fields root(context, &value);
  Problem& problem = context.package.problem;
  context.package.format = "QDUOJ";
  problem.compare = CompareMode::lines;
  problem.scored = root["rule_type"].text() != "ACM";
  problem.limits.run.time = from_seconds(root["time_limit"].number(1) / 1000);
  problem.limits.run.memory = MiB(static_cast<std::int64_t>(root["memory_limit"].number(1)));
  read_description(context, root);

  const Languages& languages = context.config.languages;
  for (const char* name : {"C", "C++", "Java", "Python3", "Golang", "JavaScript"}) {
    const Fields parts = root["template"][name];
    if (!parts) continue;
    for (const std::string& id :
         languages.ids_for(name[0] == 'G' ? "go" : language_id(languages, name))) {
      problem.supplements[id] = {{}, parts["prepend"].text() + "\n", "\n" + parts["append"].text()};
    }
  }
  if (const Fields spj = root["spj"]) {
    problem.checker = {context.inline_program(context.tree.label(kFile), spj["language"].text(),
                                              spj["code"].text()),
                       Convention::qduoj};
  }
  for (const Fields& answer : root["answers"].items()) {
    const std::string name =
        "accepted/solution-" + std::to_string(context.package.submissions.size() + 1);
    context.add_submission(name, {label_expectation("accepted").value()}, [&] {
      return context.inline_program(name, answer["language"].text(), answer["code"].text());
    });
  }

  const std::size_t secret = context.add_group({.name = "secret"});
  for (const Fields& each : root["test_case_score"].items()) {
    const std::string input = each["input_name"].text();
    const std::string output = each["output_name"].text();
    const bool answered = !output.empty() && output != "-";
    if (!answered && !problem.checker)
      context.refuse(kFile, input + " has no answer, and there is no spj");
    DeclaredTest& test =
        add_pair(context, secret, "testcase/",
                 {fs::path(input).stem(), input, answered ? std::optional(output) : std::nullopt});
    if (!answered) test.answer = context.store.put("");
    if (problem.scored) test.test.points = each["score"].number(0);
  }
  // An export of an ACM problem lists no cases.
  if (context.package.tests.empty()) {
    problem.scored = false;
    for (const FilePair& pair : pair_files(context.tree.beneath("testcase"))) {
      DeclaredTest& test = add_pair(context, secret, "testcase/", pair);
      if (!test.answer && problem.checker) test.answer = context.store.put("");
    }
  }
  context.supply_answers();
}

}  // namespace gavel
