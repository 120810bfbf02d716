#include "tests/support/package.hpp"

namespace gavel::testing {

void write_files(const fs::path& folder, const Files& files) {
  for (const auto& [name, content] : files) {
    fs::create_directories((folder / name).parent_path());
    write_file(folder / name, content);
  }
}

Files sum_problem(const Files& changes) {
  Files files{{"problem.yaml",
               kVersionLine + std::string("name: Sum\nlimits: {time_limit: 1, memory: 64}\n")},
              {"statement/problem.en.md", "Print $a + b$.\n"},
              {"data/sample/1.in", "1 2\n"},
              {"data/sample/1.ans", "3\n"},
              {"data/secret/1.in", "7340021 11\n"},
              {"data/secret/1.ans", "7340032\n"},
              {"data/secret/2.in", "-5 2\n"},
              {"data/secret/2.ans", "-3\n"}};
  for (const auto& [name, content] : changes) files[name] = content;
  std::erase_if(files, [](const auto& file) { return file.second == kRemoved; });
  return files;
}

Files explained_sum(const std::string& solver) {
  return {{"gavel.yaml",
           "explain: {generator: generators/gen.c, solution: generators/solve.c, "
           "calls: ['{size} {seed}'], largest: 40}\n"},
          {"generators/gen.c",
           "#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char** words) {\n"
           "  int size = atoi(words[1]);\n  if (count < 3) return 2;\n"
           "  printf(\"%d %d\\n\", size, size % 3);\n}\n"},
          {"generators/solve.c", solver.empty() ? kSumInC : solver}};
}

}  // namespace gavel::testing
