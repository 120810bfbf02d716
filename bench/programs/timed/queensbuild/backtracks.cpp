// method: backtracking to the first placement
// label: exponential
#include <cstdio>
int n, q[200001];
bool col[200001], d1[400002], d2[400002];
bool put(int r) {
  if (r > n) return true;
  for (int c = 1; c <= n; c++) {
    if (col[c] || d1[r + c] || d2[r - c + n]) continue;
    col[c] = d1[r + c] = d2[r - c + n] = true;
    q[r] = c;
    if (put(r + 1)) return true;
    col[c] = d1[r + c] = d2[r - c + n] = false;
  }
  return false;
}
int main() {
  scanf("%d", &n);
  if (!put(1))
    puts("-1");
  else
    for (int r = 1; r <= n; r++) printf("%d ", q[r]);
}
