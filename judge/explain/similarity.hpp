// Which programs for one problem are alike, and where.
#pragma once

#include <unordered_map>

#include "judge/explain/fingerprint.hpp"

namespace gavel {

// Programs are named by their positions in the list that it is given.
class Similarity {
 public:
  struct Program {
    std::int64_t author = 0;
    std::string language;
    std::string_view source;
    bool current = true;  // two that are not are never paired
  };
  struct Match {
    std::size_t one = 0;  // a current one
    std::size_t other = 0;
    double score = 0;
    int rank = 0;  // among the matches of `one`, from 1
  };
  struct Lines {
    int first = 0;
    int last = 0;
  };
  struct Passage {
    Lines one;
    Lines other;
  };

  // Keeps no source. What `starters` hold counts for nothing.
  Similarity(const std::vector<Program>& programs, const std::vector<Program>& starters);

  // From 0 to 1: the share of two programs that they have in common, where rare code weighs most.
  double score(std::size_t one, std::size_t other) const;
  // The closest few by other authors, the best first. Its work does not grow with the class.
  std::vector<Match> matches_of(std::size_t one) const;
  // Those of every current program, each pair once, the best first.
  std::vector<Match> ranking() const;
  // In the order of `one`.
  std::vector<Passage> passages(std::size_t one, std::size_t other) const;

 private:
  struct Entry {
    std::int64_t author = 0;
    bool current = false;
    std::vector<Fingerprint> fingerprints;
    std::vector<std::size_t> terms;  // those with any weight, sorted
    double weight = 0;
  };
  // A hash, and the programs that have it.
  struct Term {
    std::vector<std::size_t> holders;
    double weight = 0;
  };

  void weigh(const std::vector<Program>& programs);
  std::vector<std::size_t> candidates_for(std::size_t one) const;

  std::vector<Entry> entries_;
  std::vector<Term> terms_;
  std::unordered_map<std::uint64_t, std::size_t> term_by_hash_;
};

}  // namespace gavel
