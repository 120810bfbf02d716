#include <bits/stdc++.h>
using namespace std;
#define FOR(k, from, to) for (int k = (from); k <= (to); ++k)
typedef long long int64;

const int SIZE = 1e6 + 7;
const int MOD = 998244353;
int arr[SIZE], total;
int64 want;

// Is this height feasible?
bool feasible(int level) {
  int64 got = 0;
  int k = 1;
  while (k <= total) {
    if (arr[k] > level) got += arr[k] - level;
    if (got >= want) return 1;
    ++k;
  }
  return 0;
}

// Fast input
inline int64 nextInt() {
  int64 value = 0;
  int ch = getchar();
  while (ch != EOF && !isdigit(ch)) ch = getchar();
  if (ch == EOF) return -1;
  while (isdigit(ch)) value = value * 10 + ch - '0', ch = getchar();
  return value;
}

void oneCase() {
  want = nextInt();
  FOR(k, 1, total) arr[k] = nextInt();
  int spare = total * 2;
  int a = 0, b = 1e9;
  while (a <= b) {
    int c = a + b >> 1;
    feasible(c) ? a = c + 1 : b = c - 1;
  }
  printf("%d\n", b);
}

int main() {
  while (~(total = nextInt())) oneCase();
}
