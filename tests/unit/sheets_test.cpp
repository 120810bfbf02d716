#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>
#include <rapidcheck.h>

#include <cmath>
#include <map>

#include "judge/sheets/escapes.hpp"
#include "judge/sheets/table.hpp"
#include "tests/support/spreadsheets.hpp"

namespace gavel::testing {
namespace {

using Parts = std::map<std::string, std::string>;

std::string zipped(const Parts& parts) {
  std::string content(MiB(1).size(), '\0');
  std::size_t used = 0;
  archive* zip = archive_write_new();
  archive_write_set_format_zip(zip);
  archive_write_open_memory(zip, content.data(), content.size(), &used);
  for (const auto& [name, text] : parts) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_write_header(zip, entry);
    archive_write_data(zip, text.data(), text.size());
    archive_entry_free(entry);
  }
  archive_write_free(zip);
  return content.substr(0, used);
}

Parts unzipped(const std::string& content) {
  Parts parts;
  archive* zip = archive_read_new();
  archive_read_support_format_zip(zip);
  archive_read_open_memory(zip, content.data(), content.size());
  for (archive_entry* entry = nullptr; archive_read_next_header(zip, &entry) == ARCHIVE_OK;) {
    std::string& text = parts[archive_entry_pathname(entry)];
    text.resize(static_cast<std::size_t>(archive_entry_size(entry)));
    archive_read_data(zip, text.data(), text.size());
  }
  archive_read_free(zip);
  return parts;
}

std::string xlsx_of(const Table& table, const std::string& name = "Roster") {
  const TempFolder scratch;
  std::string content = to_xlsx(table, name, scratch.path());
  EXPECT_TRUE(fs::is_empty(scratch.path()));
  return content;
}

TEST(TableExport, CsvKeepsTextFromRunning) {
  EXPECT_EQ(to_csv({{"a", "b,\"c\"", ""},
                    {"=1+1", "-2", -2.5},
                    {"@x", "\tx", "'=x"},
                    {"'t Hart", std::nan(""), 100.0}}),
            "\uFEFFa,\"b,\"\"c\"\"\",\r\n'=1+1,'-2,-2.5\r\n'@x,\"'\tx\",''=x\r\n't Hart,,100\r\n");
}

TEST(TableExport, XlsxHasStringsNumbersAndAFrozenHeading) {
  Parts parts = unzipped(
      xlsx_of({{"id", "name", "score"}, {"0042", "=1+1", 97.5}, {"", "欧阳欧阳欧阳", HUGE_VAL}}));
  EXPECT_THAT(parts["xl/sharedStrings.xml"], AllOf(HasSubstr(">0042<"), HasSubstr(">=1+1<")));
  EXPECT_THAT(parts["xl/worksheets/sheet1.xml"],
              AllOf(HasSubstr("<c r=\"C2\"><v>97.5</v>"), HasSubstr("state=\"frozen\""),
                    HasSubstr("max=\"2\" width=\"14."), Not(HasSubstr("<f>")),
                    Not(HasSubstr("\"A3\"")), Not(HasSubstr("\"C3\""))));
  EXPECT_THAT(parts["xl/styles.xml"], HasSubstr("<b/>"));
}

TEST(TableExport, XlsxTakesAnySheetName) {
  const std::map<std::string, std::string> names = {
      {"'C/C++: [1]'", "C C++   1"},
      {"", "Sheet1"},
      {"作业", "作业"},
      {std::string(30, 'a') + "😀", std::string(30, 'a')}};
  for (const auto& [wanted, given] : names) {
    EXPECT_THAT(unzipped(xlsx_of({}, wanted))["xl/workbook.xml"],
                HasSubstr("name=\"" + given + '"'));
  }
}

std::string awkward_text(const std::vector<std::string>& extra = {}) {
  std::vector<std::string> pieces = split(
      "= + - @ ' \" , ; | 0 00 7 e 张 é 😀 <r> </r> &amp; _x0041_ _x005F _ \\ id \uFFFF sep=");
  pieces.insert(pieces.end(), extra.begin(), extra.end());
  const auto count = *rc::gen::inRange<std::size_t>(1, 5);
  return joined(*rc::gen::container<std::vector<std::string>>(count, rc::gen::elementOf(pieces)),
                "");
}

TEST(TableExport, EscapesCanBeUndone) {
  EXPECT_TRUE(rc::check([] {
    const std::string text = awkward_text({"\t", "\r", "\x01", std::string(1, '\0')});
    RC_ASSERT(std::string(sheets::unguarded(sheets::guarded(text))) == text);
    RC_ASSERT(sheets::xlsx_unescaped(sheets::xlsx_escaped(text)) == text);
  }));
}

TEST(TableExport, ThenImportChangesNothing) {
  EXPECT_TRUE(rc::check([] {
    Table table{*rc::gen::element<std::vector<Cell>>(std::vector<Cell>{"id", "name", "section"},
                                                     std::vector<Cell>{"学号", "姓名", "班级"})};
    std::vector<std::string> expected;
    for (char letter = *rc::gen::inRange('p', 'w'); letter > 'p'; --letter) {
      const std::string id = awkward_text() + letter;
      const std::string name = awkward_text({"a b", "a\u3000b"});
      const std::string section = *rc::gen::arbitrary<bool>() ? awkward_text() : "";
      table.push_back({id, name, section});
      expected.push_back(joined({id, name, section}, "|"));
    }
    RC_ASSERT(outcome(roster_from(to_csv(table))) == expected);
    RC_ASSERT(outcome(roster_from(xlsx_of(table))) == expected);
  }));
}

// A workbook of a cover, a hidden sheet, and one with these rows below the heading id, name.
// Style N has the Nth of `formats`, from 1; the next is a built-in date.
Parts workbook(const std::string& rows, const std::vector<std::string>& formats = {}) {
  std::string codes;
  std::string styles = "<xf/>";
  for (std::size_t index = 0; index < formats.size(); ++index) {
    codes += fmt::format("<numFmt numFmtId='{}' formatCode='{}'/>", 164 + index, formats[index]);
    styles += fmt::format("<xf numFmtId='{}'/>", 164 + index);
  }
  const auto sheet = [](const std::string& data) {
    return "<x:worksheet><x:sheetData>" + data + "</x:sheetData></x:worksheet>";
  };
  const std::string heading = "<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c></row>";
  return {{"xl/workbook.xml",
           "<workbook><sheets><sheet name='Cover' r:id='a'/><sheet name='Old' state='hidden' "
           "r:id='b'/><sheet name='List' r:id='c'/></sheets></workbook>"},
          {"xl/_rels/workbook.xml.rels",
           "<Relationships><Relationship Id='a' Type='/worksheet' Target='a.xml'/>"
           "<Relationship Id='b' Type='/worksheet' Target='b.xml'/>"
           "<Relationship Id='c' Type='/worksheet' Target='/xl/c.xml'/>"
           "<Relationship Type='/styles' Target='styles.xml'/>"
           "<Relationship Type='/sharedStrings' Target='Strings.xml'/></Relationships>"},
          {"xl/Strings.xml",
           "<sst><si><t>id</t></si><si><t>name</t></si><si><r><t>Ann</t></r><r><t> </t></r>"
           "<r><t>Lee</t></r><rPh><t>an</t></rPh></si></sst>"},
          {"xl/styles.xml", "<styleSheet><numFmts>" + codes + "</numFmts><cellXfs>" + styles +
                                "<xf numFmtId='14'/></cellXfs></styleSheet>"},
          {"xl/a.xml", sheet("<row><c><v>2027</v></c></row>")},
          {"xl/b.xml", sheet(heading)},
          {"xl/c.xml", sheet(heading + rows)}};
}

TEST(XlsxRoster, ReadsIdsAsTheSpreadsheetShowsThem) {
  const auto id = [](const std::string& cell, const std::string& format = "General") {
    const std::string row = "<row>" + cell + "<c t='s'><v>2</v></c></row>";
    return joined(outcome(roster_from(zipped(workbook(row, {format})))));
  };
  const std::string number = "<c s='1'><v>42</v></c>";
  EXPECT_EQ(id(number, "0000"), "0042|Ann Lee|");
  EXPECT_EQ(id(number, "\"S\"00\\-000"), "S00-042|Ann Lee|");
  for (const char* format : {"General", "@", "0", "0.00", "#,##0", "0_);[Red](0)", "0.00E+00"}) {
    EXPECT_EQ(id(number, format), "42|Ann Lee|") << format;
  }
  EXPECT_EQ(id("<c t='inlineStr'><is><t>0042</t></is></c>"), "0042|Ann Lee|");
  EXPECT_EQ(id("<c t='str'><f>A9</f><v>0042</v></c>"), "0042|Ann Lee|");
  EXPECT_EQ(id("<c><v>2.02701000123456E14</v></c>"), "202701000123456|Ann Lee|");
  EXPECT_THAT(id("<c><v>2027010001234560</v></c>"), HasSubstr("2: a spreadsheet has rewritten"));
  EXPECT_THAT(id(number, "m\"月\"d\"日\""), HasSubstr("made a date"));
  EXPECT_THAT(id("<c s='2'><v>46389</v></c>"), HasSubstr("made a date"));
}

TEST(XlsxRoster, FindsTheSheetAndKeepsItsRowNumbers) {
  const Roster roster = roster_from(zipped(workbook("<row r='9'><c r='B9'><v>1</v></c></row>")));
  EXPECT_THAT(outcome(roster), ElementsAre(StartsWith("9: the id is missing")));
  EXPECT_THAT(roster.notes, Contains("only the sheet \"List\" was read, not \"Cover\""));
}

TEST(XlsxRoster, RefusesDamageAndBombs) {
  const std::string good = zipped(workbook(""));
  for (const std::string& content :
       {good.substr(0, good.size() / 2), zipped({{"content.xml", "<a/>"}}),
        zipped(workbook("<row>")), zipped(workbook("<row><c t='s'><v>3</v></c></row>"))}) {
    EXPECT_THAT(roster_refusal(content), HasSubstr("is damaged or is not an .xlsx"));
  }
  EXPECT_THAT(roster_refusal(zipped({{"a.xml", std::string(MiB(65).size(), ' ')}})),
              HasSubstr("64 MiB unpacked"));

  std::string rows;
  for (int row = 0; row < 100; ++row) rows += "<row><c t='s'><v>2</v></c></row>";
  Parts parts = workbook(rows);
  parts["xl/Strings.xml"] = replaced(parts["xl/Strings.xml"], "Ann", std::string(1 << 20, 'a'));
  EXPECT_THAT(roster_refusal(zipped(parts)), HasSubstr("64 MiB unpacked"));
}

// The bytes of these values, on a little-endian machine.
std::string packed(auto... values) {
  return (std::string(reinterpret_cast<const char*>(&values), sizeof values) + ...);
}

std::string words(auto... values) {
  return packed(static_cast<std::uint16_t>(values)...);
}

// BIFF8 records ([MS-XLS]) in a compound file ([MS-CFB]) of a header, a FAT, a directory and nine
// sectors.
std::string xls_of(const Table& table) {
  const auto record = [](int type, const std::string& data) {
    return words(type, data.size()) + data;
  };
  const auto start = [&](int kind) { return record(0x809, words(0x600, kind, 0, 0, 0, 0, 0, 0)); };
  std::string book = start(5) + record(0x42, words(1200));
  book += record(0x85, words(book.size() + 17, 0, 0, 1) + "S") + record(0xA, "");
  book += start(16) + record(0x200, words(0, 0, table.size(), 0, 0, table[0].size(), 0));
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (std::size_t column = 0; column < table[row].size(); ++column) {
      const std::string place = words(row, column, 0);
      const auto* text = std::get_if<std::string>(&table[row][column]);
      book += text != nullptr ? record(0x204, place + words(text->size()) + '\0' + *text)
                              : record(0x203, place + packed(std::get<double>(table[row][column])));
    }
  }
  book += record(0xA, "");

  const auto padded = [](std::string text, std::size_t size, char with = '\0') {
    text.resize(size, with);
    return text;
  };
  const std::string header = padded("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", 24) +
                             words(0x3E, 3, 0xFFFE, 9, 6, 0) +
                             packed(0, 0, 1, 1, 0, 4096, -2, 0, -2, 0, 0);
  const std::string entry =
      padded(words('W', 'o', 'r', 'k', 'b', 'o', 'o', 'k'), 64) + words(18, 2);
  return padded(header, 512, '\xFF') +
         padded(packed(-3, -2, 3, 4, 5, 6, 7, 8, 9, 10, -2), 512, '\xFF') +
         padded(padded(entry, 116) + packed(2, 9 * 512), 512) + padded(book, 9 * 512);
}

TEST(XlsRoster, IsReadAndWarnsOfLostZeros) {
  const Roster roster =
      roster_from(xls_of({{"id", "name"}, {"0042", "Ann"}, {}, {202701000123.0, "Bo"}}));
  ASSERT_THAT(outcome(roster), ElementsAre("0042|Ann|", "202701000123|Bo|"));
  EXPECT_EQ(roster.students[1].row, 4);
  EXPECT_THAT(roster.notes, Contains(HasSubstr("without leading zeros")));
}

TEST(XlsRoster, DamageIsAnErrorAndNeverACrash) {
  const std::string good = xls_of({{"id", "name"}, {"0042", "Ann"}});
  EXPECT_THAT(roster_refusal(good.substr(0, 600)), HasSubstr("old Office file"));
  for (std::size_t at = 3 * 512; at < 3 * 512 + 140; ++at) {
    std::string damaged = good;
    damaged[at] = '\xF0';
    EXPECT_NO_THROW(roster_refusal(damaged));
  }
}

}  // namespace
}  // namespace gavel::testing
