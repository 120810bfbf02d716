#include "judge/service/lab_report_service.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/markup/html.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/store/users.hpp"

namespace gavel {
namespace {

constexpr Bytes kLargestMarkdown = MiB(1);
constexpr std::size_t kMostVersions = 50;

void check_markdown(std::string_view text, const fs::path& filename) {
  const std::string extension = lowered(filename.extension().native());
  if (extension != ".md" && extension != ".markdown" && extension != ".txt") {
    throw Error("a lab report is a PDF or a Markdown file; save or print this one as PDF");
  }
  if (bytes(text.size()) > kLargestMarkdown) {
    throw Error(fmt::format("a Markdown report may have {}; save this one as PDF",
                            in_words(kLargestMarkdown)),
                Error::Kind::too_large);
  }
  if (!is_utf8(text)) throw Error("the report is not UTF-8 text; save it as UTF-8, or as PDF");
  markdown_to_html(text);  // refuses now what could not be shown later
}

}  // namespace

json::object LabReportService::hand_in(const Grant& grant, const fs::path& file,
                                       const std::string& filename, Timestamp received) const {
  const Assignment& assignment = *grant.assignment;
  const std::int64_t user = grant.user.id;
  if (grant.staff()) throw Error("only students hand in lab reports", Error::Kind::forbidden);
  if (!assignment.wants_report) throw Error("this assignment asks for no lab report");
  const Work work = store::find_work(database_, assignment.id, {user}).at(user);
  if (penalty_percent(assignment, due_for(assignment, work.extension), received) == 100) {
    throw Error("the deadline has passed; ask your instructor for an extension",
                Error::Kind::conflict);
  }
  if (store::list_lab_reports(database_, assignment.id, user).size() >= kMostVersions) {
    throw Error(fmt::format("a report may be handed in {} times", kMostVersions),
                Error::Kind::too_often);
  }
  const Mapping content(file);
  if (trimmed(content.text()).empty()) throw Error("the report is empty");
  fs::path name = checked_line(fs::path(filename).filename().native(), "name");
  const bool pdf = content.text().starts_with("%PDF-");
  if (!pdf) check_markdown(content.text(), name);
  if (pdf && lowered(name.extension().native()) != ".pdf") name += ".pdf";

  const Blob blob = files_.put(content.text());
  files_.flush();
  return {{"id",
           store::add_lab_report(database_, {0, assignment.id, user, name, pdf, blob, received})}};
}

json::object LabReportService::show(const Grant& grant) const {
  const store::LabReport& report = *grant.report;
  json::object view{{"id", report.id},
                    {"user", report.user},
                    {"filename", report.filename},
                    {"submitted_at", iso_time(report.time)},
                    {"course", course_view(*grant.course)},
                    {"assignment", {{"id", report.assignment}, {"title", grant.assignment->title}}},
                    {"is_pdf", report.is_pdf}};
  if (!report.is_pdf) {
    view["html"] = markdown_to_html(without_byte_order_mark(files_.map(report.file).text()));
  }
  return view;
}

Download LabReportService::file(const Grant& grant) const {
  return {grant.report->filename, "", files_.root() / files_.path_of(grant.report->file)};
}

}  // namespace gavel
