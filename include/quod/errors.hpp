#pragma once

#include <stdexcept>

namespace quod {

/// The instance breaks a precondition of the call; what() names the cause.
class InvalidInstance : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// The call gave up at a limit of its Budget. Nothing is claimed about the answer.
class OutOfBudget : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace quod
