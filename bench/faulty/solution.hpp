// Right solutions in which one realistic fault at a time can be switched on, to measure `stress`.
// They share no code with the library, and read and write as a contestant's would.
#pragma once

#include <string_view>
#include <vector>

namespace faulty {

struct Fault {
  std::string_view name;
  /// The smallest valid input file known to show it, found by reasoning or by enumeration.
  /// Empty where that file is too large to write here.
  std::string_view smallest_input;
};

struct Solution {
  std::vector<Fault> faults;
  /// Reads standard input. `fault` is one of the names, or empty for the right solution.
  void (*run)(std::string_view fault);
};

}  // namespace faulty
