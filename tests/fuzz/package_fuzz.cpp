// Input: files, each as `@@NAME`, a line feed and its content.

#include "judge/markup/html.hpp"
#include "judge/problem/discover.hpp"
#include "judge/store/problem_json.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/site.hpp"

void gavel::testing::fuzz(std::string_view input) {
  const TempFolder folder(shared().folder.path());
  const FileStore store(folder.path() / "files");
  const fs::path package = folder.path() / "package";
  make_folder(package);
  take_until(input, "@@");
  while (!input.empty()) {
    const std::string name(take_until(input, "\n"));
    const std::string_view content = take_until(input, "@@");
    if (name.starts_with('/') || name.find("..") != std::string::npos) return;
    try {
      fs::create_directories((package / name).parent_path());
      write_file(package / name, content);
    } catch (const std::system_error&) {
      return;  // no such tree can exist
    }
    if (name.ends_with(".md")) markdown_to_html(content);
    if (name.ends_with(".html")) imported_html(content);
  }
  for (const FoundProblem& found :
       find_problems(Tree(package, store.scratch(), "package"), store, shared().config)) {
    store::decode_problem(store::encode(found.read().problem));
  }
}
