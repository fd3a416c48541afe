#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "cli/command.hpp"
#include "quod/budget.hpp"
#include "tester/toolchain/cache.hpp"

namespace quod::cli {

inline constexpr Parameter time_limit_parameter{Parameter::Kind::value, "--time-limit", "SECONDS",
                                                "Give up after this long, with exit code 3"};
inline constexpr Parameter memory_limit_parameter{
    Parameter::Kind::value, "--memory-limit", "MIB",
    "Give up rather than use more memory, with exit code 3"};
inline constexpr Parameter threads_parameter{
    Parameter::Kind::value, "--threads", "N",
    "Use up to N threads; the output is the same (default 1)"};

/// Holds a whole command to the limits above. The solvers keep to the budget by themselves; a
/// watchdog ends the program if reading, or one long step, overruns it.
class Supervisor {
 public:
  explicit Supervisor(const Arguments& arguments);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  [[nodiscard]] const Budget& budget() const { return budget_; }

 private:
  void watch(std::chrono::milliseconds period);

  tester::Cache cache_;
  Budget budget_;
  std::mutex mutex_;
  std::condition_variable wake_;
  bool finished_ = false;
  std::thread watchdog_;
};

[[nodiscard]] std::optional<std::size_t> memory_limit_bytes(const Arguments& arguments);
[[nodiscard]] unsigned thread_count(const Arguments& arguments);

/// GMP cannot report that memory ran out, so from now on that gives up instead of aborting.
void guard_big_number_memory();

}  // namespace quod::cli
