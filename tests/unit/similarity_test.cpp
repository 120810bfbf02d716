#include "judge/explain/similarity.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "judge/model/text.hpp"
#include "tests/support/lookalikes.hpp"

namespace gavel::testing {
namespace {

using Programs = std::vector<Similarity::Program>;

// Each by another author.
Programs by_each(const std::vector<std::string_view>& sources) {
  Programs programs;
  for (const std::string_view source : sources)
    programs.push_back({std::ssize(programs), "python", source});
  return programs;
}

std::vector<std::uint64_t> hashes(const std::string& source) {
  std::vector<std::uint64_t> all;
  for (const Fingerprint& each : fingerprints_of(source, "cpp")) all.push_back(each.hash);
  return all;
}

TEST(Similarity, RenamingAndReformattingLeaveTheFingerprints) {
  const std::vector<std::string> statements{
      "int A = B + 1 ;", "for ( int C = 0 ; C < A ; ++ C ) { B [ C ] = max ( A , C ) ; }",
      "if ( A < B && C > 2 ) return A ;", "vector < long long > B ( C ) ;", "cout << A << \"x\" ;"};
  EXPECT_TRUE(rc::check([&] {
    const auto body = *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(statements));
    const std::string plain = "long spare ( ) { return 1 ; } int main ( ) { " + joined(body, " ") +
                              " while ( A -- ) B += A * C ; }";
    const auto names =
        *rc::gen::unique<std::vector<int>>(3, rc::gen::resize(100, rc::gen::inRange(0, 10000)));
    std::string disguised;
    for (const std::string& word : split(plain)) {
      const std::size_t name = std::string_view("ABC").find(word);
      disguised += name == std::string_view::npos ? word : "v" + std::to_string(names[name]);
      disguised += *rc::gen::element<std::string>(" ", "\t", "\r\n", " /* a; */ ", " // b\n");
    }
    RC_ASSERT(!hashes(plain).empty());
    RC_ASSERT(hashes(disguised) == hashes(plain));
  }));
}

TEST(Similarity, ADisguisedCopyIsFoundAndIndependentWorkIsNot) {
  const auto ranking = Similarity(by_each({kOriginal, kIndependent, kDisguised}), {}).ranking();
  ASSERT_EQ(ranking.size(), 1);
  EXPECT_EQ(ranking[0].one, 0);
  EXPECT_EQ(ranking[0].other, 2);
  EXPECT_GT(ranking[0].score, 0.7);
}

TEST(Similarity, PassagesFollowReorderedFunctions) {
  const auto passages = Similarity(by_each({kOriginal, kDisguised}), {}).passages(0, 1);
  ASSERT_GE(passages.size(), 3);
  EXPECT_EQ(passages.front().one.first, 1);
  EXPECT_EQ(passages.front().other.first, 13);
  EXPECT_EQ(passages.back().one.last, 17);
  EXPECT_EQ(passages.back().other.last, 20);
}

TEST(Similarity, StarterCodeAndWhatMostShareCountForNothing) {
  const std::string extended = std::string(kOriginal) + kIndependent;
  EXPECT_EQ(Similarity(by_each({kOriginal, extended}), by_each({kOriginal})).score(0, 1), 0);
  std::vector<std::string_view> sources(8, kOriginal);
  sources.insert(sources.end(), 2, extended);
  const Similarity similarity(by_each(sources), {});
  ASSERT_EQ(similarity.ranking().size(), 1);
  EXPECT_EQ(similarity.ranking()[0].one, 8);
  EXPECT_TRUE(similarity.passages(0, 1).empty());
}

TEST(Similarity, TinyProgramsDoNotMatch) {
  const char* const tiny = "a, b = map(int, input().split())\nprint(a + b)\n";
  EXPECT_TRUE(Similarity(by_each({tiny, tiny, "", ""}), {}).ranking().empty());
  EXPECT_EQ(Similarity(by_each({kOriginal, kOriginal}), {}).score(0, 1), 1);
}

TEST(Similarity, NobodyIsPairedWithThemselvesNorOldWorkWithOld) {
  const Programs programs{{1, "python", kOriginal, false},
                          {1, "pypy", kOriginal, true},
                          {2, "python", kOriginal, false}};
  const auto ranking = Similarity(programs, {}).ranking();
  ASSERT_EQ(ranking.size(), 1);
  EXPECT_EQ(ranking[0].one, 1);
  EXPECT_EQ(ranking[0].other, 2);
}

TEST(Similarity, ALargeGroupOfCopiesGivesAFewPairsForEach) {
  std::vector<std::string_view> sources(100, kOriginal);
  sources.resize(300, "print(3)");
  const Similarity similarity(by_each(sources), {});
  for (std::size_t one = 0; one < 100; ++one) EXPECT_EQ(similarity.matches_of(one).size(), 10);
}

}  // namespace
}  // namespace gavel::testing
