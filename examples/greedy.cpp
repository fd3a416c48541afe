// A wrong solution to `spacing`, for trying `quod stress`: it fills each line as far as it goes.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

int widest_gap(int width, const std::vector<int>& lengths) {
  int widest = 1;
  int words = 0;
  int letters = 0;
  for (const int length : lengths) {
    if (letters + words + length > width) {
      const int gaps = words - 1;
      widest = std::max(widest, (width - letters + gaps - 1) / gaps);
      words = 0;
      letters = 0;
    }
    ++words;
    letters += length;
  }
  return widest;
}

int main() {
  int width = 0;
  std::size_t count = 0;
  while (std::cin >> width >> count && count > 0) {
    std::vector<int> lengths(count);
    for (int& length : lengths) {
      std::cin >> length;
    }
    std::cout << widest_gap(width, lengths) << '\n';
  }
}
