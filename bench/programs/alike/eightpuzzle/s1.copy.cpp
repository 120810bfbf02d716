#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
using namespace std;
int mr[4] = {-1, 0, 1, 0};
int mc[4] = {0, 1, 0, -1};
// breadth-first search
int shortest(string from, string to) {
  unordered_map<string, int> steps;
  queue<string> open;
  open.push(from);
  steps[from] = 0;
  int expanded = 0;
  while (!open.empty()) {
    string cur = open.front();
    open.pop();
    int now = steps[cur];
    if (cur == to) return now;
    expanded++;
    int gap = cur.find('0');
    int r = gap / 3, c = gap % 3;
    int dir = 0;
    while (dir < 4) {
      int nr = r + mr[dir], nc = c + mc[dir];
      if (nr >= 0 && nr < 3 && nc >= 0 && nc < 3) {
        swap(cur[gap], cur[nr * 3 + nc]);
        if (!steps.count(cur)) {
          steps[cur] = now + 1;
          open.push(cur);
        }
        swap(cur[gap], cur[nr * 3 + nc]);
      }
      dir++;
    }
  }
  return -1;
}
// for the parity test
int disorder(string b) {
  int total = 0;
  for (int p = 0; p < 9; p++)
    for (int q = p + 1; q < 9; q++)
      if (b[q] != '0' && b[p] > b[q]) total++;
  return total;
}
string input() {
  string b;
  for (int p = 0; p < 9; p++) {
    char ch;
    cin >> ch;
    b += ch;
  }
  return b;
}
int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    string from = input();
    string to = input();
    if (disorder(from) % 2 != disorder(to) % 2)
      cout << -1 << endl;
    else
      cout << shortest(from, to) << endl;
  }
  return 0;
}
