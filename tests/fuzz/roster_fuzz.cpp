// Input: a CSV file, or an xlsx file's parts, each as `@@NAME`, a line feed and its content.

#include <set>

#include "judge/model/text.hpp"
#include "judge/problem/archive.hpp"
#include "judge/sheets/roster.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/site.hpp"

void gavel::testing::fuzz(std::string_view input) {
  const fs::path file = shared().folder.path() / "roster";
  const bool odd = input.size() % 2 == 1;
  if (input.starts_with("@@")) {
    ArchiveWriter zip(file);
    for (take_until(input, "@@"); !input.empty();) {
      const std::string name(take_until(input, "\n"));
      const std::string_view content = take_until(input, "@@");
      if (name.empty() || printable(name) != name) continue;  // no zip can hold it
      zip.add(name, bytes(content.size()), stream_of(content));
    }
    zip.finish();
  } else {
    write_file(file, input);
  }
  std::set<std::string> ids;
  for (const RosterRow& student : read_roster(file, odd ? "" : "gb18030").students) {
    insist(ids.insert(student.id).second && is_utf8(student.id) && is_utf8(student.name));
  }
}
