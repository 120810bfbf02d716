#include <cstdio>
#include <cstring>

typedef int State[9];
const int fact[9] = {40320, 5040, 720, 120, 24, 6, 2, 1, 1};
const int dir[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
State st[200000], goal;
int step[200000];
bool vis[362880];

// Cantor expansion
int cantor(State s) {
  int code = 0;
  for (int i = 0; i < 9; i++) {
    int smaller = 0;
    for (int j = i + 1; j < 9; j++) smaller += s[j] < s[i];
    code += smaller * fact[i];
  }
  return code;
}

int bfs() {
  memset(vis, 0, sizeof(vis));
  int head = 0, tail = 1;
  vis[cantor(st[0])] = true;
  for (; head < tail; head++) {
    if (memcmp(st[head], goal, sizeof(goal)) == 0) return step[head];
    int z = 0;
    while (st[head][z]) z++;
    for (int d = 0; d < 4; d++) {
      int nx = z / 3 + dir[d][0];
      int ny = z % 3 + dir[d][1];
      if (nx < 0 || nx > 2 || ny < 0 || ny > 2) continue;
      memcpy(st[tail], st[head], sizeof(State));
      st[tail][z] = st[head][nx * 3 + ny];
      st[tail][nx * 3 + ny] = 0;
      int code = cantor(st[tail]);
      if (vis[code]) continue;
      vis[code] = true;
      step[tail++] = step[head] + 1;
    }
  }
  return -1;
}

int main() {
  int t;
  scanf("%d", &t);
  while (t--) {
    for (int i = 0; i < 9; i++) scanf("%d", &st[0][i]);
    for (int i = 0; i < 9; i++) scanf("%d", &goal[i]);
    printf("%d\n", bfs());
  }
  return 0;
}
