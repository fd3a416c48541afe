#include "lab/referee.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "core/input/faults.hpp"

namespace quod::lab {
namespace {

// Runtimes that keep to a heap limit of their own die with these words instead of growing.
bool reports_no_memory(std::string_view errors) {
  constexpr std::array<std::string_view, 2> signs{"java.lang.OutOfMemoryError",
                                                  "JavaScript heap out of memory"};
  return std::ranges::any_of(
      signs, [&](std::string_view sign) { return errors.find(sign) != std::string_view::npos; });
}

}  // namespace

std::string_view name_of(RunVerdict verdict) {
  constexpr std::array<std::string_view, 7> names{"accepted",
                                                  "wrong answer",
                                                  "crash",
                                                  "time limit exceeded",
                                                  "memory limit exceeded",
                                                  "output limit exceeded",
                                                  "cancelled"};
  return names[static_cast<std::size_t>(verdict)];
}

Trial Referee::try_file(TestFile file, const std::function<bool()>& is_cancelled) const {
  constexpr std::size_t usual_output_limit = std::size_t{8} << 20U;
  constexpr std::size_t least_stack = std::size_t{64} << 20U;
  const std::string input = problem_->join(file);
  Trial trial{.file = std::move(file), .expected = problem_->answer(input), .run = {}};
  const std::size_t memory = limits_.memory_bytes + candidate_->runtime_bytes();
  trial.run = launcher_->run(candidate_->command(), input,
                             {.cpu = limits_.time,
                              .wall = (1.5 * limits_.time) + Seconds{0.5},
                              .memory_bytes = memory,
                              .stack_bytes = std::max(memory, least_stack),
                              .output_bytes = usual_output_limit + (2 * trial.expected.size())},
                             is_cancelled);
  decide_verdict(trial, input);
  return trial;
}

void Referee::decide_verdict(Trial& trial, std::string_view input) const {
  const RunEnd& end = trial.run.end;
  const auto rule = [&](RunVerdict verdict, const auto&... detail) {
    trial.verdict = verdict;
    trial.detail = concat(detail...);
  };
  const Fixed seconds{limits_.time.count(), 2};
  if (end.ending == Ending::not_started) {
    throw UsageError{concat("cannot start ", printable(candidate_->command().front()), ": ",
                            std::strerror(end.code))};
  }
  if (end.ending == Ending::cancelled) {
    rule(RunVerdict::cancelled, "");
  } else if (end.ending == Ending::cpu_limit) {
    rule(RunVerdict::time_limit, "it used more than ", seconds, " s of CPU time");
  } else if (end.ending == Ending::wall_limit) {
    rule(RunVerdict::time_limit, "it was asleep or waiting, well past the limit of ", seconds,
         " s");
  } else if (end.ending == Ending::output_limit) {
    rule(RunVerdict::output_limit, "it printed more than ", trial.run.output.size() >> 20U, " MiB");
  } else if (end.ending == Ending::memory_limit ||
             (end.code != 0 && reports_no_memory(trial.run.error_tail))) {
    rule(RunVerdict::memory_limit, "it needed more than ", limits_.memory_bytes >> 20U, " MiB");
  } else if (end.ending == Ending::signalled) {
    rule(RunVerdict::crash, "killed by ", describe_signal(end.code));
  } else if (end.code != 0) {
    rule(RunVerdict::crash, "exit code ", end.code);
  } else if (const auto mismatch = problem_->judge(input, trial.run.output, trial.expected)) {
    rule(RunVerdict::wrong_answer, *mismatch);
  }
}

}  // namespace quod::lab
