#pragma once

#include <gmock/gmock.h>

#include "catalog/catalog.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace quod::test {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

inline void expect_outcome(const Outcome& outcome, int exit_code, const std::string& text) {
  EXPECT_EQ(outcome.exit_code, exit_code) << outcome.out << outcome.err;
  EXPECT_THAT(exit_code == 2 ? outcome.err : outcome.out, HasSubstr(text));
}

/// Tests of the program as a whole, which name particular problems.
class Program : public testing::Test {
 protected:
  void SetUp() override {
    if (look_up("spacing") == nullptr || look_up("snake") == nullptr ||
        look_up("light") == nullptr) {
      GTEST_SKIP() << "this build has only some of the problems";
    }
  }

  static void expect_refusal(std::string_view line, std::string_view cause) {
    const Outcome outcome = shell(line);
    EXPECT_EQ(outcome.exit_code, 2) << line;
    EXPECT_EQ(outcome.out, "") << line;
    EXPECT_THAT(outcome.err, HasSubstr(std::string{cause})) << line;
  }

  ScratchDir scratch;
};

}  // namespace quod::test
