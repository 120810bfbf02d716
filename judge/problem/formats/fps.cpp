// Free Problem Set XML, as HUSTOJ exports it.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/base/base64.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/formats/readers.hpp"
#include "judge/problem/formats/xml.hpp"

namespace gavel {
namespace {

using Node = pugi::xml_node;

class ItemReader {
 public:
  ItemReader(Context& context, Node item, std::string where)
      : context_(context),
        problem_(context.package.problem),
        item_(item),
        where_(std::move(where)) {}

  void read() {
    if (!field("interactor").empty()) refuse("HUSTOJ's interactors are not supported");
    if (!field("remote_oj").empty() && !item_.child("test_input")) {
      refuse("it has no tests, because it is judged at " + field("remote_oj"));
    }
    context_.package.format = "FPS";
    context_.package.labelled = false;
    problem_.compare = CompareMode::lines;
    problem_.limits.run.time = from_seconds(limit("time_limit", {{"", 1}, {"s", 1}, {"ms", 1e-3}}));
    problem_.limits.run.memory =
        KiB(std::llround(limit("memory_limit", {{"", 1024}, {"mb", 1024}, {"kb", 1}})));
    read_description();
    read_programs();
    read_tests("sample", "sample_input", "sample_output");
    read_tests("secret", "test_input", "test_output");
    context_.supply_answers();
  }

 private:
  [[noreturn]] void refuse(const std::string& why) const { throw Error(where_ + ": " + why); }

  std::string field(const char* name) const {
    return std::string(trimmed(text_of(item_.child(name))));
  }

  double limit(const char* name, const std::map<std::string, double>& units) const {
    const std::string unit = lowered(item_.child(name).attribute("unit").value());
    const double value = std::strtod(field(name).c_str(), nullptr);
    const bool sensible = value > 0 && value < 1e7;
    if (!units.contains(unit) || !sensible) {
      refuse(fmt::format("`{} {}` is not a {}", field(name), unit, name));
    }
    return value * units.at(unit);
  }

  void read_description() {
    std::string html = html_sections({{"", field("description")},
                                      {"Input", field("input")},
                                      {"Output", field("output")},
                                      {"Hint", field("hint")}});
    for (const Node picture : item_.children("img")) {
      const std::string address(trimmed(text_of(picture.child("src"))));
      const auto content = from_base64(trimmed(text_of(picture.child("base64"))));
      if (address.empty() || !content || content->empty()) continue;
      const std::string name = fmt::format("picture-{}{}", problem_.documents.size() + 1,
                                           content->starts_with("\x89PNG") ? ".png"
                                           : content->starts_with("GIF")   ? ".gif"
                                                                           : ".jpg");
      problem_.documents["statement/" + name] = context_.store.put(*content);
      html = replaced(html, address, name);
    }
    const std::string language = natural_language(field("title") + html);
    problem_.titles[language] = field("title");
    problem_.documents["statement/problem." + language + ".html"] = context_.store.put(html);
  }

  Source program(Node node, const std::string& where) const {
    return context_.inline_program(where, node.attribute("language").as_string("C++"),
                                   text_of(node));
  }

  void read_programs() {
    const Languages& languages = context_.config.languages;
    for (const Node node : item_) {
      const std::string kind = node.name();
      const std::string text = text_of(node);
      if (trimmed(text).empty()) continue;
      if (kind == "solution") {
        const std::string path =
            fmt::format("accepted/solution-{}", context_.package.submissions.size() + 1);
        context_.add_submission(path, {label_expectation("accepted").value()},
                                [&] { return program(node, path); });
      } else if (kind == "prepend" || kind == "append") {
        for (const std::string& id :
             languages.ids_for(language_id(languages, node.attribute("language").value()))) {
          if (kind == "prepend") problem_.supplements[id].before = text + "\n";
          if (kind == "append") problem_.supplements[id].after = "\n" + text;
        }
      } else if (kind == "spj" || kind == "tpj" || kind == "upj") {
        // Some exports put a testlib checker in spj, although it takes its files in another order.
        const Source source = program(node, where_ + ": " + kind);
        problem_.checker = {source, kind == "tpj" || context_.uses_testlib(source)
                                        ? Convention::testlib_fraction
                                    : kind == "upj" ? Convention::hustoj_percent
                                                    : Convention::hustoj};
      }
    }
  }

  void read_tests(const char* group_name, const char* input_tag, const char* output_tag) {
    const auto all = [&](const char* tag) {
      return std::vector<Node>(item_.children(tag).begin(), item_.children(tag).end());
    };
    std::vector<Node> inputs = all(input_tag);
    std::vector<Node> outputs = all(output_tag);
    // Some exports alternate inputs and answers, all as inputs.
    if (outputs.empty() && !inputs.empty() && inputs.size() % 2 == 0 &&
        context_.package.submissions.empty() && !problem_.checker) {
      for (std::size_t index = 0; index < inputs.size() / 2; ++index) {
        outputs.push_back(inputs[2 * index + 1]);
        inputs[index] = inputs[2 * index];
      }
      inputs.resize(outputs.size());
      context_.package.warnings.push_back(
          fmt::format("{}: there is no {}, so every second {} is taken as an answer", where_,
                      output_tag, input_tag));
    }
    const bool samples = group_name == std::string("sample");
    if (outputs.size() > inputs.size() && !samples)
      refuse(fmt::format("there are more {} than {}", output_tag, input_tag));
    const auto named = [](const std::vector<Node>& nodes) {
      std::map<std::string, Node> by_name;
      for (const Node node : nodes) by_name[node.attribute("name").value()] = node;
      by_name.erase("");
      return by_name;
    };
    const auto questions = named(inputs);
    auto answers = named(outputs);
    const bool by_name = questions.size() == inputs.size() && answers.size() == outputs.size() &&
                         std::ranges::all_of(answers, [&](const auto& answer) {
                           return questions.contains(answer.first);
                         });

    const std::size_t group = context_.add_group({.name = group_name});
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      const std::string name =
          by_name ? inputs[index].attribute("name").value() : std::to_string(index + 1);
      const Node answer = by_name                  ? answers[name]
                          : index < outputs.size() ? outputs[index]
                                                   : Node();
      const std::string expected = text_of(answer);
      if (samples && trimmed(expected).empty()) continue;
      DeclaredTest& test =
          context_.add_test(group, name, fmt::format("{}: {} {}", where_, input_tag, name));
      test.input = put_test_file(context_.store, stream_of(text_of(inputs[index])), TestFile::input,
                                 test.origin);
      if (answer)
        test.answer =
            put_test_file(context_.store, stream_of(expected), TestFile::answer, test.origin);
    }
  }

  Context& context_;
  Problem& problem_;
  Node item_;
  std::string where_;
};

}  // namespace

bool is_fps(const Tree& tree, const std::string& file) {
  return lowered(file).ends_with(".xml") && tree.has(file) &&
         Mapping(tree.open(file)).text().substr(0, 4096).find("<fps") != std::string_view::npos;
}

std::vector<FpsItem> fps_items(const Tree& tree, const std::string& file) {
  const auto document = parse_xml(tree, file);
  const auto nodes = document->child("fps").children("item");
  const bool several = std::distance(nodes.begin(), nodes.end()) > 1;
  std::vector<FpsItem> items;
  for (const Node item : nodes) {
    const std::string number = std::to_string(items.size() + 1);
    const std::string where = fmt::format("{}: item {} ({})", tree.label(file), number,
                                          excerpt(trimmed(text_of(item.child("title"))), 60));
    items.push_back(
        {fs::path(file).stem().native() + (several ? "-" + number : ""),
         [document, item, where](Context& context) { ItemReader(context, item, where).read(); }});
  }
  return items;
}

}  // namespace gavel
