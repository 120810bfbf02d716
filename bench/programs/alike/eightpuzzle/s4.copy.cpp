#include <bits/stdc++.h>
using namespace std;

int ten[9];
int calls = 0;

// Moves the tile at `from` into the gap.
int moveTile(int state, int gap, int from) {
  int digit = state / ten[from] % 10;
  return state - digit * ten[from] + digit * ten[gap];
}

// A board is stored as one number.
int readState() {
  int state = 0, digit;
  int k = 0;
  while (k < 9) {
    scanf("%d", &digit);
    state += digit * ten[k];
    k++;
  }
  return state;
}

void answerCase() {
  calls++;
  int source = readState(), target = readState();
  unordered_map<int, int> level;
  level.reserve(1 << 18);
  queue<int> pending;
  level[source] = 1;
  pending.push(source);
  while (pending.size() && !level.count(target)) {
    int state = pending.front(), gap = 0;
    pending.pop();
    while (state / ten[gap] % 10) gap++;
    vector<int> children;
    if (gap > 2) children.push_back(moveTile(state, gap, gap - 3));      // up
    if (gap < 6) children.push_back(moveTile(state, gap, gap + 3));      // down
    if (gap % 3) children.push_back(moveTile(state, gap, gap - 1));      // left
    if (gap % 3 < 2) children.push_back(moveTile(state, gap, gap + 1));  // right
    for (int child : children)
      if (!level[child]) level[child] = level[state] + 1, pending.push(child);
  }
  printf("%d\n", level[target] - 1);
}

int main() {
  ten[0] = 1;
  for (int k = 1; k < 9; k++) ten[k] = ten[k - 1] * 10;
  int cases;
  scanf("%d", &cases);
  while (cases--) answerCase();
}
