#include <iostream>
#include <queue>
#include <unordered_set>
using namespace std;

struct node {
  int a[3][3];
  int x, y;  // 空格的位置
  int step;
};
int go[4][2] = {1, 0, -1, 0, 0, 1, 0, -1};

void input(node& p) {
  for (int i = 0; i < 3; i++) {
    for (int j = 0; j < 3; j++) {
      cin >> p.a[i][j];
      if (p.a[i][j] == 0) {
        p.x = i;
        p.y = j;
      }
    }
  }
  p.step = 0;
}

int number(node p) {
  int sum = 0;
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++) sum = sum * 9 + p.a[i][j];
  return sum;
}

int main() {
  int n;
  cin >> n;
  for (int k = 1; k <= n; k++) {
    node s, e;
    input(s);
    input(e);
    int ans = -1, last = number(e);
    unordered_set<int> used;
    queue<node> Q;
    Q.push(s);
    used.insert(number(s));
    while (!Q.empty()) {
      node now = Q.front();
      Q.pop();
      if (number(now) == last) {
        ans = now.step;
        break;
      }
      for (int i = 0; i < 4; i++) {
        node nex = now;
        nex.x += go[i][0];
        nex.y += go[i][1];
        nex.step++;
        if (nex.x < 0 || nex.y < 0 || nex.x >= 3 || nex.y >= 3) continue;
        swap(nex.a[now.x][now.y], nex.a[nex.x][nex.y]);
        if (used.find(number(nex)) == used.end()) {
          used.insert(number(nex));
          Q.push(nex);
        }
      }
    }
    cout << ans << endl;
  }
  return 0;
}
