#include <iostream>
using namespace std;
const int LIMIT = 1000005;
int cnt;
long long need;
int height[LIMIT];
bool enough(int saw);

int main() {
  ios::sync_with_stdio(false);
  cin.tie(0);
  while (cin >> cnt >> need) {
    int low = 0, high = 0;
    for (int k = 0; k < cnt; k++) {
      cin >> height[k];
      high = max(high, height[k]);
    }
    int rounds = 0;
    /* binary search on the answer */
    while (low < high) {
      int half = (low + high + 1) / 2;
      if (enough(half))
        low = half;
      else
        high = half - 1;
    }
    cout << low << endl;
  }
  return 0;
}

bool enough(int saw) {
  long long wood = 0;
  int k = 0;
  while (k < cnt) {
    if (height[k] > saw) wood += height[k] - saw;
    k++;
  }
  return wood >= need;
}
