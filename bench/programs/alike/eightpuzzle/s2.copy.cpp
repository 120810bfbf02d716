#include <cstdio>
#include <cstring>
typedef int Grid[9];
bool seen[362880];
int depth[200000];
Grid que[200000], target;
const int mv[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
const int jc[9] = {40320, 5040, 720, 120, 24, 6, 2, 1, 1};
int getHash(Grid g);
int run();
void print(Grid g) {
  for (int k = 0; k < 9; k++) printf("%d ", g[k]);
}
int main() {
  int n;
  scanf("%d", &n);
  while (n--) {
    for (int k = 0; k < 9; k++) scanf("%d", &que[0][k]);  // 初始状态
    for (int k = 0; k < 9; k++) scanf("%d", &target[k]);  // 目标状态
    printf("%d\n", run());
  }
  return 0;
}
int run() {
  memset(seen, 0, sizeof(seen));
  int f = 0, r = 1;
  seen[getHash(que[0])] = true;
  while (f < r) {
    if (memcmp(que[f], target, sizeof(target)) == 0) return depth[f];
    int p = 0;
    while (que[f][p]) p++;  // 找空格
    for (int k = 0; k < 4; k++) {
      int row = p / 3 + mv[k][0];
      int col = p % 3 + mv[k][1];
      if (row < 0 || row > 2 || col < 0 || col > 2) continue;
      memcpy(que[r], que[f], sizeof(Grid));
      que[r][p] = que[f][row * 3 + col];
      que[r][row * 3 + col] = 0;
      int h = getHash(que[r]);
      if (seen[h]) continue;
      seen[h] = true;
      depth[r++] = depth[f] + 1;
    }
    f++;
  }
  return -1;
}
int getHash(Grid g) {
  int h = 0;
  for (int a = 0; a < 9; a++) {
    int less = 0;
    for (int b = a + 1; b < 9; b++) less += g[b] < g[a];
    h += less * jc[a];
  }
  return h;
}
