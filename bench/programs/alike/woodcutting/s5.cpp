#include <cstdio>
#include <vector>
using namespace std;

vector<long long> trees;
long long M;

/* divide and conquer: the answer is in [low, high] */
long long search(long long low, long long high) {
  if (low == high) return low;
  long long mid = high - (high - low) / 2;
  long long got = 0;
  for (size_t i = 0; i < trees.size(); ++i) got += trees[i] > mid ? trees[i] - mid : 0;
  if (got < M) return search(low, mid - 1);
  return search(mid, high);
}

int main() {
  int N;
  while (scanf("%d %lld", &N, &M) == 2) {
    trees.clear();
    long long tallest = 0;
    while (N--) {
      long long x;
      scanf("%lld", &x);
      trees.push_back(x);
      if (x > tallest) tallest = x;
    }
    printf("%lld\n", search(0, tallest));
  }
  return 0;
}
