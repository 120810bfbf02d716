#pragma once

#include <memory>
#include <pugixml.hpp>
#include <string>

#include "judge/problem/tree.hpp"

namespace gavel {

inline constexpr Bytes kLargestXml = MiB(1024);

// The parser reads no DTD, expands no entities but the predefined ones, and does not recurse.
// Throws an Error with the file and line.
std::shared_ptr<pugi::xml_document> parse_xml(const Tree& tree, const std::string& file);

// All of an element's own text, which may lie in several CDATA sections.
std::string text_of(pugi::xml_node element);

}  // namespace gavel
