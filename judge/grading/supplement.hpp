#pragma once

#include "judge/base/file_store.hpp"
#include "judge/grading/languages.hpp"

namespace gavel {

// Empty if the problem adds nothing for this language.
Supplement supplement_for(const Problem& problem, const std::string& language);

// The program to compile: the submission, with the text and files that the problem adds.
Source supplemented(const FileStore& store, const Languages& languages, const Problem& problem,
                    Source source);

// Whether a file's name marks it as the one that a program starts from.
bool is_main_file(const std::string& name);

}  // namespace gavel
