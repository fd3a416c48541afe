// Tests the norm, or on an axis the distance from zero, by trial division.
#include <cstdlib>
#include <iostream>
#include <string_view>

#include "solution.hpp"

namespace faulty::ginkgo {
namespace {

bool passes_fermat(int number) {
  int power = 1;
  for (int exponent = 1; exponent < number; ++exponent) {
    power = 2 * power % number;
  }
  return number == 2 || power == 1;
}

bool is_prime(int number, std::string_view fault) {
  if (fault == "fermat-test") {
    return passes_fermat(number);
  }
  if ((fault == "table-too-short" && number > 141 * 141) ||
      (fault == "even-is-composite" && number % 2 == 0)) {
    return false;
  }
  const int last_square = fault == "root-left-out" ? number - 1 : number;
  const int last_divisor = fault == "divisors-to-100" ? 100 : number;
  for (int divisor = 2; divisor * divisor <= last_square && divisor <= last_divisor; ++divisor) {
    if (number % divisor == 0) {
      return false;
    }
  }
  return true;
}

bool is_ginkgo_prime(int real, int imaginary, std::string_view fault) {
  const bool on_an_axis = imaginary == 0 || (real == 0 && fault != "one-axis-only");
  if (!on_an_axis) {
    return is_prime((real * real) + (imaginary * imaginary), fault);
  }
  const int length = std::abs(real + imaginary);
  const int remainder = (fault == "negative-remainder" ? real + imaginary : length) % 4;
  return (remainder == 3 || fault == "any-prime-on-an-axis") && is_prime(length, fault);
}

void run(std::string_view fault) {
  int count = 0;
  std::cin >> count;
  for (int real = 0, imaginary = 0; count-- > 0 && std::cin >> real >> imaginary;) {
    std::cout << (is_ginkgo_prime(real, imaginary, fault) ? "P\n" : "C\n");
  }
}

}  // namespace

Solution solution() {
  return {.faults = {{"any-prime-on-an-axis", "1\n2 0\n"},
                     {"divisors-to-100", "1\n141 4\n"},
                     {"even-is-composite", "1\n1 1\n"},
                     {"fermat-test", "1\n33 4\n"},
                     {"negative-remainder", "1\n-3 0\n"},
                     {"one-axis-only", "1\n0 3\n"},
                     {"root-left-out", "1\n3 4\n"},
                     {"table-too-short", "1\n139 26\n"}},
          .run = run};
}

}  // namespace faulty::ginkgo
