#include <iostream>
using namespace std;

class Forest {
 public:
  Forest(int size) : size(size) { height = new int[size]; }
  ~Forest() { delete[] height; }

  void input() {
    for (int i = 0; i < size; i++) cin >> height[i];
  }

  long long cut(int saw) const {
    long long wood = 0;
    for (int i = 0; i < size; i++) {
      if (height[i] <= saw) continue;
      wood += height[i] - saw;
    }
    return wood;
  }

 private:
  int size;
  int* height;
};

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  while (cin >> n >> m) {
    Forest forest(n);
    forest.input();
    // find the first height that is too high
    int begin = 0;
    int end = 1000000000;
    while (begin < end) {
      int mid = begin + (end - begin) / 2;
      if (forest.cut(mid) < m)
        end = mid;
      else
        begin = mid + 1;
    }
    cout << begin - 1 << endl;
  }
  return 0;
}
