#include <algorithm>
#include <iostream>

int main() {
  int best = 0;
  int value = 0;
  std::cin >> value;
  while (std::cin >> value) {
    best = std::max(best, value);
  }
  std::cout << best << '\n';
}
