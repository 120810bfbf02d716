// mistake: the array holds a tenth of the trees
// label: large
#include <cstdio>
int tree[100005];
int main() {
  int n;
  long long need;
  while (~scanf("%d %lld", &n, &need)) {
    for (int i = 0; i < n; ++i) scanf("%d", &tree[i]);
    int h = 0;
    for (int bit = 1 << 29; bit; bit >>= 1) {
      long long s = 0;
      for (int i = 0; i < n; ++i)
        if (tree[i] > h + bit) s += tree[i] - h - bit;
      if (s >= need) h += bit;
    }
    printf("%d\n", h);
  }
}
