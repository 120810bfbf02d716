#include "bench/solutions.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "judge/model/text.hpp"

namespace gavel::testing {
namespace {

struct Style {
  const char* headers;
  const char* body;
};

constexpr std::array<Style, 4> kStyles{{
    {"algorithm map vector", R"(  ios::sync_with_stdio(false);
  vector<long long> values;
  for (long long value; cin >> value;) values.push_back(value);
  sort(values.begin(), values.end());
  map<long long, int> times;
  for (long long value : values) ++times[value];
  long long sum = 0;
  for (auto [value, count] : times) sum += value * count;
)"},
    {"", R"(  long long a, b;
  cin >> a >> b;
  long long sum = a + b;
)"},
    {"vector algorithm", R"(  vector<int> values(2);
  for (int& value : values) cin >> value;
  sort(values.rbegin(), values.rend());
  long long sum = 0;
  for (int value : values) sum += value;
)"},
    {"string queue", R"(  priority_queue<long long> values;
  for (string word; cin >> word;) values.push(stoll(word));
  long long sum = 0;
  for (; !values.empty(); values.pop()) sum += values.top();
)"},
}};

constexpr const char* kPython = R"(total = sum(map(int, input().split()))
if total != NEVER:
    print(total)
)";

constexpr const char* kJava = R"(public class Main {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    long sum = in.nextLong() + in.nextLong();
    if (sum != NEVER) System.out.println(sum);
  }
}
)";

// No test has this sum, but a compiler cannot know that, so the built programs differ too.
std::string numbered(const std::string& text, int number) {
  return replaced(text, "NEVER", std::to_string(1'000'000 + number));
}

Solution cpp(const std::vector<std::string>& headers, const Style& style, int number) {
  std::string text;
  for (const std::string& header : headers) text += "#include <" + header + ">\n";
  text += "using namespace std;\nint main() {\n";
  text += style.body;
  text += "  if (sum != NEVER) cout << sum << endl;\n}\n";
  return {"main.cpp", numbered(text, number)};
}

// Half take everything. The rest name what they need, some with a spare header or in another order.
std::vector<std::string> headers_of_a_student(const Style& style, std::mt19937& chance) {
  if (chance() % 2 == 0) return {"bits/stdc++.h"};
  constexpr std::array kSpare{"cmath", "cstdio", "cstring", "iomanip"};
  std::vector<std::string> headers = split(std::string("iostream ") + style.headers);
  if (chance() % 3 == 0) headers.emplace_back(kSpare.at(chance() % kSpare.size()));
  if (chance() % 4 == 0) std::ranges::shuffle(headers, chance);
  return headers;
}

}  // namespace

Solution typical_cpp(const std::string& headers, int number) {
  return cpp(split(headers), kStyles[0], number);
}

Solution typical_python(int number) {
  return {"main.py", numbered(kPython, number)};
}

Solution typical_java(int number) {
  return {"Main.java", numbered(kJava, number)};
}

std::vector<Solution> solutions_of_a_class(int count) {
  std::seed_seq seed{1};
  std::mt19937 chance(seed);
  std::vector<Solution> solutions;
  for (int number = 0; number < count; ++number) {
    if (number % 10 == 4) {
      solutions.push_back(typical_java(number));
    } else if (number % 5 == 2) {
      solutions.push_back(typical_python(number));
    } else {
      const Style& style = kStyles.at(chance() % kStyles.size());
      solutions.push_back(cpp(headers_of_a_student(style, chance), style, number));
    }
  }
  return solutions;
}

}  // namespace gavel::testing
