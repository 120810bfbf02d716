#include "judge/explain/similarity.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <unordered_set>

namespace gavel {
namespace {

// A program counts as having at least this weight, so that tiny ones cannot match in full.
constexpr double kLeastWeight = 30;
constexpr double kLeastScore = 0.25;
// So many may share code without its counting as common, however small the class.
constexpr std::size_t kSmallGroup = 5;

// These bound the search for one program's matches.
constexpr std::size_t kHoldersPerTerm = 40;
constexpr std::size_t kHoldersInAll = 1000;
constexpr std::size_t kCandidates = 20;
constexpr std::size_t kMatches = 10;

// 1 for what one or two authors wrote, less as more did, and 0 for what most did.
double weight_of(std::size_t authors, std::size_t everyone) {
  if (authors <= 2) return 1;
  if (authors > std::max(kSmallGroup, everyone / 2)) return 0;
  return 1 - std::log(authors - 1) / std::log(everyone + 1);
}

void sort_best_first(std::vector<Similarity::Match>& matches) {
  std::ranges::stable_sort(matches, std::greater(), &Similarity::Match::score);
}

}  // namespace

Similarity::Similarity(const std::vector<Program>& programs, const std::vector<Program>& starters) {
  std::unordered_set<std::uint64_t> given;
  for (const Program& starter : starters) {
    for (const std::uint64_t hash : all_hashes_of(starter.source, starter.language))
      given.insert(hash);
  }
  for (const Program& program : programs) {
    const std::size_t index = entries_.size();
    std::vector<Fingerprint> fingerprints = fingerprints_of(program.source, program.language);
    std::erase_if(fingerprints, [&](const Fingerprint& each) { return given.contains(each.hash); });
    for (const Fingerprint& each : fingerprints) {
      const auto [term, is_new] = term_by_hash_.try_emplace(each.hash, terms_.size());
      if (is_new) terms_.emplace_back();
      std::vector<std::size_t>& holders = terms_[term->second].holders;
      if (holders.empty() || holders.back() != index) holders.push_back(index);
    }
    entries_.push_back({program.author, program.current, std::move(fingerprints)});
  }
  weigh(programs);
}

// Against the authors in the same language: all who write Java share code that nobody else has.
void Similarity::weigh(const std::vector<Program>& programs) {
  std::map<std::string, std::set<std::int64_t>> families;
  for (const Program& each : programs) families[family_of(each.language)].insert(each.author);
  std::vector<std::int64_t> authors;
  for (std::size_t index = 0; index < terms_.size(); ++index) {
    Term& term = terms_[index];
    authors.clear();
    for (const std::size_t holder : term.holders) authors.push_back(entries_[holder].author);
    std::ranges::sort(authors);
    term.weight = weight_of(authors.size() - std::ranges::unique(authors).size(),
                            families[family_of(programs[term.holders[0]].language)].size());
    if (term.weight == 0) continue;
    for (const std::size_t holder : term.holders) {
      entries_[holder].terms.push_back(index);
      entries_[holder].weight += term.weight;
    }
  }
}

double Similarity::score(std::size_t one, std::size_t other) const {
  const Entry& left = entries_[one];
  const Entry& right = entries_[other];
  double shared = 0;
  auto next = right.terms.begin();
  for (const std::size_t term : left.terms) {
    while (next != right.terms.end() && *next < term) ++next;
    if (next != right.terms.end() && *next == term) shared += terms_[term].weight;
  }
  // Mostly the smaller, so that padding a copy hides little.
  const auto [smaller, larger] = std::minmax(left.weight, right.weight);
  return shared / std::max(kLeastWeight, smaller + (larger - smaller) / 4);
}

// Follows the rarest terms first. Of a term's many holders it takes those next after `one`, so that
// each member of a large group of copies finds some of the others.
std::vector<std::size_t> Similarity::candidates_for(std::size_t one) const {
  std::vector<std::size_t> rarest = entries_[one].terms;
  std::ranges::stable_sort(rarest, {},
                           [&](std::size_t term) { return terms_[term].holders.size(); });
  std::unordered_map<std::size_t, double> shared;
  std::size_t visited = 0;
  for (const std::size_t term : rarest) {
    if (visited >= kHoldersInAll) break;
    const auto& [holders, weight] = terms_[term];
    const auto own =
        static_cast<std::size_t>(std::ranges::lower_bound(holders, one) - holders.begin());
    for (std::size_t step = 1; step < std::min(holders.size(), kHoldersPerTerm);
         ++step, ++visited) {
      const std::size_t other = holders[(own + step) % holders.size()];
      if (entries_[other].author != entries_[one].author) shared[other] += weight;
    }
  }
  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(shared.size());
  for (const auto& [other, weight] : shared) order.emplace_back(-weight, other);
  const std::size_t count = std::min(order.size(), kCandidates);
  std::ranges::partial_sort(order, order.begin() + static_cast<std::ptrdiff_t>(count));
  std::vector<std::size_t> best(count);
  for (std::size_t at = 0; at < count; ++at) best[at] = order[at].second;
  return best;
}

std::vector<Similarity::Match> Similarity::matches_of(std::size_t one) const {
  std::vector<Match> matches;
  for (const std::size_t other : candidates_for(one)) {
    const double share = score(one, other);
    if (share >= kLeastScore) matches.push_back({one, other, share});
  }
  sort_best_first(matches);
  matches.resize(std::min(matches.size(), kMatches));
  for (int rank = 0; Match & match : matches) match.rank = ++rank;
  return matches;
}

std::vector<Similarity::Match> Similarity::ranking() const {
  std::vector<Match> all;
  std::set<std::pair<std::size_t, std::size_t>> seen;
  for (std::size_t one = 0; one < entries_.size(); ++one) {
    if (!entries_[one].current) continue;
    for (const Match& match : matches_of(one)) {
      if (seen.insert(std::minmax(match.one, match.other)).second) all.push_back(match);
    }
  }
  sort_best_first(all);
  return all;
}

std::vector<Similarity::Passage> Similarity::passages(std::size_t one, std::size_t other) const {
  std::map<std::pair<std::uint64_t, int>, Fingerprint> theirs;
  for (const Fingerprint& each : entries_[other].fingerprints) {
    if (terms_[term_by_hash_.at(each.hash)].weight > 0) theirs[{each.hash, each.position}] = each;
  }
  // Fingerprints that follow each other closely on both sides.
  struct Chain {
    Passage lines;
    int left = 0;
    int right = 0;
    int length = 1;
  };
  std::vector<Chain> chains;
  for (const Fingerprint& own : entries_[one].fingerprints) {
    // Of several places with the same code, the next one continues the passage.
    auto found = theirs.upper_bound({own.hash, chains.empty() ? -1 : chains.back().right});
    if (found == theirs.end() || found->second.hash != own.hash)
      found = theirs.lower_bound({own.hash, 0});
    if (found == theirs.end() || found->second.hash != own.hash) continue;
    const Fingerprint& twin = found->second;
    const auto follows = [](int from, int to) { return to > from && to - from <= 2 * kRunLength; };
    Chain chain{{{own.first_line, own.last_line}, {twin.first_line, twin.last_line}},
                own.position,
                twin.position};
    if (!chains.empty() && follows(chains.back().left, chain.left) &&
        follows(chains.back().right, chain.right)) {
      chain.lines.one.first = chains.back().lines.one.first;
      chain.lines.other.first = chains.back().lines.other.first;
      chain.length += chains.back().length;
      chains.pop_back();
    }
    chains.push_back(chain);
  }
  std::vector<Passage> found;
  for (const Chain& chain : chains) {
    if (chain.length > 1) found.push_back(chain.lines);  // one alone is mostly chance
  }
  return found;
}

}  // namespace gavel
