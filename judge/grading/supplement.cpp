#include "judge/grading/supplement.hpp"

#include "judge/model/text.hpp"

namespace gavel {

Supplement supplement_for(const Problem& problem, const std::string& language) {
  for (const std::string& key : {language, std::string()}) {
    if (problem.supplements.contains(key)) return problem.supplements.at(key);
  }
  return {};
}

bool is_main_file(const std::string& name) {
  const std::string stem = fs::path(name).stem();
  return stem == "__main__" || stem == "Main" || stem == "main";
}

Source supplemented(const FileStore& store, const Languages& languages, const Problem& problem,
                    Source source) {
  const Supplement supplement = supplement_for(problem, source.language);
  const Language& language = languages.get(source.language);
  if (!supplement.before.empty() || !supplement.after.empty()) {
    Blob& own = source.files.at(source.entry);
    own = store.put(supplement.before +
                    std::string(without_byte_order_mark(store.map(own).text())) + supplement.after);
  }
  // A driver named like the default file must not replace a submission that has no other name.
  if (source.entry == language.source && supplement.files.contains(source.entry)) {
    auto own = source.files.extract(source.entry);
    source.entry = own.key() = "solution" + fs::path(source.entry).extension().native();
    source.files.insert(std::move(own));
  }
  for (const auto& [name, blob] : supplement.files) {
    source.files[name] = blob;
    if (language.compiles(name) && is_main_file(name)) source.entry = name;
  }
  return source;
}

}  // namespace gavel
