// SIZE is N. Kinds:
//   exact   N is SIZE
//   random  N is at most a tenth below SIZE
#include <cstdio>

#include "generator.hpp"

int main(int argc, char** argv) {
  const authoring::Request request = authoring::parse_request(argc, argv, "exact random", 200'000);
  authoring::Random random(request.seed);
  std::printf("%d\n", request.kind == "exact" ? request.size : random.near(request.size));
}
