// From a user's source or command to a Solution with its limits.
#pragma once

#include "tester/campaign/referee.hpp"
#include "tester/folder/parts.hpp"
#include "tester/toolchain/toolchain.hpp"

namespace quod::tester {

struct SolutionRequest {
  /// Without it, the command runs as it is.
  std::optional<ProgramSource> source{};
  std::vector<std::string> command{};
  /// All that are judged with it, which it may not read.
  Paths submissions{};
  Limits limits{};
  /// The judge whose allowance for slow languages is added; empty or "none" for none.
  std::string allowance{};
  /// Hears how it is built, and of limits that were raised.
  std::function<void(std::string_view)> say{};
  /// Said if no allowance applies.
  std::string note_on_limits{};
};

/// Both references must outlive the result. Throws CompileError or UsageError.
[[nodiscard]] Solution build_solution(const Parts& parts, Toolchain& toolchain,
                                      const SolutionRequest& request);

/// "2 s and 256 MiB".
[[nodiscard]] std::string describe_limits(Limits limits);

}  // namespace quod::tester
