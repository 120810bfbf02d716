#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
using namespace std;

int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

string readBoard() {
  string s;
  for (int i = 0; i < 9; i++) {
    char c;
    cin >> c;
    s += c;
  }
  return s;
}

int inversions(string s) {
  int cnt = 0;
  for (int i = 0; i < 9; i++)
    for (int j = i + 1; j < 9; j++)
      if (s[j] != '0' && s[i] > s[j]) cnt++;
  return cnt;
}

int bfs(string start, string goal) {
  unordered_map<string, int> dist;
  queue<string> q;
  q.push(start);
  dist[start] = 0;
  while (!q.empty()) {
    string t = q.front();
    q.pop();
    int d = dist[t];
    if (t == goal) return d;
    int k = t.find('0');
    int x = k / 3, y = k % 3;
    for (int i = 0; i < 4; i++) {
      int a = x + dx[i], b = y + dy[i];
      if (a >= 0 && a < 3 && b >= 0 && b < 3) {
        swap(t[k], t[a * 3 + b]);
        if (!dist.count(t)) {
          dist[t] = d + 1;
          q.push(t);
        }
        swap(t[k], t[a * 3 + b]);
      }
    }
  }
  return -1;
}

int main() {
  int T;
  cin >> T;
  while (T--) {
    string start = readBoard();
    string goal = readBoard();
    if (inversions(start) % 2 != inversions(goal) % 2)
      cout << -1 << endl;
    else
      cout << bfs(start, goal) << endl;
  }
  return 0;
}
