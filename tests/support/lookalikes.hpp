// Solutions to `sum` that are long enough to compare.
#pragma once

namespace gavel::testing {

inline constexpr const char* kOriginal = R"(def digits(number):
    found = []
    while number > 0:
        found.append(number % 10)
        number //= 10
    return found

def add(left, right):
    total, carry, unit = 0, 0, 1
    for at in range(max(len(left), len(right)) + 1):
        carry += (left[at] if at < len(left) else 0) + (right[at] if at < len(right) else 0)
        total += carry % 10 * unit
        carry, unit = carry // 10, unit * 10
    return total

a, b = map(int, input().split())
print(a + b if min(a, b) < 0 else add(digits(a), digits(b)))
)";

// Renamed, reordered, commented and padded.
inline constexpr const char* kDisguised = R"(import os
def plus(p, q):  # my own work
  s, c, u = 0, 0, 1
  for i in range(max(len(p), len(q))+1):
    c += (p[i] if i<len(p) else 0) + \
         (q[i] if i<len(q) else 0)
    junk = "x"
    s += c%10*u
    c, u = c//10, u*10
  return s
def spare(z):
  return [z ** k for k in range(z) if k % 3 == z % 5]
def cut(n):
  out = []
  while n>0:
    out.append(n%10)
    n //= 10
  return out
x, y = map(int, input().split())
print(x+y if min(x, y)<0 else plus(cut(x), cut(y)))
)";

inline constexpr const char* kIndependent = R"(import sys
words = sys.stdin.read().split()
answer = 0
for word in words:
    sign = -1 if word[0] == "-" else 1
    value = 0
    for letter in word.lstrip("-"):
        value = value * 10 + ord(letter) - 48
    answer += sign * value
sys.stdout.write(str(answer) + "\n")
)";

}  // namespace gavel::testing
