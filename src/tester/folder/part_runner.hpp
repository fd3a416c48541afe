// Calls a problem's own programs as their conventions demand.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "tester/folder/part_failures.hpp"
#include "tester/toolchain/toolchain.hpp"

namespace quod::tester {

struct Generated {
  std::string input;
  /// A generator of BAPCtools may write it too.
  std::optional<std::string> answer{};
};

/// A program is built when it is first needed. One that does not compile, crashes, hangs or floods
/// its output throws PartFailure, which names it.
class PartRunner {
 public:
  /// Both must outlive it.
  PartRunner(const Parts& parts, Toolchain& toolchain) : parts_{&parts}, toolchain_{&toolchain} {}

  const Program& program(std::string_view role, const Part& part);

  /// Keeps what a compiled program made in the cache. A script's imports are not known.
  std::string remembered(const Program& maker, const std::string& key,
                         const std::function<std::string()>& make) const;

  Generated generate(const Part& generator, std::uint64_t seed);
  /// Why a validator refuses the input; empty if all accept it.
  std::optional<std::string> refusal(std::string_view input, const TestArguments& arguments);
  /// Throws OutOfBudget at a limit that is given, and FailedAssertion.
  std::string answer(const Test& test, const Suite& suite, std::optional<double> seconds = {},
                     std::optional<std::size_t> memory_bytes = {});
  /// A run of the reference as it is built with the sanitizers, or traced. Empty if it has no such
  /// build.
  std::optional<ProcessRun> run_special_reference(const Test& test, const Suite& suite,
                                                  Seconds time, bool ProgramSource::* build);
  Judgement check(const Test& test, std::string_view output);
  InteractiveRun interact(const Test& test, RunRequest solution, const CancelTest& is_cancelled);

  /// What a part may use in one run.
  [[nodiscard]] RunLimits limits() const;

 private:
  struct Built {
    std::mutex mutex;
    std::optional<Program> program;
    std::string fault;
  };

  RunRequest request(std::string_view role, const Part& part, std::string_view input,
                     const std::vector<std::string>& arguments);
  RunRequest judging_request(std::string_view role, const Part& part, const Test& test,
                             std::string_view output);
  std::optional<Difference> verdict_of(std::string_view role, const Part& part,
                                       const ProcessRun& run, const Test& test) const;
  Judgement run_checker(const Test& test, std::string_view output);
  /// Throws PartFailure unless the checker refuses a plainly wrong output for the test.
  void prove_checker(const Test& test);

  const Parts* parts_;
  Toolchain* toolchain_;
  std::atomic<bool> is_checker_proved_ = false;
  std::mutex mutex_;
  std::map<std::string, Built> built_;
};

/// "gen.py 17".
[[nodiscard]] std::string generator_call(const Part& generator, std::uint64_t seed);

}  // namespace quod::tester
