#include "judge/problem/skeleton.hpp"

#include <boost/json/serialize.hpp>

#include "judge/base/embedded.hpp"
#include "judge/base/hash.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {

std::string uuid_from(std::string digits) {
  digits.resize(32);
  digits[12] = '4';
  digits[16] = '8';
  for (const std::size_t place : {20U, 16U, 12U, 8U}) digits.insert(place, "-");
  return digits;
}

std::vector<std::string> write_skeleton(const fs::path& folder) {
  if (fs::exists(folder) && (!fs::is_directory(folder) || !fs::is_empty(folder))) {
    throw Error(folder.native() + " exists already; choose another name");
  }
  std::vector<std::string> names{"problem.yaml",
                                 "gavel.yaml",
                                 "statement/problem.en.md",
                                 "generators/generators.yaml",
                                 "generators/gen.py",
                                 "input_validators/validate.py",
                                 "submissions/accepted/solution.cpp",
                                 "submissions/wrong_answer/overflow.py"};
  const std::string title =
      printable((fs::absolute(folder) / "").lexically_normal().parent_path().filename().native());
  for (const std::string& name : names) {
    const std::string text =
        replaced(embedded_file("config/skeleton/" + name), "UUID", uuid_from(random_token()));
    make_folder((folder / name).parent_path());
    write_file(folder / name,
               replaced(text, "NAME", boost::json::serialize(boost::json::string_view(title))));
  }
  return names;
}

}  // namespace gavel
