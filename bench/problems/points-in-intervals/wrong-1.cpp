#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n, m, l, r;
  cin >> n >> m;
  vector<int> x(n);
  for (int& v : x) {
    cin >> v;
  }
  while (cin >> l >> r) {
    auto a = lower_bound(x.begin(), x.end(), l), b = lower_bound(x.begin(), x.end(), r);
    if (b != x.end() && *b == r) {
      b++;
    }
    cout << b - a << "\n";
  }
}
