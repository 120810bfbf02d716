#include "judge/explain/fingerprint.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>

#include "judge/explain/outline.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr std::size_t kWindow = 4;

enum class Use { name, keyword, call, type, noise };

Use use_of(std::string_view word) {
  static const auto kUses = [] {
    std::unordered_map<std::string, Use> uses;
    const auto add = [&](Use use, std::string_view words) {
      for (const std::string& each : split(words)) uses[each] = use;
    };
    add(Use::keyword,
        "if else elif for while do switch case break continue return struct class new def lambda "
        "in not and or is try catch except with yield global sizeof this true false True False "
        "None null nullptr cin cout func fn let var function range repeat until then");
    add(Use::call,
        "vector map set pair queue stack deque priority_queue unordered_map unordered_set sort "
        "sorted min max abs swap lower_bound upper_bound push_back push pop append size len "
        "scanf printf print println input split memset list");
    add(Use::type, "int long short unsigned signed size_t int32_t int64_t uint64_t ll LL auto");
    add(Use::noise, "; { } :: std const constexpr static inline final public private register");
    return uses;
  }();
  const auto found = kUses.find(std::string(word));
  return found == kUses.end() ? Use::name : found->second;
}

// FNV-1a, which is the same on every machine, as std::hash need not be.
std::uint64_t mixed(std::uint64_t hash, std::string_view text) {
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  return (hash ^ (hash >> 29)) * 0xbf58476d1ce4e5b9;
}

struct Unit {
  std::string_view text;
  bool is_name = false;
  int line = 0;
};

std::vector<Unit> units_of(const Outline& code, bool with_dead) {
  std::vector<Unit> units;
  for (int at = 0; at < code.size(); ++at) {
    const Token token = code[at];
    if (token.text == "using" && code.is(at + 1, "namespace")) {
      at = code.statement_end(at);
      continue;
    }
    const Use use = use_of(token.text);
    if (use == Use::noise || (code.is_dead(at) && !with_dead)) continue;
    Unit unit{token.text, false, token.line};
    if (use == Use::type) {
      if (use_of(code[at - 1].text) == Use::type) continue;
      unit.text = "int";
    } else if (token.kind == TokenKind::text) {
      unit.text = "\"";
    } else if (token.kind == TokenKind::number) {
      if (!code.is(at, "0 1 2")) unit.text = "9";
    } else if (token.kind == TokenKind::word) {
      unit.is_name = use == Use::name || (use == Use::call && !code.is(at + 1, "(") &&
                                          !code.is_template_bracket(at + 1));
    }
    units.push_back(unit);
    // ++i as i++
    if (unit.is_name && units.size() > 1 && code.is(at - 1, "++ --")) {
      std::swap(units.back().text, units[units.size() - 2].text);
      std::swap(units.back().is_name, units[units.size() - 2].is_name);
    }
  }
  return units;
}

// A name counts as the place where the run first has it. That survives renaming, and still tells
// `a = a + b` from `a = b + c`.
std::uint64_t hash_of(std::span<const Unit> run, std::uint64_t hash) {
  for (const Unit& unit : run) {
    if (unit.is_name) {
      const auto place =
          static_cast<char>(std::ranges::find(run, unit.text, &Unit::text) - run.begin());
      hash = mixed(hash, {&place, 1});
    } else {
      hash = mixed(hash, unit.text);
    }
  }
  return hash;
}

std::vector<Fingerprint> runs_of(const Outline& code, const std::string& language, bool with_dead) {
  const std::vector<Unit> units = units_of(code, with_dead);
  const std::uint64_t seed = mixed(0xcbf29ce484222325, family_of(language));
  std::vector<Fingerprint> runs;
  for (std::size_t at = 0; at + kRunLength <= units.size(); ++at) {
    const auto run = std::span(units).subspan(at, kRunLength);
    runs.push_back({hash_of(run, seed), static_cast<int>(at), run.front().line, run.back().line});
  }
  return runs;
}

}  // namespace

std::string family_of(const std::string& language) {
  if (language.starts_with("py")) return "python";
  return language.starts_with("cpp") ? "c" : language;
}

std::vector<Fingerprint> fingerprints_of(std::string_view source, const std::string& language) {
  const std::vector<Fingerprint> runs = runs_of(Outline(source, language), language, false);
  std::vector<Fingerprint> chosen;
  for (std::size_t at = 0; at + kWindow <= runs.size(); ++at) {
    const Fingerprint least =
        std::ranges::min(std::span(runs).subspan(at, kWindow), {}, &Fingerprint::hash);
    if (chosen.empty() || chosen.back().position != least.position) chosen.push_back(least);
  }
  return chosen;
}

std::vector<std::uint64_t> all_hashes_of(std::string_view source, const std::string& language) {
  const Outline code(source, language);
  std::vector<std::uint64_t> hashes;
  for (const bool with_dead : {false, true}) {
    for (const Fingerprint& run : runs_of(code, language, with_dead)) hashes.push_back(run.hash);
  }
  return hashes;
}

}  // namespace gavel
