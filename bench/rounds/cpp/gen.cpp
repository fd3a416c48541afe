#include <iostream>
#include <random>
#include <string>

int main(int /*count*/, char** words) {
  std::mt19937 random{static_cast<unsigned>(std::stoul(words[1]))};
  const unsigned count = 10 + (random() % 11);
  std::cout << count << '\n';
  for (unsigned item = 1; item <= count; ++item) {
    std::cout << random() % 100 << (item < count ? ' ' : '\n');
  }
}
