// SIZE is the length of a line of steps. Kinds:
//   random   1 + SIZE / 10 cases, at most 100; the border is about as far as the steps can go
// The other kinds have 100 cases:
//   fixed    no choices
//   sparse   at most 6 choices
//   return   out in one direction with at most 6 choices, and then back past the start
//   border   at most 6 choices; the border is just missed, just reached or just crossed
//   tiny     at most 6 choices, on grids of 1, 3 and 5 cells a side
//   far      many choices on grids so large that the border is never reached
//   choices  nothing but choices
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "generator.hpp"

namespace {

constexpr int kMaxRadius = 4999;
constexpr int kMaxCases = 100;
constexpr std::string_view kDirections = "EWSN";  // Opposites differ in the lowest bit.

std::string draw_from(std::string_view letters, int length, authoring::Random& random) {
  std::string steps(length, ' ');
  for (char& step : steps) {
    step = random.pick(letters);
  }
  return steps;
}

std::string out_and_back(int length, authoring::Random& random) {
  const int direction = random.between(0, 3);
  const int turn = random.between(length / 4, length / 2);
  std::string steps = draw_from(kDirections, length, random);
  for (int index = 0; index < length; ++index) {
    if (!random.one_in(3)) {
      steps[index] = kDirections[index < turn ? direction : direction ^ 1];
    }
  }
  return steps;
}

std::string draw_steps(std::string_view kind, int length, authoring::Random& random) {
  if (kind == "random" || kind == "far") {
    return draw_from("EWSN?", length, random);
  }
  if (kind == "choices") {
    return draw_from("?", length, random);
  }
  std::string steps =
      kind == "return" ? out_and_back(length, random) : draw_from(kDirections, length, random);
  for (int choices = kind == "fixed" ? 0 : random.between(0, 6); choices > 0; --choices) {
    steps[random.between(0, length - 1)] = '?';
  }
  return steps;
}

// How far from the middle the steps can lead along one axis.
int reach(const std::string& steps) {
  int x = 0;
  int y = 0;
  int choices = 0;
  int farthest = 0;
  for (const char step : steps) {
    x += (step == 'E' ? 1 : 0) - (step == 'W' ? 1 : 0);
    y += (step == 'N' ? 1 : 0) - (step == 'S' ? 1 : 0);
    choices += step == '?' ? 1 : 0;
    farthest = std::max(farthest, std::max(std::abs(x), std::abs(y)) + choices);
  }
  return farthest;
}

// The radius is the number of steps from the middle to the border.
int draw_radius(std::string_view kind, const std::string& steps, authoring::Random& random) {
  if (kind == "tiny") {
    return random.between(0, 2);
  }
  if (kind == "border") {
    return reach(steps) + random.between(-1, 1);
  }
  if (kind == "far" || kind == "choices") {
    return random.one_in(10) ? kMaxRadius : random.between(1001, kMaxRadius);
  }
  return random.between(0, 3 * reach(steps));
}

}  // namespace

int main(int argc, char** argv) {
  const authoring::Request request = authoring::parse_request(
      argc, argv, "random fixed sparse return border tiny far choices", 1000);
  authoring::Random random(request.seed);
  const int cases =
      request.kind == "random" ? std::min(1 + request.size / 10, kMaxCases) : kMaxCases;
  std::printf("%d\n", cases);
  for (int index = 0; index < cases; ++index) {
    const std::string steps = draw_steps(request.kind, request.size, random);
    const int radius = draw_radius(request.kind, steps, random);
    std::printf("%d\n%s\n", 2 * radius + 1, steps.c_str());
  }
}
