#include "judge/sheets/number_format.hpp"

#include <algorithm>

#include "judge/model/text.hpp"

namespace gavel::sheets {
namespace {

constexpr std::size_t kLongestCode = 255;  // as in Excel
constexpr char kDigit = '\0';

}  // namespace

NumberFormat::NumberFormat(std::string_view code) {
  code = code.substr(0, kLongestCode);
  const auto take = [&](std::size_t size) {
    const std::string_view taken = code.substr(0, size);
    code.remove_prefix(taken.size());
    return taken;
  };
  std::string symbols;
  // The part before a semicolon is the one for positive numbers.
  while (!code.empty() && code[0] != ';') {
    const char letter = take(1)[0];
    if (letter == '"' || letter == '[') {
      const std::string_view within = take(code.find(letter == '"' ? '"' : ']'));
      if (letter == '"') pattern_ += within;
      take(1);
    } else if (letter == '\\') {
      pattern_ += take(1);
    } else if (letter == '_' || letter == '*') {
      take(1);  // padding
    } else {
      symbols += letter;
      if (letter != '#') pattern_ += letter == '0' ? kDigit : letter;
    }
  }
  symbols = lowered(symbols);
  date_ = symbols.find_first_of("ymdhs") != std::string::npos;
  if (symbols.find('0') == std::string::npos ||
      symbols.find_first_of("?.,e%@/") != std::string::npos) {
    pattern_.clear();
  }
}

NumberFormat NumberFormat::built_in(unsigned id) {
  // ECMA-376 part 1, 18.8.30, with the East Asian ones. None of the others has leading zeros.
  const bool date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
                    (id >= 50 && id <= 58);
  return date ? NumberFormat("d") : NumberFormat();
}

Value NumberFormat::show(double number) const {
  std::string digits = number_text(number);
  if (date_) return {digits, Kind::date};
  if (pattern_.empty() || digits.find_first_not_of("0123456789") != std::string::npos) {
    return {digits};
  }
  const auto places = static_cast<std::size_t>(std::ranges::count(pattern_, kDigit));
  if (digits.size() < places) digits.insert(0, places - digits.size(), '0');
  std::string text;
  std::size_t used = 0;
  for (const char letter : pattern_) {
    if (letter != kDigit) {
      text += letter;
      continue;
    }
    const std::size_t count = used == 0 ? digits.size() - places + 1 : 1;
    text.append(digits, used, count);
    used += count;
  }
  return {text};
}

}  // namespace gavel::sheets
