#include <algorithm>
#include <iostream>
using namespace std;

int main() {
  int t, n;
  long long best = -1e18, x;
  cin >> t;
  while (t--) {
    cin >> n;
    long long run = 0;
    while (n--) {
      cin >> x;
      run = max(run + x, x);
      best = max(best, run);
    }
    cout << best << "\n";
  }
}
