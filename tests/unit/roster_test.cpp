#include <fmt/core.h>

#include "tests/support/spreadsheets.hpp"

namespace gavel::testing {
namespace {

using namespace std::string_literals;

std::vector<std::string> read(std::string_view content, const std::string& encoding = "") {
  return outcome(roster_from(content, encoding));
}

TEST(CsvRoster, GivesTheSameStudentsHoweverItWasSaved) {
  for (const char* text : {
           "id,name,section\n0042,张三,A\n0043,Ann Lee,B\n",
           "\uFEFF学号,姓名,班级\r\n0042,张三,A\r\n0043,Ann Lee,B",
           "Student ID;Full Name;Class\r0042;张三;A\r0043;Ann Lee;B\r",
           "USERNAME\tName\tSection\n0042\t张三\tA\n\"0043\"\t\"Ann Lee\"\tB\n",
           "sep=|\r\nid|name|class\r\n0042|张三|A\r\n0043|Ann Lee|B\r\n",
           "C++, spring, 2027\nID;7\n\nid;name;class\n\n0042;张三;A\n;;\n0043;Ann Lee;B\n\n",
           "序号,班\u3000级,姓 名,学号（必填）\n1,A,张三,0042\n2,B,Ann Lee,0043\n3,,,\n",
           ",学号 ID,姓名/Name,class,\n, 0042\u00A0,\u3000张三,A,x\n,\"\t0043\",Ann Lee\u200B,B\n",
           "Last name,first_name,id,username,class\n张三,,1,0042,A\nLee,Ann,2,0043,B\n",
           "id,name,surname,class\n=\"0042\",张三,,A\n'0043,Ann,Lee,B\nTotal,2\n",
           "id,name,class\n0042,张三,A\nid,name,class\n0043,Ann Lee,B\n0042,张三,A\n",
       }) {
    EXPECT_THAT(read(text), ElementsAre("0042|张三|A", "0043|Ann Lee|B")) << text;
  }
  EXPECT_THAT(read("姓名,学号\n张三,7\n合计,"), ElementsAre("7|张三|"));
  EXPECT_THAT(read("学号,姓,名\n1,张,三"), ElementsAre("1|张三|"));
  EXPECT_THAT(read("id\nann\n12E3\n1.5"), ElementsAre("ann||", "12E3||", "1.5||"));
  EXPECT_THAT(read("id;name\n1;Lee, Ann\n2;Bo \"B\" 't Hart"),
              ElementsAre("1|Lee, Ann|", "2|Bo \"B\" 't Hart|"));
  EXPECT_THAT(read("id,name\n"), IsEmpty());
}

TEST(CsvRoster, NumbersRowsAsASpreadsheetDoesAndSaysWhatItUsed) {
  const Roster roster = roster_from(
      "sep=,\r\nTitle\r\n\r\nid,name,class,memo\r\n1,A,x,\"a\r\nb\"\r\n\r\n2,B\r\n2,B\r\n");
  ASSERT_EQ(roster.students.size(), 2);
  EXPECT_EQ(roster.students[0].row, 4);
  EXPECT_EQ(roster.students[1].row, 6);
  EXPECT_THAT(roster.notes,
              ElementsAre("ids are from the column \"id\"", "names are from the column \"name\"",
                          "sections are from the column \"class\"", "columns not used: \"memo\"",
                          "rows passed over, as they hold no student: 1",
                          "rows that repeat an earlier one: 7", "rows without a section: 6"));
}

TEST(CsvRoster, DoesWithoutAHeadingOnlyIfTheColumnsArePlain) {
  EXPECT_THAT(read("0042;张三\ns43;Lee, Ann\n"), ElementsAre("0042|张三|", "s43|Lee, Ann|"));
  for (const char* text : {"张三,0042\n", "ann,bob\n", "1,张三\n2,李四\n", "0042,张三,A\n",
                           "0042,1班\n", "Matrikel,Name\n0042,Ann\n", "0042\n0043\n"}) {
    EXPECT_THAT(roster_refusal(text), HasSubstr("no column headed id")) << text;
  }
}

TEST(CsvRoster, NamesWhatIsWrongWithARow) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"2.02701E+11,B", "rewritten the id as the number \"2.02701E+11\""},
      {"\"2,02701E+11\",B", "rewritten"},
      {"2E+11,B", "rewritten"},
      {"42.0,B", "rewritten"},
      {"\"202,701\",B", "rewritten"},
      {"00４2,B", "full-width digits"},
      {",B", "the id is missing"},
      {"b,", "the name of \"b\" is missing"},
      {"b c,B", "without spaces"},
      {"b\u00A0c,B", "without spaces"},
      {"b\033,B", "the id \"b\\x1B\""},
      {std::string(65, 'b') + ",B", "at most 64 bytes"},
      {"b," + std::string(201, 'B'), "at most 200 bytes"},
      {"b,\"B\nC\"", "the name \"B\\nC\""},
      {"b,B,x\ty", "the section \"x\\ty\""},
      {"b,#N/A", "a formula's error"},
      {"b,Lee, Ann,x", "more cells than the heading"},
      {"ANN,A", "also in row 2"},
      {"ann,A,other", "also in row 2"},
  };
  for (const auto& [row, message] : cases) {
    EXPECT_THAT(read("id,name,section\nann,A\n" + row),
                ElementsAre("ann|A|", AllOf(StartsWith("3: "), HasSubstr(message))));
  }
  EXPECT_THAT(roster_from("id,name\n" + std::string(64, 'b') + "," + std::string(200, 'B')).errors,
              IsEmpty());
}

TEST(CsvRoster, GivesEachBadRowItsOwnError) {
  std::string text = "id,name\n";
  for (int row = 0; row < 300; ++row) text += "2.02701E+11,A\n";
  const Roster roster = roster_from(text);
  EXPECT_TRUE(roster.students.empty());
  ASSERT_EQ(roster.errors.size(), 300);
  EXPECT_EQ(roster.errors.back().row, 301);
}

TEST(CsvRoster, ReadsAnotherEncodingOnlyWhenItIsNamed) {
  const std::string chinese = "id,name\r\n1,A\r\n2,\xD5\xC5\xC8\xFD\r\n";
  EXPECT_THAT(roster_refusal(chinese),
              AllOf(StartsWith("line 3 of the roster is not UTF-8"), HasSubstr("gb18030, big5")));
  EXPECT_THAT(read(chinese, "GB18030"), ElementsAre("1|A|", "2|张三|"));
  EXPECT_THAT(read("id,name\n1,\xB1\x69", "big5"), ElementsAre("1|張|"));
  EXPECT_THAT(read("id,name\n1,Zo\xEB\x80", "windows-1252"), ElementsAre("1|Zoë€|"));
  EXPECT_THAT(read("id,name\n1,\xFB\xFC", "shift_jis"), ElementsAre("1|髙|"));
  EXPECT_THAT(read("id,name\n1,\xB1\xE8", "euc-kr"), ElementsAre("1|김|"));
  EXPECT_THAT(read("\xFF\xFEi\0d\0\n\0a\0"s, "utf-16"), ElementsAre("a||"));
  EXPECT_THAT(read("\xFE\xFF\0i\0d\0\n\0a"s, "utf-16"), ElementsAre("a||"));
  EXPECT_THAT(roster_refusal("i\0d\0\n\0a\0"s), StartsWith("line 1 of the roster is not UTF-8"));
  EXPECT_THAT(roster_refusal("id\r\xFF", "gb18030"), StartsWith("line 2 of the roster is not gb"));
  EXPECT_THAT(roster_refusal("id", "ebcdic"), HasSubstr("\"ebcdic\" is not known"));
}

TEST(CsvRoster, RefusesWhatItWouldMisread) {
  EXPECT_EQ(roster_refusal(""), "the roster is empty");
  EXPECT_EQ(roster_refusal("\uFEFF,,\r\n"), "the roster is empty");
  EXPECT_THAT(roster_refusal("\n<HTML><table>"), HasSubstr("a web page"));
  EXPECT_THAT(roster_refusal("学号,姓名,学号,姓名\n1,A,2,B"), HasSubstr("\"学号\" more than once"));
  for (const char* rest : {"2,B,y\n", "2,B,\"y\"\n"}) {
    EXPECT_THAT(roster_refusal("id,name,memo\n1,A,\"x\n"s + rest),
                AllOf(StartsWith("row 2 "), HasSubstr("quotation mark")));
  }
}

TEST(CsvRoster, HasLimits) {
  std::string text = "id\n";
  for (std::size_t id = 0; id < kMostStudents; ++id) text += fmt::format("{}\n", id);
  EXPECT_EQ(roster_from(text).students.size(), 50'000);
  EXPECT_THAT(roster_refusal(text + "last"), HasSubstr("more than 50000 students"));
  EXPECT_THAT(roster_refusal(std::string(kLargestRoster.size() + 1, '\n')), HasSubstr("16 MiB"));
  text.clear();
  for (int row = 0; row < 8000; ++row) text += std::string(255, ',') + "x\n";
  EXPECT_THAT(roster_refusal(text), HasSubstr("2000000 cells"));
}

}  // namespace
}  // namespace gavel::testing
