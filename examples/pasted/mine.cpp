// Keeps the least prefix sum that ends at least K elements back. It has a fault.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int n = 0;
  int k = 0;
  std::cin >> n >> k;
  std::vector<long long> prefix(n + 1);
  long long least = 0;
  long long best = 0;
  for (int i = 1; i <= n; ++i) {
    std::cin >> prefix[i];
    prefix[i] += prefix[i - 1];
    if (i >= k) {
      least = std::min(least, prefix[i - k]);
      best = std::max(best, prefix[i] - least);
    }
  }
  std::cout << best << '\n';
}
