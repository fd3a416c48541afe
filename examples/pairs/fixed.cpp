#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, k;
  cin >> n >> k;
  vector<int> a(n);
  for (int& x : a) cin >> x;
  sort(a.begin(), a.end());
  long long pairs = 0;
  for (int i = 0; i < n; ++i) pairs += upper_bound(a.begin(), a.begin() + i, k - a[i]) - a.begin();
  cout << pairs << '\n';
}
