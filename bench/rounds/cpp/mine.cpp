#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  std::size_t count = 0;
  std::cin >> count;
  std::vector<int> values(count);
  for (int& value : values) {
    std::cin >> value;
  }
  std::cout << std::ranges::max(values) << '\n';
}
