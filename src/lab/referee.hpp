#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "lab/candidate.hpp"
#include "lab/test_file.hpp"

namespace quod {

enum class Ruling : std::uint8_t {
  accepted,
  wrong_answer,
  crash,
  time_limit,
  memory_limit,
  output_limit,
  called_off
};

/// "wrong answer", "time limit exceeded".
[[nodiscard]] std::string_view name_of(Ruling ruling);

/// One run of the candidate, judged.
struct Trial {
  TestFile file;
  std::string expected;
  ProcessRun run;
  Ruling ruling = Ruling::accepted;
  std::string detail{};

  [[nodiscard]] bool failed() const {
    return ruling != Ruling::accepted && ruling != Ruling::called_off;
  }
};

struct JudgeLimits {
  Seconds time;
  std::size_t memory_bytes = 0;
};

/// Runs a candidate on test files and rules on each, as a judge does. For one thread at a time.
class Referee {
 public:
  /// All three must outlive it.
  Referee(const Entry& entry, const Candidate& candidate, Launcher& launcher, JudgeLimits limits)
      : entry_{&entry}, candidate_{&candidate}, launcher_{&launcher}, limits_{limits} {}

  [[nodiscard]] const Entry& entry() const { return *entry_; }
  [[nodiscard]] JudgeLimits limits() const { return limits_; }
  [[nodiscard]] Referee with_time(Seconds time) const {
    return {*entry_, *candidate_, *launcher_, {.time = time, .memory_bytes = limits_.memory_bytes}};
  }

  /// Throws UsageError if the candidate cannot start.
  [[nodiscard]] Trial try_file(TestFile file, const std::function<bool()>& call_off = {}) const;

 private:
  void rule_on(Trial& trial, std::string_view input) const;

  const Entry* entry_;
  const Candidate* candidate_;
  Launcher* launcher_;
  JudgeLimits limits_;
};

}  // namespace quod
