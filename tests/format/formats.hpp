// What the tests of formats share.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <ostream>
#include <set>
#include <string>
#include <vector>

#include "tester/spec/notation/notation.hpp"
#include "tester/tree/edits.hpp"
#include "tester/tree/generator.hpp"

namespace quod::format {

/// A format that shows one construct of the notation.
struct Construct {
  std::string name;
  /// As it is printed.
  std::string notation;
  std::string fitting_input;
  std::string other_input;
  /// A part of what is said about that one.
  std::string fault;

  friend std::ostream& operator<<(std::ostream& out, const Construct& construct) {
    return out << construct.name;
  }
};

[[nodiscard]] std::vector<Construct> layout_constructs();
[[nodiscard]] std::vector<Construct> rule_constructs();
[[nodiscard]] std::vector<Construct> property_constructs();

inline Schema schema_of(const std::string& notation) {
  return bind(parse_spec(notation));
}

inline std::string fault_in(const Schema& format, const std::string& input) {
  const auto violation = first_violation(format, input);
  return violation ? describe(*violation, input) : "";
}

/// Expects every offer on the way to be valid.
inline std::string shrunk(const Schema& format, std::string input,
                          const std::function<bool(const std::string&)>& fails) {
  std::set<std::string> tried{input};
  for (std::string before; before != input;) {
    before = input;
    simplify(format, before, [&](const std::string& text) {
      EXPECT_EQ(fault_in(format, text), "") << text;
      const bool is_taken = text.size() <= input.size() && tried.insert(text).second && fails(text);
      if (is_taken) {
        input = text;
      }
      return is_taken;
    });
  }
  return input;
}

}  // namespace quod::format
