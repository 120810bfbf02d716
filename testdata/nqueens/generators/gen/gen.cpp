// SIZE is the number of queries. Kinds:
//   random       boards up to min(SIZE, 10)
//   small        boards up to 4
//   ascending    1, 2, ..., 10, 1, 2, ...
//   descending   10, 9, ..., 1, 10, 9, ...
//   alternating  10, 9, 10, 9, ...: remembering only the last answer does not help
//   largest      always 10
#include <cstdio>

#include "generator.hpp"

namespace {

constexpr int kMaxBoard = 10;

int board_size(const authoring::Request& request, int index, authoring::Random& random) {
  if (request.kind == "random") {
    return random.between(1, request.size < kMaxBoard ? request.size : kMaxBoard);
  }
  if (request.kind == "small") {
    return random.between(1, 4);
  }
  if (request.kind == "ascending") {
    return 1 + index % kMaxBoard;
  }
  if (request.kind == "descending") {
    return kMaxBoard - index % kMaxBoard;
  }
  return request.kind == "alternating" ? kMaxBoard - index % 2 : kMaxBoard;
}

}  // namespace

int main(int argc, char** argv) {
  const authoring::Request request = authoring::parse_request(
      argc, argv, "random small ascending descending alternating largest", 10'000);
  authoring::Random random(request.seed);
  for (int index = 0; index < request.size; ++index) {
    std::printf("%d\n", board_size(request, index, random));
  }
  std::puts("0");
}
