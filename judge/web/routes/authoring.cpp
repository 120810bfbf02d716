#include <boost/json/serialize.hpp>

#include "judge/markup/html.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/service/import_service.hpp"
#include "judge/service/submission_service.hpp"
#include "judge/web/routes/routes.hpp"

namespace gavel {
namespace {

constexpr const char* kFormFields =
    "ticket titles statements tags time_limit memory_limit tolerance tests solution generator "
    "calls sized_call smallest_size largest_size";

AuthoredProgram program_in(const Fields& form, const std::string& name) {
  const Fields program = form.part(name, {"language", "source"});
  return {program.text_or_empty("language"), program.text_or_empty("source")};
}

std::map<std::string, std::string> translations_in(const Fields& form, const std::string& name) {
  auto texts = form.part(name, {"en", "zh"}).all_texts();
  std::erase_if(texts, [](const auto& text) { return trimmed(text.second).empty(); });
  return texts;
}

Authored authored_in(const Fields& form) {
  Authored authored{.titles = translations_in(form, "titles"),
                    .statements = translations_in(form, "statements"),
                    .time = from_seconds(form.real("time_limit", 0.01, 600).value_or(1)),
                    .memory = MiB(form.number("memory_limit", 4, 65536).value_or(256)),
                    .tolerance = form.real("tolerance", 0, 1),
                    .solution = program_in(form, "solution"),
                    .generator = program_in(form, "generator"),
                    .calls = form.text_or_empty("calls"),
                    .sized_call = form.text_or_empty("sized_call"),
                    .smallest_size = form.number("smallest_size").value_or(1),
                    .largest_size = form.number("largest_size").value_or(0)};
  for (const std::string& tag :
       split(replaced(replaced(form.text_or_empty("tags"), "，", ","), "、", ","), ",")) {
    if (!trimmed(tag).empty()) authored.keywords.emplace_back(trimmed(tag));
  }
  const auto tests = form.rows("tests", {"input", "answer", "sample"}, 1000);
  for (const Fields& test : tests.value_or(std::vector<Fields>())) {
    // A row of the form that was left empty.
    if (test.text_or_empty("input").empty() && test.text_or_empty("answer").empty()) continue;
    authored.tests.push_back(
        {test.text_or_empty("input"), test.text_or_empty("answer"), test.flag("sample") == true});
  }
  return authored;
}

Reply write(ImportService& imports, const ApiCall& call, const std::string& id) {
  json::object form = call.fields.all();
  for (const char* passing : {"id", "ticket"}) form.erase(passing);
  const Upload upload{
      .id = id, .ticket = call.fields.text_or_empty("ticket"), .form = serialize(form)};
  return {imports.write(call.grant.user, authored_in(call.fields), upload,
                        call.grant.problem.has_value()),
          kCreated};
}

}  // namespace

void add_authoring_routes(Routes& routes, ImportService& imports,
                          const SubmissionService& submissions) {
  routes.add("GET /upload", Role::instructor, "id", [](const ApiCall&) { return Reply(); })
      .form("upload");
  routes
      .add("POST /problems", Role::instructor,
           "id name publish ignore-labels time-limit memory-limit compare ticket",
           [&](const ApiCall& call) {
             const Fields& query = call.fields;
             return Reply(
                 imports.add(call.grant.user,
                             {call.request.body_file, query.text("name").value_or("package"),
                              query.text_or_empty("id"), query.flag("publish") == true,
                              query.flag("ignore-labels") == true,
                              parse_overrides(query.all_texts()), query.text_or_empty("ticket")}),
                 kCreated);
           })
      .page("parts/inspection")
      .on(Lane::imports)
      .upload(kLargestPackage);
  routes
      .add("GET /uploads/{ticket}", Role::instructor, "",
           [&](const ApiCall& call) {
             return imports.progress(call.grant.user, call.path.required("ticket"));
           })
      .page("parts/stage");
  routes.add("PATCH /problems/{problem}", Role::instructor, "published", [&](const ApiCall& call) {
    const auto published = call.fields.flag("published");
    if (!published) throw Error("`published` is missing");
    return imports.publish(call.grant, *published);
  });

  routes
      .add("GET /write", Role::instructor, "",
           [&](const ApiCall&) {
             return json::object{
                 {"languages", submissions.languages()},
                 {"time_limit", 1},
                 {"memory_limit", 256},
                 {"tests", json::array{json::object{{"sample", true}}, json::object()}}};
           })
      .form("problem_form");
  routes
      .add("POST /forms", Role::instructor, std::string("id ") + kFormFields,
           [&](const ApiCall& call) {
             return write(imports, call, std::string(trimmed(call.fields.required("id"))));
           })
      .page("parts/inspection")
      .on(Lane::imports);
  routes
      .add("GET /problems/{problem}/form", Role::instructor, "",
           [&](const ApiCall& call) {
             json::object view = imports.form(call.grant);
             if (call.page) view["languages"] = submissions.languages();
             return view;
           })
      .page("problem_form");
  routes
      .add("PUT /problems/{problem}/form", Role::instructor, kFormFields,
           [&](const ApiCall& call) { return write(imports, call, call.grant.problem->id); })
      .page("parts/inspection")
      .on(Lane::imports);
  routes
      .add("POST /previews", Role::grader, "markdown",
           [](const ApiCall& call) {
             return json::object{{"html", markdown_to_html(call.fields.required("markdown"))}};
           })
      .page("parts/preview")
      .on(Lane::files);
}

}  // namespace gavel
