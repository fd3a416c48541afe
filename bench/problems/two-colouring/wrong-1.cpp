#include <iostream>
#include <vector>
using namespace std;

vector<int> g[200005];
int colour[200005];
bool paint(int v, int c) {
  if (colour[v]) {
    return colour[v] == c;
  }
  colour[v] = c;
  for (int t : g[v]) {
    if (!paint(t, -c)) {
      return false;
    }
  }
  return true;
}
int main() {
  int n, m, u, v;
  cin >> n >> m;
  while (cin >> u >> v) {
    g[u].push_back(v), g[v].push_back(u);
  }
  cout << (paint(1, 1) ? "Yes" : "No") << "\n";
}
