#pragma once

#include <string>
#include <vector>

#include "judge/grading/pool.hpp"
#include "judge/model/problem.hpp"

namespace gavel {

// All empty if the problem has no statement.
struct Statement {
  std::string language;
  std::string html;  // safe; empty if there is only a PDF
  std::string pdf;   // a key of Problem::documents, or empty
};

std::vector<std::string> statement_languages(const Problem& problem);

// In `language` (such as "zh", which also matches zh-CN), else English, else any. `files` is the
// address that a key of Problem::documents is appended to, percent-encoded, such as
// "/problems/sum/files/". Only an uncached LaTeX statement needs a worker; do not call it from one.
// A statement past the limits of limits.hpp becomes a paragraph that says so.
Statement render_statement(Pool& pool, const Problem& problem, const std::string& language,
                           const std::string& files);

// Whether students may fetch this key of Problem::documents: attachments, PDFs of statements, and
// their pictures. Never a statement's source, whose comments may hold the solution.
bool is_public_document(const std::string& path);

}  // namespace gavel
