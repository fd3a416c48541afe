#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int h, w;
  cin >> h >> w;
  string g, row;
  while (cin >> row) {
    g += row;
  }
  vector<int> d(h * w, -1), q{(int)g.find('S')};
  d[q[0]] = 0;
  for (size_t i = 0; i < q.size(); i++) {
    int p = q[i];
    for (int t : {p - 1, p + 1, p - w, p + w}) {
      if (t < 0 || t >= h * w || g[t] == '#' || d[t] >= 0) {
        continue;
      }
      d[t] = d[p] + 1;
      q.push_back(t);
    }
  }
  cout << d[g.find('G')] << "\n";
}
