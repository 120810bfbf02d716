#include "judge/problem/formats/xml.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {

std::shared_ptr<pugi::xml_document> parse_xml(const Tree& tree, const std::string& file) {
  const Fd content = tree.open(file);
  if (size_of(content) > kLargestXml) {
    throw Error(tree.label(file) + ": larger than the limit of " + in_words(kLargestXml));
  }
  auto document = std::make_shared<pugi::xml_document>();
  const pugi::xml_parse_result result = document->load_file(
      tree.path_of(file).c_str(),
      pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_declaration);
  if (!result) {
    const Mapping text(content);
    const auto line = 1 + std::ranges::count(
                              text.text().substr(0, static_cast<std::size_t>(result.offset)), '\n');
    throw Error(
        fmt::format("{}:{}: not valid XML: {}", tree.label(file), line, result.description()));
  }
  const std::string encoding = document->first_child().attribute("encoding").as_string("UTF-8");
  if (!lowered(encoding).starts_with("utf")) {
    throw Error(fmt::format("{}: it is in {}; save it as UTF-8", tree.label(file), encoding));
  }
  return document;
}

std::string text_of(pugi::xml_node element) {
  std::string text;
  for (const pugi::xml_node part : element) text += part.value();
  return text;
}

}  // namespace gavel
