// The input validator of a package whose problem has a format and no validator of its own.
#pragma once

#include <iostream>
#include <iterator>
#include <string>

#include "tester/spec/notation/notation.hpp"
#include "tester/tree/tree.hpp"

namespace quod {

/// Returns the exit code of the ICPC convention.
inline int validate_by_format(std::string_view notation) {
  std::ios::sync_with_stdio(false);
  const std::string input{std::istreambuf_iterator<char>{std::cin}, {}};
  const auto violation = first_violation(format::bind(format::parse_spec(notation)), input);
  if (violation) {
    std::cerr << describe(*violation, input) << '\n';
  }
  return violation ? 43 : 42;
}

}  // namespace quod
