#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>
#include <map>
#include <memory>
#include <pugixml.hpp>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/sheets/escapes.hpp"
#include "judge/sheets/number_format.hpp"
#include "judge/sheets/readers.hpp"

namespace gavel::sheets {
namespace {

// Tags and attributes in one part. Each takes far more memory than its text.
constexpr std::ptrdiff_t kMostMarkup = 5'000'000;

using Parts = std::map<std::string, std::string>;  // by their paths, in lower case

[[noreturn]] void refuse() {
  throw Error(
      "the roster is a zip file, but is damaged or is not an .xlsx workbook; open it in a "
      "spreadsheet and save it as .xlsx or \"CSV UTF-8\"");
}

Parts unzip(std::string_view content) {
  const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(),
                                                                   archive_read_free);
  archive_read_support_format_zip_seekable(zip.get());
  if (archive_read_open_memory(zip.get(), content.data(), content.size()) != ARCHIVE_OK) refuse();
  Parts parts;
  Bytes unpacked;
  std::array<char, 65536> buffer;
  for (archive_entry* entry = nullptr;;) {
    const int status = archive_read_next_header(zip.get(), &entry);
    if (status == ARCHIVE_EOF) return parts;
    if (status < ARCHIVE_WARN) refuse();
    const char* path = archive_entry_pathname(entry);
    const std::string name = lowered(path != nullptr ? path : "");
    if (!name.ends_with(".xml") && !name.ends_with(".rels")) continue;
    if (Bytes{archive_entry_size(entry)} > kLargestContent) refuse_as_too_large();
    std::string& part = parts[name];
    while (const la_ssize_t size = archive_read_data(zip.get(), buffer.data(), buffer.size())) {
      if (size < 0) refuse();
      unpacked += Bytes{size};
      if (unpacked > kLargestContent) refuse_as_too_large();
      part.append(buffer.data(), static_cast<std::size_t>(size));
    }
  }
}

// A part, parsed. It is taken out of `parts`, so that none can be made to count twice.
class Xml {
 public:
  Xml(Parts& parts, const std::string& path) {
    auto part = parts.extract(path);
    if (!part) refuse();
    text_ = std::move(part.mapped());
    if (std::ranges::count(text_, '<') + std::ranges::count(text_, '=') > kMostMarkup) {
      refuse_as_too_large();
    }
    const unsigned options = pugi::parse_default | pugi::parse_ws_pcdata_single;
    if (!document_.load_buffer_inplace(text_.data(), text_.size(), options)) refuse();
  }

  pugi::xml_node root() const { return document_.document_element(); }

 private:
  std::string text_;
  pugi::xml_document document_;
};

// Some programs write <x:row> for <row>.
bool is_named(const auto& item, std::string_view wanted) {
  const std::string_view name = item.name();
  return name.substr(name.find(':') + 1) == wanted;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node node) { return is_named(node, name); });
}

std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node node : parent) {
    if (is_named(node, name)) found.push_back(node);
  }
  return found;
}

// Plain, or in runs of different fonts. Guides to pronunciation are left out.
std::string string_in(pugi::xml_node item) {
  std::string text = child(item, "t").child_value();
  for (const pugi::xml_node run : children(item, "r")) text += child(run, "t").child_value();
  return xlsx_unescaped(text);
}

std::vector<NumberFormat> formats_in(pugi::xml_node styles) {
  std::map<unsigned, std::string_view> codes;
  for (const pugi::xml_node format : children(child(styles, "numFmts"), "numFmt")) {
    codes[format.attribute("numFmtId").as_uint()] = format.attribute("formatCode").value();
  }
  std::vector<NumberFormat> formats;
  for (const pugi::xml_node style : children(child(styles, "cellXfs"), "xf")) {
    const unsigned id = style.attribute("numFmtId").as_uint();
    formats.push_back(codes.contains(id) ? NumberFormat(codes[id]) : NumberFormat::built_in(id));
  }
  return formats;
}

// What the sheets share.
struct Shared {
  std::vector<std::string> strings;
  std::vector<NumberFormat> formats;
};

Value value_of(pugi::xml_node cell, const Shared& shared) {
  const std::string_view type = cell.attribute("t").as_string("n");
  if (type == "inlineStr") return {string_in(child(cell, "is"))};
  const std::string_view text = trimmed(child(cell, "v").child_value());
  if (text.empty()) return {};
  if (type == "s") {
    const std::size_t index = child(cell, "v").text().as_ullong();
    if (index >= shared.strings.size()) refuse();
    return {shared.strings[index]};
  }
  if (type == "b") return {text == "0" ? "FALSE" : "TRUE"};
  if (type != "n") return {xlsx_unescaped(text), type == "d" ? Kind::date : Kind::text};
  double number = 0;
  if (std::from_chars(text.begin(), text.end(), number).ptr != text.end()) refuse();
  const std::size_t style = cell.attribute("s").as_uint();
  return (style < shared.formats.size() ? shared.formats[style] : NumberFormat()).show(number);
}

// From 1: "AB7" is in column 28. It is 0 if the cell does not say.
std::size_t column_of(pugi::xml_node cell) {
  std::size_t column = 0;
  for (const char letter : std::string_view(cell.attribute("r").value()).substr(0, 3)) {
    if (letter < 'A' || letter > 'Z') break;
    column = 26 * column + static_cast<std::size_t>(letter - 'A' + 1);
  }
  return column;
}

void read_cells(pugi::xml_node sheet, const Shared& shared, Workbook& book) {
  std::size_t row = 0;
  for (const pugi::xml_node line : children(child(sheet, "sheetData"), "row")) {
    row = line.attribute("r").as_ullong(row + 1);
    std::size_t column = 0;
    for (const pugi::xml_node cell : children(line, "c")) {
      const std::size_t stated = column_of(cell);
      column = stated != 0 ? stated : column + 1;
      if (column > kMostColumns) continue;
      const Value value = value_of(cell, shared);
      book.put(row, column - 1, value.text, value.kind);
    }
  }
}

std::string target_of(pugi::xml_node link) {
  const auto path = std::filesystem::path("/xl") / link.attribute("Target").value();
  return lowered(path.lexically_normal().relative_path().native());
}

}  // namespace

Workbook read_xlsx(std::string_view content) {
  Parts parts = unzip(content);
  const Xml links(parts, "xl/_rels/workbook.xml.rels");
  Shared shared;
  std::map<std::string_view, std::string> worksheets;
  for (const pugi::xml_node link : children(links.root(), "Relationship")) {
    const std::string_view type = link.attribute("Type").value();
    const std::string target = target_of(link);
    if (type.ends_with("/worksheet")) {
      worksheets[link.attribute("Id").value()] = target;
    } else if (type.ends_with("/styles") && parts.contains(target)) {
      shared.formats = formats_in(Xml(parts, target).root());
    } else if (type.ends_with("/sharedStrings") && parts.contains(target)) {
      const Xml strings(parts, target);
      for (const pugi::xml_node item : children(strings.root(), "si")) {
        shared.strings.push_back(string_in(item));
      }
    }
  }

  Workbook book;
  const Xml index(parts, "xl/workbook.xml");
  for (const pugi::xml_node sheet : children(child(index.root(), "sheets"), "sheet")) {
    const std::string_view state = sheet.attribute("state").as_string("visible");
    const auto id = sheet.find_attribute([](auto one) { return is_named(one, "id"); });
    if (state != "visible" || !worksheets.contains(id.value())) continue;
    book.add_sheet(sheet.attribute("name").value());
    read_cells(Xml(parts, worksheets[id.value()]).root(), shared, book);
  }
  return book;
}

}  // namespace gavel::sheets
