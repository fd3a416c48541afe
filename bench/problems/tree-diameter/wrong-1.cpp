#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<int> g[200005];
int height(int v, int from) {
  int h = 0;
  for (int t : g[v]) {
    if (t != from) {
      h = max(h, height(t, v) + 1);
    }
  }
  return h;
}
int main() {
  int n, u, v;
  cin >> n;
  while (cin >> u >> v) {
    g[u].push_back(v), g[v].push_back(u);
  }
  vector<int> h{0};
  for (int t : g[1]) {
    h.push_back(height(t, 1) + 1);
  }
  sort(h.rbegin(), h.rend());
  cout << h[0] + h[1] << "\n";
}
